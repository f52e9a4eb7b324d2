// Finds words on drawn pages.
import type { Frame } from '../core/display/items.ts';
import { isArt, walk } from '../core/display/walk.ts';
import { type Rect, rectPath } from '../core/geometry.ts';
import { boundsOn } from '../core/matrix.ts';

interface Line {
  readonly text: string;
  readonly size: number;
  bounds(): Rect;
}

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;
/** A string is known on its page by runs of this many letters. */
const RUN = 4;

/** Without case, accents, spaces and hyphens, so that a line break hides nothing. */
const folded = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll(/[\p{M}\s\u00ad‐'’*-]/gu, '');

export function linesOf({ items }: Frame): Line[] {
  const lines: Line[] = [];
  walk(items, (item, toPage) => {
    if (item.kind === 'text') {
      const { x, y, size, words } = item;
      const texts = words.map(({ text }) => text);
      const width = size * words.reduce((sum, word) => sum + word.width, 0);
      lines.push({
        text: (RIGHT_TO_LEFT.test(texts.join('')) ? texts.reverse() : texts).join(''),
        size,
        bounds: () => boundsOn(toPage, rectPath({ x, y: y - 0.85 * size, width, height: 1.15 * size })),
      });
    }
    return !isArt(item);
  });
  return lines;
}

/** The line on which each occurrence starts. */
export function findWords(frame: Frame, words: string): Rect[] {
  const [lines, wanted] = [linesOf(frame), folded(words)];
  const texts = lines.map(({ text }) => folded(text));
  const whole = texts.join('');
  let start = 0;
  return lines.flatMap((line, index) => {
    const found = wanted ? whole.indexOf(wanted, start) : -1;
    start += texts[index]!.length;
    return found >= 0 && found < start ? [line.bounds()] : [];
  });
}

/** The line that is most like a part of a string, whose placeholders are printed as something else. */
export function likestLine(frame: Frame, string: string): { likeness: number; line?: Line } {
  const wanted = folded(string);
  let best: ReturnType<typeof likestLine> = { likeness: 0 };
  for (const line of linesOf(frame)) {
    const text = folded(line.text);
    const runs = Array.from({ length: Math.max(1, text.length - RUN + 1) }, (_, at) => text.slice(at, at + RUN));
    const shared = runs.filter((run) => run && wanted.includes(run)).length;
    const likeness = (shared / runs.length) * shared * Math.min(1, text.length / RUN);
    if (likeness > best.likeness) best = { likeness, line };
  }
  return best;
}
