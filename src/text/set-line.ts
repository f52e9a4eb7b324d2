import type { Item, ShapedWord, Tag, TextItem } from '../frame/frame.ts';
import { placed } from '../frame/geometry.ts';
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

/** Adds a line's glyph runs and icons to `items`, in reading order. */
export function setLine(line: Line, { left, baseline: y, shrink, rightToLeft, tag }: LinePlace, items: Item[]): void {
  let inkEnd = line.atoms.length;
  while (inkEnd > 0 && line.atoms[inkEnd - 1]!.space) inkEnd--;
  const first = items.length;
  let x = left;
  let open: (TextItem & { words: ShapedWord[] }) | undefined;
  let last: Atom | undefined;

  for (const atom of visualOrder(line.atoms.slice(0, inkEnd))) {
    const { run, span } = atom;
    const { color } = span.style;
    const em = sizeOf(span.style, shrink);
    if (run) {
      const size = em * run.scale;
      const continues = last?.run?.word.face === run.word.face && last.level === atom.level;
      if (open && continues && open.size === size && open.color === color) open.words.push(run.word);
      else items.push((open = { kind: 'text', x, y, size, color, words: [run.word], tag }));
    } else if (span.art) {
      const { drawing, height, alt } = span.art;
      // Centred on the capitals, as a numeral would be.
      const top = y - ((span.shaper.font.capHeight * 0.9 + height) / 2) * em;
      const transform = placed(x, top, (height * em) / drawing.height);
      items.push({ kind: 'use', drawing, transform, color, tag: tag && { role: 'Figure', parent: tag, alt } });
    }
    x += atom.width * em;
    last = atom;
  }
  if (rightToLeft) items.push(...items.splice(first).reverse());
}
