// Whether something opaque is painted at a point.
import { type Path, type Rect, boundsOf, overlaps } from '../geometry.ts';
import { inverse, boundsOfPoints, boxOn } from '../matrix.ts';
import { encloses, polygonsOf } from '../polygon.ts';
import { isOpaque } from './colors.ts';
import type { Item } from './items.ts';
import { transformOf, childrenOf } from './walk.ts';

export const boundsOfPath = (path: Path): Rect => boundsOfPoints(polygonsOf(path).flat());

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
