// Finds a page's fields, wherever they are turned or reused, and takes their values off the page.
import type { Drawing, FieldItem, Item } from '../../../core/display/items.ts';
import { EPSILON, placed, rectPath, type Matrix, type Rect } from '../../../core/geometry.ts';
import { boundsOn, within } from '../../../core/matrix.ts';

/** Gives what stands on the page in a field's place. `transform` leads from the field to the page. */
export type Lifter = (field: FieldItem, transform: Matrix) => Item;

const drawings = new WeakMap<Drawing, boolean>();

export function holdsFields(items: readonly Item[]): boolean {
  return items.some((item) => {
    if (item.kind === 'use') return drawings.getOrInsertComputed(item.drawing, ({ items: own }) => holdsFields(own));
    return item.kind === 'field' || (item.kind === 'group' && holdsFields(item.items));
  });
}

function contains(outer: Rect, { x, y, width, height }: Rect): boolean {
  const [left, top] = [x - outer.x, y - outer.y];
  return Math.min(left, top, outer.width - left - width, outer.height - top - height) > -EPSILON;
}

export function liftFields(page: readonly Item[], lift: Lifter): Item[] {
  const visit = (items: readonly Item[], outer: Matrix, clips: readonly Rect[]): Item[] =>
    items.map((item) => {
      if (item.kind === 'field') {
        // No viewer clips a form field, so one that a tile cuts through stays ink.
        const bounds = boundsOn(outer, rectPath(item));
        return clips.every((clip) => contains(clip, bounds)) ? lift(item, outer) : item;
      }
      if ((item.kind !== 'group' && item.kind !== 'use') || !holdsFields([item])) return item;
      // A back is stored once, but each of its uses has fields of its own.
      const group: Item =
        item.kind === 'use'
          ? { kind: 'group', items: item.drawing.items, transform: item.transform, section: true }
          : item;
      const transform = within(outer, group.transform);
      const inner = group.clip ? [...clips, boundsOn(transform, group.clip)] : clips;
      return { ...group, items: visit(group.items, transform, inner) };
    });
  return visit(page, placed(0, 0), []);
}
