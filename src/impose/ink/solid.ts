// Art that keeps its solid shapes in low ink: each colour becomes black or white.
import type { Color, Drawing, Item } from '../../core/display/items.ts';
import { FAULT_COLOR } from '../../layout/decoration.ts';
import { lightness } from './measure.ts';
import { sketchOf } from './sketch.ts';

export const BLACK = '#000000';
export const WHITE = '#ffffff';
/** A colour lighter than this is a tint. */
export const TINT = 0.6;
/** The width, in points, for which a picture inside a symbol or a pattern is sketched. */
const SYMBOL_SKETCH = 24;

const drawings = new WeakMap<Drawing, Map<number, Drawing>>();

/** Colours lighter than `divide` become white. */
export function solid(item: Item, divide = TINT): Item {
  const ink = (color: Color): Color =>
    color === 'current' || color === FAULT_COLOR ? color : lightness(color) > divide ? WHITE : BLACK;
  const all = (items: readonly Item[]): Item[] => items.map((inner) => solid(inner, divide));
  switch (item.kind) {
    case 'text':
      return { ...item, color: ink(item.color) };
    case 'path': {
      const { fill, stroke } = item;
      return { ...item, fill: fill && ink(fill), stroke: stroke && { ...stroke, color: ink(stroke.color) } };
    }
    case 'use': {
      const drawing = drawings
        .getOrInsertComputed(item.drawing, () => new Map())
        .getOrInsertComputed(divide, () => ({ ...item.drawing, items: all(item.drawing.items) }));
      return { ...item, drawing, color: item.color && ink(item.color) };
    }
    case 'image':
      return { ...item, picture: sketchOf(item.picture, SYMBOL_SKETCH) };
    case 'group':
      return { ...item, items: all(item.items) };
    default:
      return item;
  }
}
