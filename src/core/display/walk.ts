// The one place that knows which items hold others. Everything that searches or changes a display list goes through it.
import { placed, type Matrix } from '../geometry.ts';
import { multiply } from '../matrix.ts';
import type { Drawing, Item } from './items.ts';

const NO_ITEMS: readonly Item[] = [];

export function childrenOf(item: Item): readonly Item[] {
  if (item.kind === 'use') return item.drawing.items;
  return item.kind === 'group' || item.kind === 'field' ? item.items : NO_ITEMS;
}

/** From the coordinates of an item's children to its own. */
export function transformOf(item: Item): Matrix | undefined {
  return item.kind === 'use' || item.kind === 'group' ? item.transform : undefined;
}

/** A copy of an item with other children. The copy of a use has a drawing of its own. */
export function withChildren<Parent extends Item>(item: Parent, items: readonly Item[]): Parent {
  if (item.kind === 'use') return { ...item, drawing: { ...item.drawing, items } };
  return item.kind === 'group' || item.kind === 'field' ? { ...item, items } : item;
}

/** Whether an item is an icon, an ornament, a map or a picture. What it holds is not part of the page's own layout. */
export function isArt(item: Item): boolean {
  return item.kind === 'use' && item.role !== 'face';
}

/**
 * Visits items in drawing order, and the children of each one for which `visit` returns true.
 * `toPage` leads from the item's own coordinates to those of the page.
 */
export function walk(
  items: readonly Item[],
  visit: (item: Item, toPage: Matrix) => boolean,
  toPage = placed(0, 0),
): void {
  for (const item of items) {
    const children = visit(item, toPage) ? childrenOf(item) : NO_ITEMS;
    if (children.length > 0) walk(children, visit, multiply(toPage, transformOf(item)));
  }
}

/** Gives what stands in an item's place. `inside` gives the item with its children rewritten in turn. */
export type Rewriter = (item: Item, inside: () => Item, toPage: Matrix) => Item | readonly Item[];

export function rewrite(items: readonly Item[], change: Rewriter, toPage = placed(0, 0)): Item[] {
  return items.flatMap((item) => {
    const inside = (): Item =>
      withChildren(item, rewrite(childrenOf(item), change, multiply(toPage, transformOf(item))));
    return change(item, inside, toPage);
  });
}

/** Makes a function that adds up a measure over an item and all that it holds. Each drawing is gone through once. */
export function totalling(measure: (item: Item) => number): (item: Item) => number {
  const totals = new WeakMap<Drawing, number>();
  const sum = (items: readonly Item[]): number => items.reduce((so, item) => so + total(item), 0);
  function total(item: Item): number {
    const within =
      item.kind === 'use' ? totals.getOrInsertComputed(item.drawing, ({ items }) => sum(items)) : sum(childrenOf(item));
    return measure(item) + within;
  }
  return total;
}

/** Makes a function that says whether an item, or anything in it, passes a test. */
export function holding(test: (item: Item) => boolean): (item: Item) => boolean {
  const count = totalling((item) => Number(test(item)));
  return (item) => count(item) > 0;
}

export const holdsText = holding(({ kind }) => kind === 'text');

/** What an exporter does with each kind of item. A new kind fails to compile until every exporter draws it. */
export type Painter<Result> = { readonly [Kind in Item['kind']]: (item: Extract<Item, { kind: Kind }>) => Result };

export function paint<Result>(item: Item, painter: Painter<Result>): Result {
  return (painter[item.kind] as (item: Item) => Result)(item);
}
