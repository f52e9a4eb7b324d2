// Finds a page's fields, wherever they are turned or reused, and takes their values off the page.
import type { FieldItem, Item, GroupItem } from '../../../core/display/items.ts';
import { holding, rewrite, transformOf, withChildren, childrenOf } from '../../../core/display/walk.ts';
import { EPSILON, placed, rectPath, type Matrix, type Rect } from '../../../core/geometry.ts';
import { boundsOn, multiply } from '../../../core/matrix.ts';

/** Gives what stands on the page in a field's place. `transform` leads from the field to the page. */
export type Lifter = (field: FieldItem, transform: Matrix) => Item;

export const holdsField = holding(({ kind }) => kind === 'field');

function contains(outer: Rect, { x, y, width, height }: Rect): boolean {
  const [left, top] = [x - outer.x, y - outer.y];
  return Math.min(left, top, outer.width - left - width, outer.height - top - height) > -EPSILON;
}

export function liftFields(page: readonly Item[], lift: Lifter): Item[] {
  const visit = (items: readonly Item[], outer: Matrix, clips: readonly Rect[]): Item[] =>
    rewrite(
      items,
      (item, _, toPage) => {
        if (item.kind === 'field') {
          // No viewer clips a form field, so one that a tile cuts through stays ink.
          const bounds = boundsOn(toPage, rectPath(item));
          return clips.every((clip) => contains(clip, bounds)) ? lift(item, toPage) : item;
        }
        if (!holdsField(item)) return item;
        const transform = transformOf(item);
        // A back is stored once, but each of its uses has fields of its own.
        const group: GroupItem =
          item.kind === 'group'
            ? item
            : { kind: 'group', items: [], transform, role: { type: 'piece', secret: false } };
        const inner = multiply(toPage, transform);
        return withChildren(
          group,
          visit(childrenOf(item), inner, group.clip ? [...clips, boundsOn(inner, group.clip)] : clips),
        );
      },
      outer,
    );
  return visit(page, placed(0, 0), []);
}
