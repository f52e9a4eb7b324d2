import type { Item } from '../core/display/items.ts';
import type { Rect } from '../core/geometry.ts';
import type { Measure } from '../template/css-syntax.ts';
import type { Element } from '../template/element.ts';
import type { Block } from './block.ts';
import type { Pen } from './context.ts';
import { isShape } from './paint/outlines.ts';

const drawnBy = new WeakMap<Item, Element>();

/** The innermost absolute box that an item belongs to. */
export const floatThatDrew = (item: Item): Element | undefined => drawnBy.get(item);

/** Draws a box with position="absolute" against its parent's edges. On an axis with no offset it is centred. */
export function drawFloat(float: Block, parent: Rect, rightToLeft: boolean, shrink: number, pen: Pen): void {
  const { props } = float.setup;
  const offset = (measure: Measure | undefined, whole: number): number | undefined =>
    typeof measure === 'object' ? measure.share * whole : measure;
  const [top, bottom] = [offset(props.top, parent.height), offset(props.bottom, parent.height)];
  const [left, right] = [offset(props.left, parent.width), offset(props.right, parent.width)];
  const across = parent.width - (left ?? 0) - (right ?? 0);
  const spans = left !== undefined && right !== undefined;
  const width = float.fixedWidth(parent.width) ?? (spans ? across : Math.min(float.widths(shrink).most, across));
  const down = parent.height - (top ?? 0) - (bottom ?? 0);
  const pinned = top !== undefined && bottom !== undefined;
  const height =
    pinned && float.box.height === undefined
      ? down
      : Math.min(
          float.height(width, shrink),
          float.box.height === undefined && !isShape(float.setup) ? down : Infinity,
        );
  const start = left ?? (right === undefined ? (parent.width - width) / 2 : parent.width - right - width);
  const y = top ?? (bottom === undefined ? (parent.height - height) / 2 : parent.height - bottom - height);
  const before = pen.items.length;
  float.draw(
    { x: parent.x + (rightToLeft ? parent.width - start - width : start), y: parent.y + y, width, height },
    shrink,
    pen,
  );
  for (const item of pen.items.slice(before)) drawnBy.getOrInsert(item, float.setup.element);
}
