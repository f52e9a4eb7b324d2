import type { UseItem } from '../../core/display/items.ts';
import type { Rect } from '../../core/geometry.ts';
import type { Point } from '../curves.ts';
import { Pen, type Motif } from './pen.ts';

/** Draws one thing around the origin, which is where it meets the ground. */
export type Sketch = (pen: Pen) => void;

/** The variants of a sketch, each drawn when first asked for, so that a PDF stores it once. */
export function variants(name: string, sketch: Sketch): (variant: number) => Motif {
  const drawn = new Map<number, Motif>();
  return (variant) => drawn.getOrInsertComputed(variant, () => inked(`${name}/${variant}`, sketch));
}

export function inked(seed: string, sketch: Sketch, weight = 1): Motif {
  const pen = new Pen(seed, weight);
  sketch(pen);
  return pen.finish();
}

export function boxAt({ box }: Motif, at: Point, scale = 1): Rect {
  return { x: at[0] + box.x * scale, y: at[1] + box.y * scale, width: box.width * scale, height: box.height * scale };
}

/** Puts a motif's origin on a point. A map has a thousand uses, which svgdom would be slow to make. */
export function stamp(motif: Motif, at: Point = [0, 0], scale = 1, reflected = false): UseItem {
  const { x, y, width } = boxAt(motif, at, scale);
  return {
    kind: 'use',
    drawing: motif.drawing,
    transform: reflected ? [-scale, 0, 0, scale, x + width, y] : [scale, 0, 0, scale, x, y],
  };
}
