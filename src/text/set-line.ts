import type { Item, Tag } from '../core/display/items.ts';
import { placed, linePath } from '../core/geometry.ts';
import { sizeOf, type Atom } from './atoms.ts';
import { visualOrder } from './bidi.ts';
import type { Line } from './lines.ts';

export interface LinePlace {
  left: number;
  baseline: number;
  shrink: number;
  rightToLeft: boolean;
  tag: Tag | undefined;
}

/** In ems below the baseline. */
const DECORATION_LEVELS = { underline: 0.13, 'line-through': -0.26 };
const DECORATION_WIDTH = 0.06;

function setAlike(first: Atom, { run, span, level }: Atom, shrink: number): boolean {
  return (
    run?.word.face === first.run!.word.face &&
    level === first.level &&
    span.style.color === first.span.style.color &&
    span.style.href === first.span.style.href &&
    span.style.decoration === first.span.style.decoration &&
    sizeOf(span.style, shrink) * run.scale === sizeOf(first.span.style, shrink) * first.run!.scale
  );
}

/** Adds a line's glyph runs and icons to `items`, in reading order. */
export function setLine(line: Line, { left, baseline: y, shrink, rightToLeft, tag }: LinePlace, items: Item[]): void {
  let inkEnd = line.atoms.length;
  while (inkEnd > 0 && line.atoms[inkEnd - 1]!.space) inkEnd--;
  const first = items.length;
  let x = left;
  const atoms = visualOrder(inkEnd < line.atoms.length ? line.atoms.slice(0, inkEnd) : line.atoms);

  for (let index = 0; index < atoms.length;) {
    const atom = atoms[index]!;
    const { run, span } = atom;
    const { color, decoration = 'none' } = span.style;
    const start = x;
    const em = sizeOf(span.style, shrink);
    let end = index + 1;
    if (run) {
      while (end < atoms.length && setAlike(atom, atoms[end]!, shrink)) end++;
      const words = atoms.slice(index, end).map((each) => each.run!.word);
      items.push({ kind: 'text', x, y, size: em * run.scale, color, words, tag, href: span.style.href });
    } else if (span.art) {
      const { drawing, height, alt, language } = span.art;
      // Centred on the capitals, as a numeral would be.
      const top = y - ((span.shaper.font.capHeight * 0.9 + height) / 2) * em;
      const transform = placed(x, top, (height * em) / drawing.height);
      items.push({
        kind: 'use',
        drawing,
        transform,
        color,
        tag: tag && alt ? { role: 'Figure', parent: tag, alt, language } : undefined,
      });
    }
    for (; index < end; index++) x += atoms[index]!.width * sizeOf(atoms[index]!.span.style, shrink);
    if (decoration !== 'none') {
      const level = y + DECORATION_LEVELS[decoration] * em;
      items.push({
        kind: 'path',
        path: linePath(start, level, x, level),
        stroke: { color, width: DECORATION_WIDTH * em },
      });
    }
  }
  if (rightToLeft) items.push(...items.splice(first).reverse());
}
