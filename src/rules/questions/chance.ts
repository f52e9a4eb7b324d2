import type { Budget } from '../budget.ts';
import { asCondition, evaluateTerm, type Scope, type Stack } from '../expression/evaluate.ts';
import type { Term } from '../expression/parse.ts';
import { hitChances } from '../odds/hypergeometric.ts';
import { Mixture, tidy, type Outcome } from '../odds/mixture.ts';
import { sumOf } from '../sum.ts';
import { everyTerm, splitTallies } from './tallies.ts';

/** Pieces that add the same to every tally. */
interface Heap {
  readonly adds: readonly number[];
  readonly count: number;
}

/** Every set of totals that a hand can have, after the number still to draw. Heap by heap, so no hand is listed. */
function totalsOfHands(heaps: readonly Heap[], ceilings: readonly number[], drawn: number, budget: Budget): Outcome[] {
  let later = sumOf(heaps, ({ count }) => count);
  let { outcomes } = new Mixture(budget, [drawn, ...ceilings.map(() => 0)]);
  for (const { adds, count } of heaps) {
    later -= count;
    const next = new Mixture(budget);
    const known = new Map<number, ReturnType<typeof hitChances>>();
    for (const { state, weight } of outcomes) {
      const { fewest, chances } = known.getOrInsertComputed(state[0]!, (left) => hitChances(count, later, left));
      for (const [extra, chance] of chances.entries()) {
        const hits = fewest + extra;
        const after = (total: number, at: number): number =>
          at === 0 ? total - hits : Math.min(ceilings[at - 1]!, tidy(total + hits * adds[at - 1]!));
        next.add(hits === 0 ? state : state.map(after), weight * chance);
      }
    }
    ({ outcomes } = next);
  }
  return outcomes;
}

/** The chance that so many pieces, drawn blind, meet a condition. Throws a Fault for a mistake in it. */
export function chanceOf(
  condition: Term,
  scope: Scope,
  stacks: readonly Stack[],
  drawn: number,
  budget: Budget,
): number {
  const { tallies, test } = splitTallies(condition, scope);
  const pieces = stacks
    .filter(({ count }) => count > 0)
    .map(({ count, properties }) => ({
      count,
      adds: tallies.map(({ term }) => evaluateTerm(term, scope, [{ count: 1, properties }]) as number),
    }));
  const heaps = [...Map.groupBy(pieces, ({ adds }) => adds.join()).values()]
    .map((alike) => ({ adds: alike[0]!.adds, count: sumOf(alike, ({ count }) => count) }))
    .sort((one, other) => one.count - other.count);
  // A total that can fall again must be followed all the way.
  const ceilings = tallies.map(({ ceiling }, at) => (heaps.some(({ adds }) => adds[at]! < 0) ? Infinity : ceiling));
  const outcomes = totalsOfHands(heaps, ceilings, drawn, budget);
  budget.spend(outcomes.length * everyTerm(condition).length * 2);
  const met = outcomes.filter(({ state }) => asCondition(test(state.slice(1))));
  return met.length === outcomes.length
    ? 1
    : Math.min(
        1,
        sumOf(met, ({ weight }) => weight),
      );
}
