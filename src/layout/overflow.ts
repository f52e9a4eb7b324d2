import { editableLine } from '../core/diagnostics/source.ts';
import { faultMark } from '../core/display/marks.ts';
import { MM, type Rect } from '../core/geometry.ts';
import type { Phrase } from '../data/phrase.ts';
import type { Node } from '../template/element.ts';
import type { Setup } from './block.ts';
import type { Pen } from './context.ts';

/** A table's cell comes before its header, and then a long string before a short one. */
const weightOf = (phrase: Phrase | undefined): number =>
  phrase ? phrase.text.length + (phrase.column === undefined ? 0 : 1e6) : 0;

/** The string of content in an element that is most worth shortening. */
export function longestPhrase(node: Node): Phrase | undefined {
  if (node.kind === 'inline') return node.from;
  const phrases = node.children.map(longestPhrase).filter((phrase) => phrase !== undefined);
  return phrases.reduce<Phrase | undefined>(
    (best, phrase) => (weightOf(phrase) > weightOf(best) ? phrase : best),
    undefined,
  );
}

export function tooLong(excess: number, direction: 'tall' | 'wide'): string {
  return `${Math.max(0.1, excess / MM).toFixed(1)} mm too ${direction}`;
}

function hintFor(phrase: Phrase | undefined, editable: boolean): string {
  if (editable)
    return phrase
      ? 'shorten the text, or give its box more room'
      : 'give it more room, or let it shrink with fit="shrink"';
  if (phrase?.column === undefined) return phrase ? 'shorten the text' : 'choose a larger --paper or --size';
  return `shorten "${phrase.column}", choose a larger --size, or leave a column out, as with --column "${phrase.column}=none"`;
}

/** Reports what does not fit, at the content's line if it has one, and marks the spot for a draft. */
export function reportOverflow({ element, context }: Setup, amount: string, rect: Rect, pen: Pen): void {
  const line = editableLine(element.at);
  const phrase = longestPhrase(element) ?? (line || !context.piece ? undefined : longestPhrase(context.piece));
  context.report.error({
    message: `${phrase ? 'text' : `what <${element.name}> holds`} does not fit: it is ${amount}`,
    hint: hintFor(phrase, line !== undefined),
    at: phrase?.at ?? element.at,
    detail: phrase && line && `Its box is the <${element.name}> at ${line}.`,
    cause: `overflow of ${line ?? phrase?.column ?? `${element.at.source.file} ${element.at.offset}`}`,
  });
  pen.items.push(faultMark(rect));
}
