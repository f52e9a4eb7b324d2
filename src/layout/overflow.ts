import { positionOf } from '../core/diagnostics/source.ts';
import { faultMark } from '../core/display/marks.ts';
import { MM, type Rect } from '../core/geometry.ts';
import type { Phrase } from '../data/phrase.ts';
import type { Node } from '../template/element.ts';
import type { Setup } from './block.ts';
import type { Pen } from './context.ts';

/** The longest string of content in an element: the one most worth shortening. */
export function longestPhrase(node: Node): Phrase | undefined {
  if (node.kind === 'inline') return node.from;
  const phrases = node.children.map(longestPhrase).filter((phrase) => phrase !== undefined);
  return phrases.reduce<Phrase | undefined>(
    (best, phrase) => (phrase.text.length > (best?.text.length ?? 0) ? phrase : best),
    undefined,
  );
}

export function tooLong(excess: number, direction: 'tall' | 'wide'): string {
  return `${Math.max(0.1, excess / MM).toFixed(1)} mm too ${direction}`;
}

/** Reports what does not fit, at the content's line if it has one, and marks the spot for a draft. */
export function reportOverflow({ element, context }: Setup, amount: string, rect: Rect, pen: Pen): void {
  const phrase = longestPhrase(element);
  const { file, line } = positionOf(element.at);
  context.report.error({
    message: `${phrase ? 'text' : `what <${element.name}> holds`} does not fit: it is ${amount}`,
    hint: phrase
      ? 'shorten the text, or give its box more room'
      : 'give it more room, or let it shrink with fit="shrink"',
    at: phrase?.at ?? element.at,
    ...(phrase && { detail: `Its box is the <${element.name}> at ${file}:${line}.` }),
  });
  pen.items.push(faultMark(rect));
}
