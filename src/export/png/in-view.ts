import type { Frame } from '../../core/display/items.ts';
import { holding, rewrite, withChildren, childrenOf } from '../../core/display/walk.ts';
// resvg 2.6 ends the whole process when all that a clipped group holds lies off the canvas, as a picture's bleed may.
import { boundsOn, multiply } from '../../core/matrix.ts';

const CLEAR = '#00000000';
/** In points. */
const LEAST_IN_VIEW = 0.1;

const holdsClip = holding((item) => item.kind === 'group' && item.clip !== undefined);

/** Leaves out each group whose clip is out of view, and gives the others something clear that fills their clip. */
export function inView(frame: Frame): Frame {
  const items = rewrite(frame.items, (item, inside, toPage) => {
    if (!holdsClip(item)) return item;
    if (item.kind !== 'group' || !item.clip) return inside();
    const { x, y, width, height } = boundsOn(multiply(toPage, item.transform), item.clip);
    if (Math.min(x + width, y + height, frame.width - x, frame.height - y) < LEAST_IN_VIEW) return [];
    return withChildren(item, [{ kind: 'path', path: item.clip, fill: CLEAR }, ...childrenOf(inside())]);
  });
  return { ...frame, items };
}
