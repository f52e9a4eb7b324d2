// resvg 2.6 ends the whole process when all that a clipped group holds lies off the canvas, as a picture's bleed may.
import type { Drawing, Frame, Item } from '../../core/display/items.ts';
import { placed, type Matrix } from '../../core/geometry.ts';
import { boundsOn, within } from '../../core/matrix.ts';

const CLEAR = '#00000000';
/** In points. */
const LEAST_IN_VIEW = 0.1;

const clipping = new WeakMap<Drawing, boolean>();

function holdsClip(item: Item): boolean {
  if (item.kind === 'use') return clipping.getOrInsertComputed(item.drawing, ({ items }) => items.some(holdsClip));
  return ('clip' in item && item.clip !== undefined) || ('items' in item && item.items.some(holdsClip));
}

/** Leaves out each group whose clip is out of view, and gives the others something clear that fills their clip. */
export function inView(frame: Frame): Frame {
  function kept(items: readonly Item[], outer: Matrix): Item[] {
    return items.flatMap((item): Item | Item[] => {
      if (!holdsClip(item)) return item;
      if (item.kind === 'field') return kept(item.items, outer);
      if (item.kind === 'use')
        return {
          ...item,
          drawing: { ...item.drawing, items: kept(item.drawing.items, within(outer, item.transform)) },
        };
      if (item.kind !== 'group') return item;
      const transform = within(outer, item.transform);
      if (!item.clip) return { ...item, items: kept(item.items, transform) };
      const { x, y, width, height } = boundsOn(transform, item.clip);
      const shown = Math.min(x + width, y + height, frame.width - x, frame.height - y) >= LEAST_IN_VIEW;
      if (!shown) return [];
      return { ...item, items: [{ kind: 'path', path: item.clip, fill: CLEAR }, ...kept(item.items, transform)] };
    });
  }
  return { ...frame, items: kept(frame.items, placed(0, 0)) };
}
