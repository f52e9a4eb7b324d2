// Art that keeps its solid shapes in low ink: each colour becomes black or white.
import { unmasked, meanColor, lightness } from '../../core/display/colors.ts';
import type { Color, Drawing, Item, GroupItem } from '../../core/display/items.ts';
import { FAULT_COLOR } from '../../core/display/marks.ts';
import { type Rewriter, childrenOf, rewrite } from '../../core/display/walk.ts';
import { sketchOf } from './sketch.ts';

export const BLACK = '#000000';
export const WHITE = '#ffffff';
/** A colour lighter than this is a tint. */
export const TINT = 0.6;
/** The width, in points, for which a picture inside a symbol or a pattern is sketched. */
const SYMBOL_SKETCH = 24;

const drawings = new WeakMap<Drawing, Map<number, Drawing>>();

/** With black ink alone nothing can fade or blend, and shadows would be blots. */
export function plainGroup(group: GroupItem): GroupItem[] {
  if (group.role?.type === 'effect') return [];
  const [painted, mask] = unmasked(group);
  // A flat colour takes its whole shape from the picture that masks it.
  const items = mask && mask.kind !== 'path' && painted.every(({ kind }) => kind === 'path') ? [mask] : painted;
  return [{ ...group, items, layer: undefined }];
}

/** Colours lighter than `divide` become white. */
export function solid(item: Item, divide = TINT): Item {
  const ink = (color: Color): Color =>
    color === 'current' || color === FAULT_COLOR ? color : lightness(color) > divide ? WHITE : BLACK;
  const change: Rewriter = (each, inside) => {
    if (each.kind === 'text') return { ...each, color: ink(each.color) };
    if (each.kind === 'image') return { ...each, picture: sketchOf(each.picture, SYMBOL_SKETCH) };
    if (each.kind === 'path') {
      const { fill, stroke } = each;
      return { ...each, fill: fill && ink(meanColor(fill)), stroke: stroke && { ...stroke, color: ink(stroke.color) } };
    }
    if (each.kind === 'group' && (each.layer || each.role?.type === 'effect')) return rewrite(plainGroup(each), change);
    if (each.kind !== 'use') return inside();
    const drawing = drawings
      .getOrInsertComputed(each.drawing, () => new Map())
      .getOrInsertComputed(divide, () => ({ ...each.drawing, items: childrenOf(inside()) }));
    return { ...each, drawing, color: each.color && ink(each.color) };
  };
  return rewrite([item], change)[0]!;
}
