// Where the ink of a line of text lies.
import type { TextItem, Typeface } from '../core/display/items.ts';
import type { Rect, Matrix, Path } from '../core/geometry.ts';
import { pointsOf, boundsOfPoints, transformed, boxOn } from '../core/matrix.ts';
import { parsePath } from './path-data.ts';

const glyphBounds = new WeakMap<Typeface, Map<number, Rect | undefined>>();

/** In font units, y up. Fonts put a point of the outline on each extreme. */
function boundsOfGlyph(face: Typeface, glyph: number): Rect | undefined {
  return glyphBounds
    .getOrInsertComputed(face, () => new Map())
    .getOrInsertComputed(glyph, () => {
      const points = pointsOf(parsePath(face.outlineOf(glyph)));
      return points.length > 0 ? boundsOfPoints(points) : undefined;
    });
}

/** Each glyph that has ink, with the matrix from its font units to the line's coordinates. */
export function placedGlyphs({ x, y, size, words }: TextItem): [id: number, toLine: Matrix][] {
  const scale = size / words[0]!.face.unitsPerEm;
  const found: [number, Matrix][] = [];
  let pen = 0;
  for (const { id, advance, dx, dy, blank } of words.flatMap(({ glyphs }) => glyphs)) {
    if (!blank) found.push([id, [scale, 0, 0, -scale, x + scale * (pen + dx), y - scale * dy]]);
    pen += advance;
  }
  return found;
}

/** A box around each glyph. */
export function inkBoxes(line: TextItem): Rect[] {
  return placedGlyphs(line).flatMap(([id, toLine]) => {
    const ink = boundsOfGlyph(line.words[0]!.face, id);
    return ink ? boxOn(ink, toLine) : [];
  });
}

export function outlineOfLine(line: TextItem): Path {
  return placedGlyphs(line).flatMap(([id, toLine]) =>
    transformed(parsePath(line.words[0]!.face.outlineOf(id)), toLine),
  );
}

/** The line's own box, with `slack` ems around it. It is far quicker to find than the ink, and clears most lines. */
export function lineBox({ x, y, size, words }: TextItem, slack: number): Rect {
  let width = 0;
  for (const word of words) width += word.width;
  return {
    x: x - slack * size,
    y: y - (0.8 + slack) * size,
    width: (width + 2 * slack) * size,
    height: (1 + 2 * slack) * size,
  };
}

export const textOfLine = ({ words }: TextItem): string => words.map(({ text }) => text).join('');
