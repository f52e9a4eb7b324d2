// z-index. A box that has one is drawn as one group, which is then moved among its neighbours.
import type { Item } from '../../core/display/items.ts';
import type { Pen } from '../context.ts';

const levels = new WeakMap<Item, number>();

export function atLevel(items: readonly Item[], level: number, pen: Pen): Item {
  const group: Item = { kind: 'group', items };
  levels.set(group, level);
  pen.stacked = true;
  return group;
}

/** Boxes below zero go to the start, and stay there. Those above zero rise only with `all`, so that they can pass their parent's neighbours. */
export function inLevels(items: readonly Item[], all: boolean): Item[] {
  const levelOf = (item: Item): number => Math.min(levels.get(item) ?? 0, all ? Infinity : 0);
  const sorted = items.toSorted((one, other) => levelOf(one) - levelOf(other));
  if (!all) for (const item of sorted) if (levelOf(item) < 0) levels.delete(item);
  return sorted;
}
