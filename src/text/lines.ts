import { EPSILON } from '../frame/geometry.ts';
import { pushText, sizeOf, type Atom } from './atoms.ts';
import { hyphenPoints, SOFT_HYPHEN } from './hyphenation.ts';

export interface Line {
  /** In the text's order, with the spaces at its end. */
  readonly atoms: readonly Atom[];
  /** Without the spaces at its end. */
  readonly width: number;
}

/** Ragged text is hyphenated only where the line would otherwise end this many ems short. */
const HYPHENATION_ZONE = 3;

/** The word's longest start that fits `room` with a hyphen, and the rest. */
function hyphenate(word: readonly Atom[], room: number, shrink: number): [Atom[], Atom[]] | undefined {
  for (let index = word.length - 1; index >= 0; index--) {
    const { run, span, level, space, breakAfter } = word[index]!;
    if (!run || space || level % 2 === 1) continue;
    const { text } = run.word;
    for (const point of hyphenPoints(text, span.shaper.language).reverse()) {
      const head = word.slice(0, index);
      pushText(head, span, text.slice(0, point).replace(SOFT_HYPHEN, ''), level, false);
      pushText(head, span, '-', level, false);
      if (widthOf(head, shrink) > room) continue;
      head.push(asSoftHyphen(head.pop()!));
      const tail: Atom[] = [];
      pushText(tail, span, text.slice(point), level, false);
      tail.at(-1)!.breakAfter = breakAfter;
      return [head, [...tail, ...word.slice(index + 1)]];
    }
  }
  return undefined;
}

/** A hyphen that the writer did not type copies as a soft one. */
function asSoftHyphen(atom: Atom): Atom {
  const run = atom.run!;
  const glyphs = run.word.glyphs.map((glyph) => ({ ...glyph, text: SOFT_HYPHEN }));
  return { ...atom, run: { ...run, word: { ...run.word, text: SOFT_HYPHEN, glyphs } } };
}

function widthOf(atoms: readonly Atom[], shrink: number): number {
  return atoms.reduce((sum, atom) => sum + atom.width * sizeOf(atom.span.style, shrink), 0);
}

/** Fills each line in turn with as many words as fit. A word wider than a line is hyphenated even without `hyphens`. */
export function breakLines(given: readonly Atom[], width: number, shrink: number, hyphens: boolean): Line[] {
  let atoms = given;
  const lines: Line[] = [];
  let lineStart = 0;
  let inked = 0;
  let advance = 0;

  function endLine(end: number): void {
    lines.push({ atoms: atoms.slice(lineStart, end), width: inked });
    lineStart = end;
    inked = advance = 0;
  }

  for (let start = 0; start < atoms.length;) {
    let end = start;
    let wordWidth = 0;
    let spaceWidth = 0;
    let atom: Atom;
    do {
      atom = atoms[end++]!;
      if (atom.space) spaceWidth += atom.width * sizeOf(atom.span.style, shrink);
      else wordWidth += atom.width * sizeOf(atom.span.style, shrink);
    } while (atom.breakAfter === 'no' && end < atoms.length);

    if (advance + wordWidth > width + EPSILON) {
      const alone = start === lineStart;
      const gap = width - advance;
      const worthIt = hyphens && end < atoms.length && gap > HYPHENATION_ZONE * sizeOf(atom.span.style, shrink);
      const parts = alone || worthIt ? hyphenate(atoms.slice(start, end), gap, shrink) : undefined;
      if (parts) {
        atoms = atoms.toSpliced(start, end - start, ...parts[0], ...parts[1]);
        inked = advance + widthOf(parts[0], shrink);
        start += parts[0].length;
      }
      if (parts || !alone) {
        endLine(start);
        continue;
      }
    }
    inked = advance + wordWidth;
    advance = inked + spaceWidth;
    if (atom.breakAfter === 'must' || end === atoms.length) endLine(end);
    start = end;
  }
  return lines;
}

/** The width of the widest word, and of the widest line when nothing wraps. */
export function widthRange(atoms: readonly Atom[], shrink: number): { least: number; most: number } {
  let [least, most, word, line] = [0, 0, 0, 0];
  for (const atom of atoms) {
    const width = atom.width * sizeOf(atom.span.style, shrink);
    line += width;
    if (!atom.space) [least, most] = [Math.max(least, (word += width)), Math.max(most, line)];
    if (atom.breakAfter !== 'no') word = 0;
    if (atom.breakAfter === 'must') line = 0;
  }
  return { least, most };
}
