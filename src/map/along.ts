// Sets a line of text along a course. Keep this free of heavy imports.
import type { Glyph, GroupItem, Item, TextItem } from '../core/display/items.ts';
import type { Matrix } from '../core/geometry.ts';
import { bearing, pointAlong, type Line, type Point } from './curves.ts';
import type { MapLabel } from './request.ts';
import { canBend, canStack, STEEP } from './scripts.ts';

/** Turns and scales what is drawn around `from`, and puts that point on `to`. */
function turned(from: Point, to: Point, angle: number, scale: number): Matrix {
  const [cos, sin] = [Math.cos(angle) * scale, Math.sin(angle) * scale];
  return [cos, sin, -sin, cos, to[0] - from[0] * cos + from[1] * sin, to[1] - from[0] * sin - from[1] * cos];
}

/** Each letter with its marks as an item of its own, where it lay in the line. */
function clustersOf(item: TextItem): { item: TextItem; width: number; text: string }[] {
  let { x } = item;
  return item.words.flatMap(({ face, glyphs }) => {
    const clusters: Glyph[][] = [];
    for (const glyph of glyphs) {
      if (clusters.length > 0 && (glyph.advance === 0 || !glyph.text)) clusters.at(-1)!.push(glyph);
      else clusters.push([glyph]);
    }
    return clusters.map((cluster) => {
      const ems = cluster.reduce((sum, { advance }) => sum + advance, 0) / face.unitsPerEm;
      const text = cluster.map((glyph) => glyph.text).join('');
      const own = { ...item, x, words: [{ face, text, glyphs: cluster, width: ems }] };
      x += ems * item.size;
      return { item: own, width: ems * item.size, text };
    });
  });
}

/** `items` hold the label level and at its measured size, in a box whose corner is the origin. */
export function setAlong(items: readonly Item[], { text, width, height, scale }: MapLabel, course: Line): GroupItem[] {
  const middle = height / scale / 2;
  const overall = bearing(course[0]!, course.at(-1)!);
  if (!canBend(text) || items.some(({ kind }) => kind === 'use')) {
    const transform = turned([width / scale / 2, middle], pointAlong(course, width / 2), overall, scale);
    return [{ kind: 'group', items, transform }];
  }
  return items
    .filter((item) => item.kind === 'text')
    .flatMap(clustersOf)
    .map((cluster) => {
      const center = cluster.item.x + cluster.width / 2;
      const at = (offset: number): Point => pointAlong(course, center * scale + offset);
      const isUpright = overall > STEEP && canStack(cluster.text);
      const angle = isUpright ? 0 : bearing(at(-height / 2), at(height / 2));
      return { kind: 'group', items: [cluster.item], transform: turned([center, middle], at(0), angle, scale) };
    });
}
