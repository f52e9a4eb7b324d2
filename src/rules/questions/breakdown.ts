import type { Scalar } from '../../data/located.ts';
import type { Stack } from '../expression.ts';
import { sumOf } from '../sum.ts';

/** How the pieces divide by one property. */
export interface Breakdown {
  property: string;
  /** Numbers in rising order, then the rest from the commonest, then null for the pieces that lack the property. */
  values: { value: Scalar; count: number }[];
  /** Of the pieces for which it is a number. */
  mean: number | null;
}

export function breakdownOf(stacks: readonly Stack[], property: string): Breakdown {
  const groups = Map.groupBy(stacks, ({ properties }) => properties[property] as Scalar);
  const all = [...groups]
    .map(([value, alike]) => ({ value, count: sumOf(alike, ({ count }) => count) }))
    .filter(({ count }) => count > 0);
  const {
    number = [],
    other = [],
    none = [],
  } = Object.groupBy(all, ({ value }) => (value === null ? 'none' : typeof value === 'number' ? 'number' : 'other'));
  number.sort((one, next) => Number(one.value) - Number(next.value));
  other.sort((one, next) => next.count - one.count);
  const pieces = sumOf(number, ({ count }) => count);
  const mean = pieces > 0 ? sumOf(number, ({ value, count }) => Number(value) * count) / pieces : null;
  return { property, values: [...number, ...other, ...none], mean };
}
