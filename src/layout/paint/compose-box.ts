// What applies to a box and all that it holds: clipping, masks, opacity, blending, any turn, and its level.
import { faded, alphaOf } from '../../core/display/colors.ts';
import { boundsOfPath } from '../../core/display/cover.ts';
import type { Item } from '../../core/display/items.ts';
import { holding } from '../../core/display/walk.ts';
import { EPSILON, grown, type Matrix, type Path, type Rect, rectPath } from '../../core/geometry.ts';
import { placed } from '../../core/geometry.ts';
import { boxOn, cornersOf } from '../../core/matrix.ts';
import { encloses } from '../../core/polygon.ts';
import type { Setup } from '../block.ts';
import type { Pen } from '../context.ts';
import { withBleed, noteReach } from '../decoration.ts';
import { backdropItems } from './backdrops.ts';
import { outlineOfBox, isUpright, clipPathOf } from './outlines.ts';
import { inLevels, atLevel } from './stacking.ts';

export const holdsBlend = holding((item) => item.kind === 'group' && (item.layer?.blend ?? 'normal') !== 'normal');

/** In SVG, nothing in a clipped group blends with what is outside it, so the other formats are told the same. */
function clipped(items: readonly Item[], clip: Path): Item {
  return { kind: 'group', items: inLevels(items, true), clip, layer: items.some(holdsBlend) ? {} : undefined };
}

function pokesOut(item: Item, outline: Path, { x, y, width, height }: Rect): boolean {
  const bounds =
    item.kind === 'path'
      ? item.fill && boundsOfPath(item.path)
      : item.kind === 'group' && item.clip && boxOn(boundsOfPath(item.clip), item.transform);
  if (!bounds) return false;
  const inner = grown(bounds, -10 * EPSILON);
  const within = inner.x > x && inner.y > y && inner.x + inner.width < x + width && inner.y + inner.height < y + height;
  const corners = item.kind === 'path' && item.path.length > 5 ? [] : cornersOf(inner, placed(0, 0));
  return within && corners.some((corner) => !encloses(outline, corner));
}

/** Unasked, only square backgrounds and pictures are cut to the corners: what reaches out of the box is meant to. */
export function withinOutline(items: readonly Item[], setup: Setup, rect: Rect, pen: Pen): readonly Item[] {
  const { overflow = 'auto' } = setup.props;
  if (overflow === 'visible' || items.every(({ kind }) => kind === 'text' && overflow === 'auto')) return items;
  const outline = outlineOfBox(setup, isUpright(setup) ? withBleed(rect, pen) : rect);
  if (overflow === 'hidden') return [clipped(items, outline)];
  const cut = items.map((item) => (pokesOut(item, outline, rect) ? clipped([item], outline) : item));
  return cut.some((item, at) => item !== items[at]) ? cut : items;
}

function turnAbout({ x, y, width, height }: Rect, degrees: number): Matrix {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const [middle, level] = [x + width / 2, y + height / 2];
  return [cos, sin, -sin, cos, middle - cos * middle + sin * level, level - sin * middle - cos * level];
}

/** A gradient's colours are made white, for programs that mask by lightness. */
function maskOf(setup: Setup, rect: Rect, pen: Pen): Item | undefined {
  const items = backdropItems(setup.props['mask-image'] ?? [], setup, rect, pen, rectPath(withBleed(rect, pen))).map(
    (item) => {
      if (item.kind !== 'path' || typeof item.fill !== 'object') return item;
      const stops = item.fill.stops.map(({ offset, color }) => ({ offset, color: faded('#ffffff', alphaOf(color)) }));
      return { ...item, fill: { ...item.fill, stops } };
    },
  );
  return items.length > 1 ? { kind: 'group', items } : items[0];
}

export function composeBox(drawn: readonly Item[], setup: Setup, rect: Rect, pen: Pen): readonly Item[] {
  const {
    'clip-path': shape,
    opacity = 1,
    'mix-blend-mode': blend = 'normal',
    rotate = 0,
    'z-index': level,
  } = setup.props;
  let items = shape ? [clipped(drawn, clipPathOf(shape, rect, setup))] : drawn;
  const mask = setup.props['mask-image'] && maskOf(setup, rect, pen);
  const layer = mask || opacity < 1 || blend !== 'normal' ? { opacity, blend, masked: Boolean(mask) } : undefined;
  // Quarter turns take room in the layout, and are made there.
  const transform = rotate % 90 === 0 ? undefined : turnAbout(rect, rotate);
  if (transform) noteReach(boxOn(rect, transform), pen);
  if (layer ?? transform)
    items = [{ kind: 'group', items: [...inLevels(items, true), ...(mask ? [mask] : [])], layer, transform }];
  return level === undefined ? items : [atLevel(inLevels(items, true), level, pen)];
}
