import type { Item } from '../core/display/items.ts';
import { placed, type Matrix } from '../core/geometry.ts';
import { within } from '../core/matrix.ts';

/** A back is placed as a drawing, as art is. */
export const isBack = (item: Item): item is Item & { kind: 'use' } => item.kind === 'use' && 'bleeds' in item.drawing;

/** Every item of a page, except those inside art, with the matrix that takes its insides onto the page. */
export function* placedItems(items: readonly Item[], outer = placed(0, 0)): Generator<[Item, Matrix]> {
  for (const item of items) {
    const matrix = 'transform' in item ? within(outer, item.transform) : outer;
    yield [item, matrix];
    if (item.kind === 'group') yield* placedItems(item.items, matrix);
    else if (isBack(item)) yield* placedItems(item.drawing.items, matrix);
  }
}
