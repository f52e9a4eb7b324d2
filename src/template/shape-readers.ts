// Outlines, places and angles, as CSS writes them.
import { parsePath } from '../art/path-data.ts';
import type { Path } from '../core/geometry.ts';
import { callIn, degreesOf, each, type Measure, measureOf, partsOf, type Spot, spotOf } from './css-syntax.ts';
import type { Reader } from './readers.ts';

/** From the top left, clockwise. */
export type Corners = readonly [Measure, Measure, Measure, Measure];

export type ClipShape =
  | { readonly type: 'circle' | 'ellipse'; readonly radii: readonly Measure[]; readonly center: Spot }
  | { readonly type: 'inset'; readonly edges: Corners; readonly corners: Corners | undefined }
  | { readonly type: 'polygon'; readonly points: readonly Spot[] }
  | { readonly type: 'path'; readonly path: Path };

const MOST_POINTS = 100;

function fourOf(words: readonly string[]): Corners | undefined {
  const [first, second = first, third = first, fourth = second, ...more] = each(words, measureOf) ?? [];
  return first === undefined || more.length > 0 ? undefined : [first, second!, third!, fourth!];
}

function spotsOf(text: string): Spot[] | undefined {
  const spots = each(partsOf(text, ','), (part) =>
    partsOf(part, ' ').length === 2 ? spotOf(partsOf(part, ' ')) : undefined,
  );
  return spots && spots.length > 2 ? spots : undefined;
}

export const corners: Reader<Corners> = {
  expects: 'one to four lengths or shares, such as 3mm or 50%',
  read: (text) => (text.includes('-') ? undefined : fourOf(partsOf(text, ' '))),
};

export const measure: Reader<Measure> = { expects: 'a length such as 3mm, or a share such as 50%', read: measureOf };

export const spot: Reader<Spot> = {
  expects: 'a place such as top, "left bottom" or "50% 20%"',
  read: (text) => spotOf(partsOf(text, ' ')),
};

/** From 0 up to 360. */
export const angle: Reader<number> = {
  expects: 'degrees, such as 90 or -15deg',
  read(text) {
    const degrees = degreesOf(text.trim());
    return degrees === undefined ? undefined : ((degrees % 360) + 360) % 360;
  },
};

export const points: Reader<number | readonly Spot[]> = {
  expects: `a count from 3 to ${MOST_POINTS}, or places such as "50% 0, 100% 100%, 0 100%"`,
  read: (text) =>
    /^\d+$/.test(text) ? (Number(text) >= 3 && Number(text) <= MOST_POINTS ? Number(text) : undefined) : spotsOf(text),
};

export const clipShape: Reader<ClipShape> = {
  expects: 'circle(), ellipse(), inset(), polygon() or path(), such as "polygon(50% 0, 100% 100%, 0 100%)"',
  read(text) {
    const [type, inside = ''] = callIn(text) ?? [];
    const [before = '', after] = inside.split(/\b(?:at|round)\b/);
    const [words, later] = [partsOf(before, ' '), partsOf(after ?? '', ' ')];
    if (type === 'circle' || type === 'ellipse') {
      const [radii, center] = [each(words, measureOf), spotOf(after ? later : ['center'])];
      return radii && center && [0, type === 'circle' ? 1 : 2].includes(radii.length)
        ? { type, radii, center }
        : undefined;
    }
    if (type === 'inset') {
      const [edges, rounding] = [fourOf(words), fourOf(later)];
      return edges && (rounding || !after) ? { type, edges, corners: rounding } : undefined;
    }
    const places = type === 'polygon' && spotsOf(inside);
    if (places) return { type: 'polygon', points: places };
    const path = type === 'path' ? parsePath(inside.replaceAll(/["']/g, '')) : [];
    return path.length > 0 ? { type: 'path', path } : undefined;
  },
};
