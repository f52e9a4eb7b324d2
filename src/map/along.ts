// Sets a line of text along a course. Keep this free of heavy imports.
import type { Glyph, GroupItem, Item, ShapedWord, TextItem } from '../core/display/items.ts';
import type { Matrix } from '../core/geometry.ts';
import { bearing, mix, pointAlong, type Line, type Point } from './curves.ts';
import type { MapLabel } from './request.ts';
import { canBend, canStack, STEEP } from './scripts.ts';

type Label = Pick<MapLabel, 'text' | 'width' | 'height' | 'scale'>;

/** Turns and scales what is drawn around `from`, and puts that point on `to`. */
function turned(from: Point, to: Point, angle: number, scale: number): Matrix {
  const [cos, sin] = [Math.cos(angle) * scale, Math.sin(angle) * scale];
  return [cos, sin, -sin, cos, to[0] - from[0] * cos + from[1] * sin, to[1] - from[0] * sin - from[1] * cos];
}

/** Each letter with its marks as ink of its own, where it lay in the line. */
export function clustersOf(item: TextItem): { item: TextItem; width: number; text: string }[] {
  let { x } = item;
  return item.words.flatMap(({ face, glyphs }) => {
    const clusters: Glyph[][] = [];
    for (const glyph of glyphs) {
      if (clusters.length > 0 && (glyph.advance === 0 || !glyph.text)) clusters.at(-1)!.push(glyph);
      else clusters.push([glyph]);
    }
    return clusters.map((cluster) => {
      const ink = face.wordOf(
        '',
        cluster.map((glyph) => ({ ...glyph, text: '' })),
      );
      const text = cluster.map((glyph) => glyph.text).join('');
      const own = { ...item, x, words: [ink] };
      x += ink.width * item.size;
      return { item: own, width: ink.width * item.size, text };
    });
  });
}

/**
 * A label's text as one straight run of spaces that copy as its letters. Readers take letters that are turned one by one
 * for words of their own, so those are only ink, and this is what is selected and searched.
 */
export function carrierOf(
  letters: readonly TextItem[],
  space: ShapedWord,
  { width, height, scale }: Label,
  course: Line,
  length = width,
): GroupItem {
  const text = letters.flatMap(({ words }) => words.map((word) => word.text)).join('');
  // Letter spacing is left out, since readers take that for a break between words too.
  const { face } = space;
  const { id } = space.glyphs[0]!;
  const advance = face.advanceOf(id);
  const glyphs = Array.from(text, (letter): Glyph => ({ id, text: letter, advance, dx: 0, dy: 0 }));
  const word = face.wordOf(text, glyphs);
  const first = letters[0]!;
  const stretch = length / scale / (word.width * first.size);
  const run: GroupItem = {
    kind: 'group',
    items: [{ ...first, x: 0, words: [word] }],
    transform: [stretch, 0, 0, 1, 0, 0],
  };
  const [from, to] = [course[0]!, course.at(-1)!];
  const center = mix(mix(from, to, 0.5), pointAlong(course, width / 2), 0.5);
  return {
    kind: 'group',
    items: [run],
    transform: turned([length / scale / 2, height / scale / 2], center, bearing(from, to), scale),
  };
}

/** Moves an item whose middle lies at `center` of the level label to its place on the course. */
export function turnedOnto(
  course: Line,
  { height, scale }: Label,
  item: Item,
  center: number,
  upright = false,
): GroupItem {
  const at = (offset: number): Point => pointAlong(course, center * scale + offset);
  const angle = upright ? 0 : bearing(at(-height / 2), at(height / 2));
  return { kind: 'group', items: [item], transform: turned([center, height / scale / 2], at(0), angle, scale) };
}

/** `items` hold the label level and at its measured size, in a box whose corner is the origin. `space` is in its font. */
export function setAlong(items: readonly Item[], space: ShapedWord, label: MapLabel, course: Line): GroupItem[] {
  const { text, width, height, scale } = label;
  const middle = height / scale / 2;
  const overall = bearing(course[0]!, course.at(-1)!);
  if (!canBend(text) || !items.some(({ kind }) => kind === 'text') || items.some(({ kind }) => kind === 'use')) {
    const transform = turned([width / scale / 2, middle], pointAlong(course, width / 2), overall, scale);
    return [{ kind: 'group', items, transform }];
  }
  const letters = items.filter((item) => item.kind === 'text');
  const inked = letters.flatMap(clustersOf).map((cluster): GroupItem => {
    const isUpright = overall > STEEP && canStack(cluster.text);
    return turnedOnto(course, label, cluster.item, cluster.item.x + cluster.width / 2, isUpright);
  });
  return [...inked, carrierOf(letters, space, label, course)];
}
