import { type Path, type Rect, boundsOf, overlaps } from '../geometry.ts';
import { type Point, inverse, boundsOfPoints, boxOn } from '../matrix.ts';
import { isOpaque } from './colors.ts';
import type { Item } from './items.ts';
// Whether something opaque is painted at a point.
import { transformOf, childrenOf } from './walk.ts';

const CURVE_STEPS = [0.25, 0.5, 0.75, 1];

/** Each closed outline, with its curves as straight steps. */
function polygonsOf(path: Path): Point[][] {
  const polygons: Point[][] = [];
  for (const [command, ...values] of path) {
    if (command === 'M') polygons.push([]);
    const polygon = polygons.at(-1)!;
    if (command === 'C') {
      const start = polygon.at(-1)!;
      const along = (t: number, axis: 0 | 1): number =>
        (1 - t) ** 3 * start[axis] +
        3 * t * (1 - t) * ((1 - t) * values[axis]! + t * values[2 + axis]!) +
        t ** 3 * values[4 + axis]!;
      polygon.push(...CURVE_STEPS.map((t): Point => [along(t, 0), along(t, 1)]));
    } else if (command !== 'Z') polygon.push([values[0]!, values[1]!]);
  }
  return polygons;
}

const polygons = new WeakMap<Path, Point[][]>();

export const boundsOfPath = (path: Path): Rect => boundsOfPoints(polygons.getOrInsertComputed(path, polygonsOf).flat());

export function encloses(path: Path, [x, y]: Point, evenOdd = false): boolean {
  let turns = 0;
  for (const polygon of polygons.getOrInsertComputed(path, polygonsOf))
    polygon.forEach(([x1, y1], index) => {
      const [x2, y2] = polygon[(index + 1) % polygon.length]!;
      if (y1 <= y !== y2 <= y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1)) turns += Math.sign(y2 - y1);
    });
  return (evenOdd ? turns % 2 : turns) !== 0;
}

interface Cover {
  readonly item: Item;
  readonly bounds: Rect;
}

const coversByList = new WeakMap<readonly Item[], Cover[]>();

/** Art is used again and again, so its parts are measured once. */
function coversIn(item: Item): Cover[] {
  return coversByList.getOrInsertComputed(childrenOf(item), (children) =>
    children.flatMap((child) => {
      const bounds = opaqueBounds(child);
      return bounds ? { item: child, bounds } : [];
    }),
  );
}

/** Around what is opaque in an item, in its own coordinates. */
export function opaqueBounds(item: Item): Rect | undefined {
  if (item.kind === 'path') return item.fill !== undefined && isOpaque(item.fill) ? boundsOfPath(item.path) : undefined;
  if (item.kind === 'group' ? item.layer : item.kind === 'use' && !isOpaque(item.color ?? '')) return undefined;
  if (item.kind === 'image') return item.picture.opaque ? item : undefined;
  const inside = coversIn(item);
  return inside.length > 0 ? boxOn(boundsOf(inside.map(({ bounds }) => bounds)), transformOf(item)) : undefined;
}

/** Whether an item paints over a point. Given a box, it says whether it may paint over any of it. */
export function covers(item: Item, box: Rect): boolean {
  const isPoint = box.width === 0 && box.height === 0;
  if (item.kind === 'path') return !isPoint || encloses(item.path, [box.x, box.y], item.evenOdd);
  if (item.kind === 'image') return true;
  const transform = transformOf(item);
  const within = boxOn(box, transform && inverse(transform));
  if (isPoint && item.kind === 'group' && item.clip && !encloses(item.clip, [within.x, within.y])) return false;
  return coversIn(item).some((child) => overlaps(child.bounds, within) && covers(child.item, within));
}
