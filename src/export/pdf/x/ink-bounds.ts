import { inkBoxes } from '../../../art/glyph-ink.ts';
import { overlapOf } from '../../../art/pictures/uses.ts';
import type { Item } from '../../../core/display/items.ts';
import { childrenOf, transformOf } from '../../../core/display/walk.ts';
import { boundsOf, grown, type Path, type Rect } from '../../../core/geometry.ts';
import { boundsOfPoints, boxOn, type Point } from '../../../core/matrix.ts';

/** How many line widths a mitred corner can reach. */
const MITRE = 2;

const boundsByList = new WeakMap<readonly Item[], Rect | undefined>();

/** A curve stays among its handles. */
export function hullOf(path: Path): Rect {
  return boundsOfPoints(
    path.flatMap(([, ...values]) => values.flatMap((x, at): Point[] => (at % 2 ? [] : [[x, values[at + 1]!]]))),
  );
}

export function within(box: Rect, other: Rect): Rect | undefined {
  const shared = overlapOf(box, other);
  return shared.width > 0 && shared.height > 0 ? shared : undefined;
}

const around = (boxes: readonly Rect[]): Rect | undefined => (boxes.length > 0 ? boundsOf(boxes) : undefined);

/** A box that holds all that an item paints, if it paints anything. */
export function inkBounds(item: Item): Rect | undefined {
  if (item.kind === 'text') return around(inkBoxes(item));
  if (item.kind === 'image') return item;
  if (item.kind === 'path') {
    const { path, stroke } = item;
    return path.length > 0 ? grown(hullOf(path), stroke ? stroke.width * (stroke.round ? 0.5 : MITRE) : 0) : undefined;
  }
  const inside = boundsByList.getOrInsertComputed(childrenOf(item), (items) =>
    around(items.flatMap((child) => inkBounds(child) ?? [])),
  );
  const shown = inside && item.kind === 'group' && item.clip ? within(inside, hullOf(item.clip)) : inside;
  return shown && boxOn(shown, transformOf(item));
}
