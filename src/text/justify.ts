// Brings a line to its full width. Its spaces stay real spaces, so that it copies as ordinary words.
import type { ShapedWord } from '../core/display/items.ts';
import { EPSILON } from '../core/geometry.ts';
import { sizeOf, type Atom } from './atoms.ts';
import { IDEOGRAPHIC } from './break-points.ts';
import { UNTRACKED } from './font.ts';
import type { Line } from './lines.ts';

/** The share of its width that a space can give up. */
export const SQUEEZE = 0.2;
/** In ems: what a space gains before the letters help, and the most that it gains. Past that, a line stays short. */
const SPACE_GAIN = { easy: 0.12, most: 0.6 };
/** In ems: the most that a letter gains. */
const LETTER_GAIN = { spaced: 0.025, ideographic: 0.25 };
/** In ems. Gains come in steps, so that lines share their widened words. */
const STEP = 0.0025;

const widened = new WeakMap<ShapedWord, Map<number, ShapedWord>>();

const emOf = ({ span, run }: Atom, shrink: number): number => sizeOf(span.style, shrink) * run!.scale;

/** With about `gain` points more after each glyph. */
function widen(atom: Atom, gain: number, shrink: number): Atom {
  const run = atom.run!;
  const { face, text, glyphs } = run.word;
  const units = Math.round(Math.floor(gain / emOf(atom, shrink) / STEP) * STEP * face.unitsPerEm);
  if (units === 0) return atom;
  const wider = (): ShapedWord =>
    face.wordOf(
      text,
      glyphs.map((glyph) => ({ ...glyph, advance: glyph.advance + units })),
    );
  const word = widened.getOrInsertComputed(run.word, () => new Map()).getOrInsertComputed(units, wider);
  const width = word.width * run.scale;
  return { ...atom, width, run: { ...run, word, width } };
}

/** Letters that join, or that carry marks, keep their distance. */
const takesTracking = ({ run, space }: Atom): boolean =>
  !space && run !== undefined && !UNTRACKED.test(run.word.text) && run.word.glyphs.every(({ advance }) => advance > 0);

/** The last line of a paragraph, and one that the writer ended, is only ever squeezed. */
export function justified(line: Line, room: number, shrink: number, last: boolean): Line {
  const free = room - line.width;
  if (free >= -EPSILON && (last || line.atoms.at(-1)?.breakAfter === 'must')) return line;
  const atoms = [...line.atoms];
  const inked = atoms.slice(0, atoms.findLastIndex(({ space }) => !space) + 1);
  const placesOf = (wanted: (atom: Atom) => boolean): number[] =>
    inked.flatMap((atom, index) => (wanted(atom) ? [index] : []));
  const glyphsAt = (places: number[]): number =>
    places.reduce((sum, index) => sum + atoms[index]!.run!.word.glyphs.length, 0);
  const spaces = placesOf(({ space, run }) => space && run !== undefined);
  const em = inked.length > 0 ? sizeOf(inked[0]!.span.style, shrink) : 0;
  // A word that is too wide for its line is reported, and not hidden by squeezing.
  if (
    -free >
    SQUEEZE * spaces.reduce((sum, index) => sum + atoms[index]!.run!.word.width * emOf(atoms[index]!, shrink), 0) +
      EPSILON
  )
    return line;
  let { width } = line;

  /** Space that one way of stretching cannot take up is passed to the next. */
  function share(places: number[], total: number): void {
    const goal = width + total;
    let glyphs = glyphsAt(places);
    for (const index of places) {
      const atom = atoms[index]!;
      atoms[index] = widen(atom, (goal - width) / glyphs, shrink);
      width += (atoms[index].width - atom.width) * sizeOf(atom.span.style, shrink);
      glyphs -= atom.run!.word.glyphs.length;
    }
  }
  const beyondEasy = free - spaces.length * SPACE_GAIN.easy * em;
  if (beyondEasy > 0) {
    const ideographic = inked.some(({ run }) => run && IDEOGRAPHIC.test(run.word.text));
    const letters = placesOf((atom) => takesTracking(atom) && !(ideographic && atom === inked.at(-1)));
    const most = glyphsAt(letters) * LETTER_GAIN[ideographic ? 'ideographic' : 'spaced'] * em;
    // A line that cannot reach the margin looks better left as it is.
    if (free > most + spaces.length * SPACE_GAIN.most * em) return line;
    share(letters, Math.min(most, spaces.length > 0 && !ideographic ? beyondEasy / 2 : beyondEasy));
  }
  share(spaces, room - width);
  return { atoms, width: Math.min(width, room) };
}
