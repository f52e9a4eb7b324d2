// Text's stages up to line breaking: direction, break points, font and shape.
import type { Color, Drawing } from '../core/display/items.ts';
import { directionsOf } from './bidi.ts';
import { breakPoints } from './break-points.ts';
import { closedUpMarks, holdsIn } from './holds.ts';
import type { Run, Shaper } from './shaper.ts';

export interface TypeSize {
  readonly size: number;
  readonly minSize: number;
  readonly color: Color;
  readonly href?: string | undefined;
  readonly decoration?: 'none' | 'underline' | 'line-through';
}

export interface InlineArt {
  readonly drawing: Drawing;
  /** In ems. */
  readonly height: number;
  /** Empty for decoration. */
  readonly alt: string;
  readonly language?: string | undefined;
}

/** A stretch of a paragraph in one style: text, or an icon. */
export interface TextSpan {
  readonly text: string;
  readonly art?: InlineArt;
  readonly style: TypeSize;
  readonly shaper: Shaper;
}

/** The smallest part of a line: a word or a part of one, a space, or an icon. */
export interface Atom {
  readonly span: TextSpan;
  readonly run: Run | undefined;
  /** In ems of its span's size. */
  readonly width: number;
  readonly level: number;
  readonly space: boolean;
  breakAfter: 'no' | 'may' | 'must';
  /** Set inside a word or a phrase that is parted here only where it is wider than a line. */
  partsAfter?: boolean;
}

export interface ShapedText {
  readonly atoms: readonly Atom[];
  readonly rightToLeft: boolean;
}

export const ART_PLACEHOLDER = '\ufffc';
const SPACE = 32;
/** In points. Nothing is set smaller unless a template asks for it. */
export const SMALLEST_TYPE = 6;
/** Up to this size, a language that is all in a fallback font is set as large as English. */
const SMALL_PRINT = 7;

/** The size at which a style is set once its box has taken `shrink` points off. */
export function sizeOf({ size, minSize }: TypeSize, shrink: number): number {
  return shrink === 0 ? size : Math.max(size - shrink, Math.min(size, minSize));
}

const legibleStyles = new WeakMap<TypeSize, Map<number, TypeSize>>();

/** A fallback font is set smaller than the chosen one, but never so that it becomes illegible. */
function legible(span: TextSpan, scale: number): TextSpan {
  const { size, minSize } = span.style;
  const least = span.shaper.conventions.cased ? SMALLEST_TYPE : SMALL_PRINT;
  if (Math.min(size, minSize) * scale >= least) return span;
  const raised = (points: number): number => Math.max(points, Math.min(points, least) / scale);
  const style = legibleStyles
    .getOrInsertComputed(span.style, () => new Map())
    .getOrInsertComputed(scale / least, () => ({ ...span.style, size: raised(size), minSize: raised(minSize) }));
  return { ...span, style };
}

export function pushText(
  atoms: Atom[],
  span: TextSpan,
  text: string,
  level: number,
  space: boolean,
  half = false,
): void {
  for (const run of half ? span.shaper.halfWidth(text) : span.shaper.shape(text, level % 2 === 1)) {
    atoms.push({
      span: run.scale < 1 ? legible(span, run.scale) : span,
      run,
      width: run.width,
      level,
      space,
      breakAfter: 'no',
    });
  }
}

export function shapeText(spans: readonly TextSpan[], kitIsRightToLeft: boolean, inPhrases: boolean): ShapedText {
  let text = '';
  for (const span of spans) text += span.text;
  const { levels, rightToLeft } = directionsOf(text, kitIsRightToLeft);
  const atoms: Atom[] = [];
  const closedUp = closedUpMarks(text);
  const holds = holdsIn(text, inPhrases);
  let spanIndex = -1;
  let spanEnd = 0;
  let start = 0;

  function pushUpTo(end: number, space: boolean): void {
    while (start < end) {
      while (spanEnd <= start) spanEnd += spans[++spanIndex]!.text.length;
      const span = spans[spanIndex]!;
      const level = levels?.[start] ?? 0;
      let stop = Math.min(end, spanEnd);
      if (levels) for (let at = start + 1; at < stop; at++) if (levels[at] !== level) stop = at;
      if (closedUp) for (let at = start; at < stop; at++) if (closedUp.has(at)) stop = Math.max(at, start + 1);
      if (span.art) {
        const width = (span.art.height * span.art.drawing.width) / span.art.drawing.height;
        atoms.push({ span, run: undefined, width, level, space, breakAfter: 'no' });
      } else if (text[start] === '\n') {
        atoms.push({ span, run: undefined, width: 0, level, space, breakAfter: 'no' });
      } else pushText(atoms, span, text.slice(start, stop), level, space, closedUp?.has(start));
      start = stop;
    }
  }

  if (spans.length === 0) return { atoms, rightToLeft };
  for (const end of breakPoints(text, spans[0]!.shaper.conventions)) {
    const forced = text[end - 1] === '\n';
    const spacesEnd = forced ? end - 1 : end;
    let wordEnd = spacesEnd;
    while (wordEnd > start && text.charCodeAt(wordEnd - 1) === SPACE) wordEnd--;
    pushUpTo(wordEnd, false);
    pushUpTo(spacesEnd, true);
    pushUpTo(end, true);
    const last = atoms.at(-1);
    if (!last) continue;
    const hold = forced || end === text.length ? undefined : holds(end, last.span.shaper.conventions);
    last.breakAfter = forced ? 'must' : hold ? 'no' : 'may';
    if (hold === 'if it fits') last.partsAfter = true;
  }
  return { atoms, rightToLeft };
}
