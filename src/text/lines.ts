import { EPSILON } from '../core/geometry.ts';
import { pushText, sizeOf, type Atom } from './atoms.ts';
import { IDEOGRAPHIC } from './break-points.ts';
import { SOFT_HYPHEN } from './hyphenation.ts';

export interface Line {
  /** In the text's order, with the spaces at its end. */
  readonly atoms: readonly Atom[];
  /** Without the spaces at its end. */
  readonly width: number;
}

/** Ragged text is hyphenated only where the line would otherwise end this many ems short. */
const HYPHENATION_ZONE = 3;

/** The width of each line, by its number. It grows where a float ends, and never narrows again. */
export type Measure = (line: number) => number;

/** An atom's text up to a point, with a hyphen, and from there on. */
export function cutAt({ run, span, level, breakAfter }: Atom, point: number): [Atom[], Atom[]] {
  const { text } = run!.word;
  const [head, tail]: [Atom[], Atom[]] = [[], []];
  pushText(head, span, text.slice(0, point).replaceAll(SOFT_HYPHEN, ''), level, false);
  pushText(head, span, '-', level, false);
  head.push(asSoftHyphen(head.pop()!));
  pushText(tail, span, text.slice(point), level, false);
  if (tail.length > 0) tail.at(-1)!.breakAfter = breakAfter;
  return [head, tail];
}

export function hyphenPointsOf({ run, span, level, space }: Atom): number[] {
  return !run || space || level % 2 === 1 ? [] : span.shaper.hyphenPoints(run.word.text);
}

/** The word's longest start that fits `room` with a hyphen, and the rest. */
function hyphenate(word: readonly Atom[], room: number, shrink: number): [Atom[], Atom[]] | undefined {
  for (let index = word.length - 1; index >= 0; index--) {
    for (const point of hyphenPointsOf(word[index]!).reverse()) {
      const [start, tail] = cutAt(word[index]!, point);
      const head = [...word.slice(0, index), ...start];
      if (widthOf(head, shrink) <= room) return [head, [...tail, ...word.slice(index + 1)]];
    }
  }
  return undefined;
}

/** The longest start of a Korean word or a Japanese phrase that fits `room`, and the rest. */
function part(word: readonly Atom[], room: number, shrink: number): [Atom[], Atom[]] | undefined {
  let [used, end] = [0, 0];
  for (const [index, atom] of word.entries()) {
    used += widthOf([atom], shrink);
    if (used > room + EPSILON && end > 0) break;
    if (atom.partsAfter) end = index + 1;
  }
  return end > 0 ? [word.slice(0, end), word.slice(end)] : undefined;
}

/** A hyphen that the writer did not type copies as a soft one. */
function asSoftHyphen(atom: Atom): Atom {
  const run = atom.run!;
  return { ...atom, run: { ...run, word: run.font.asSoftHyphen(run.word) } };
}

export function widthOf(atoms: readonly Atom[], shrink: number): number {
  return atoms.reduce((sum, atom) => sum + atom.width * sizeOf(atom.span.style, shrink), 0);
}

/** Fills each line in turn with as many words as fit. A word wider than a line is hyphenated even without `hyphens`. */
export function breakLines(given: readonly Atom[], measure: Measure, shrink: number, hyphens: boolean): Line[] {
  let width = measure(0);
  let atoms = given;
  const lines: Line[] = [];
  let lineStart = 0;
  let inked = 0;
  let advance = 0;

  function endLine(end: number): void {
    lines.push({ atoms: atoms.slice(lineStart, end), width: inked });
    lineStart = end;
    inked = advance = 0;
    width = measure(lines.length);
  }

  for (let start = 0; start < atoms.length;) {
    let end = start;
    let wordWidth = 0;
    let spaceWidth = 0;
    let atom: Atom;
    do {
      atom = atoms[end++]!;
      if (atom.space) spaceWidth += atom.width * sizeOf(atom.span.style, shrink);
      else {
        wordWidth += spaceWidth + atom.width * sizeOf(atom.span.style, shrink);
        spaceWidth = 0;
      }
    } while (atom.breakAfter === 'no' && end < atoms.length);

    if (advance + wordWidth > width + EPSILON) {
      const alone = start === lineStart;
      const gap = width - advance;
      const worthIt = hyphens && end < atoms.length && gap > HYPHENATION_ZONE * sizeOf(atom.span.style, shrink);
      // A word that has no room beside a float goes below it.
      const waits = alone && width < measure(Infinity);
      const parts =
        (alone && !waits && part(atoms.slice(start, end), gap, shrink)) ||
        ((alone && (hyphens || !waits)) || worthIt ? hyphenate(atoms.slice(start, end), gap, shrink) : undefined);
      if (parts) {
        atoms = atoms.toSpliced(start, end - start, ...parts[0], ...parts[1]);
        inked = advance + widthOf(parts[0], shrink);
        start += parts[0].length;
      }
      if (parts || !alone || waits) {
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
  let least = 0;
  let most = 0;
  let word = 0;
  let line = 0;
  for (const atom of atoms) {
    const width = atom.width * sizeOf(atom.span.style, shrink);
    line += width;
    word += width;
    if (!atom.space) {
      least = Math.max(least, word);
      most = Math.max(most, line);
    }
    if (atom.breakAfter !== 'no' || atom.partsAfter) word = 0;
    if (atom.breakAfter === 'must') line = 0;
  }
  return { least, most };
}

/** How much of its width a paragraph gives up, and in how many steps, to even out its lines. */
const NARROWING = { pretty: { most: 0.15, steps: 5 }, balance: { most: 0.5, steps: 12 } };
/** A last line shorter than this share of the width looks stranded. */
const SHORTEST_LAST_LINE = 0.16;

/** As many lines as before, broken narrower so that the last is no stub (`pretty`) or that all are alike (`balance`). */
export function evenLines(
  lines: readonly Line[],
  width: number,
  wrap: keyof typeof NARROWING,
  breakAt: (less: number) => Line[],
): readonly Line[] {
  const { most, steps } = NARROWING[wrap];
  const settled = (found: readonly Line[]): boolean =>
    wrap === 'pretty' && found.at(-1)!.width >= SHORTEST_LAST_LINE * width;
  // Ideographs fill their lines exactly, and a ragged edge there looks worse than a short last line.
  if (wrap === 'pretty' && lines[0]!.atoms.some(({ run }) => run && IDEOGRAPHIC.test(run.word.text))) return lines;
  let best = lines;
  for (let step = 1; step <= steps && lines.length > 1 && !settled(best); step++) {
    const narrower = breakAt((width * most * step) / steps);
    if (narrower.length !== lines.length || narrower.some(endsInWord)) break;
    best = narrower;
  }
  return wrap === 'balance' || settled(best) ? best : lines;
}

export const endsInWord = ({ atoms }: Line): boolean =>
  atoms.at(-1)?.partsAfter ?? atoms.at(-1)?.run?.word.text === SOFT_HYPHEN;
