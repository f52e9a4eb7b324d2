import type { Item } from '../frame/frame.ts';
import { placed, type Matrix, type Rect } from '../frame/geometry.ts';

function combined([a, b, c, d, x, y]: Matrix, [e, f, g, h, u, v]: Matrix): Matrix {
  return [a * e + c * f, b * e + d * f, a * g + c * h, b * g + d * h, a * u + c * v + x, b * u + d * v + y];
}

/** Pages are only ever turned by right angles, so two corners are enough. */
export function onPage({ x, y, width, height }: Rect, matrix: Matrix): Rect {
  const [a, b, c, d, left, top] = combined(matrix, [width, 0, 0, height, x, y]);
  const [across, down] = [a + c, b + d];
  return { x: left + Math.min(0, across), y: top + Math.min(0, down), width: Math.abs(across), height: Math.abs(down) };
}

/** A back is placed as a drawing, as art is. */
export const isBack = (item: Item): item is Item & { kind: 'use' } => item.kind === 'use' && 'bleeds' in item.drawing;

/** Every item of a page, except those inside art, with the matrix that takes its insides onto the page. */
export function* placedItems(items: readonly Item[], outer = placed(0, 0)): Generator<[Item, Matrix]> {
  for (const item of items) {
    const matrix = 'transform' in item && item.transform ? combined(outer, item.transform) : outer;
    yield [item, matrix];
    if (item.kind === 'group') yield* placedItems(item.items, matrix);
    else if (isBack(item)) yield* placedItems(item.drawing.items, matrix);
  }
}
