import type { Budget } from '../budget.ts';
import type { Pull } from '../model.ts';
import { sumOf } from '../sum.ts';
import { handTotals } from './hypergeometric.ts';
import { Mixture, tidy, type Outcome } from './mixture.ts';

/** Kinds of one value that lie in the same pools: the odds cannot tell them apart. */
interface Heap {
  readonly kinds: readonly string[];
  readonly value: number;
  readonly count: number;
}

interface Draw {
  readonly pull: Pull;
  readonly own: boolean;
}

export const overlap = (one: readonly string[], other: readonly string[]): boolean =>
  one.some((kind) => other.includes(kind));
export const tangled = (one: readonly string[], other: readonly string[]): boolean =>
  overlap(one, other) && one.join() !== other.join();

/** Another's unseen draw changes nothing, unless a later draw that counts is from a different, overlapping pool. */
function drawsThatCount(draws: readonly Draw[]): Draw[] {
  const kept: Draw[] = [];
  for (const draw of draws.toReversed()) {
    const { pull, own } = draw;
    const [next] = kept;
    if (own && next?.own && next.pull.pool === pull.pool) {
      kept[0] = { own, pull: { ...pull, count: pull.count + next.pull.count } };
    } else if (own || kept.some((later) => tangled(later.pull.kinds, pull.kinds))) kept.unshift(draw);
  }
  return kept;
}

/** The heaps of a pool, each with its slot in a state. */
function heapsIn({ kinds }: Pull, heaps: readonly Heap[]): (Heap & { slot: number })[] {
  return heaps.flatMap((heap, index) => (kinds.includes(heap.kinds[0]!) ? [{ ...heap, slot: index + 1 }] : []));
}

function afterDraw(
  before: readonly Outcome[],
  { pull, own }: Draw,
  heaps: readonly Heap[],
  budget: Budget,
): readonly Outcome[] {
  const inPool = heapsIn(pull, heaps);
  let outcomes = before;
  for (let drawn = 0; drawn < pull.count; drawn++) {
    const next = new Mixture(budget);
    for (const { state, weight } of outcomes) {
      const size = sumOf(inPool, ({ slot, count }) => count - state[slot]!);
      for (const { slot, count, value } of inPool) {
        const gone = state[slot]!;
        if (gone === count) continue;
        const after = state.with(slot, gone + 1);
        if (own) after[0] = tidy(after[0]! + value);
        next.add(after, (weight * (count - gone)) / size);
      }
    }
    outcomes = next.outcomes;
  }
  return outcomes;
}

/** Plays the draws out from states that start with the holder's total and the number gone from each heap. */
export function addTotalsAfter(
  draws: readonly Draw[],
  start: readonly Outcome[],
  heaps: readonly Heap[],
  totals: Map<number, number>,
  budget: Budget,
): void {
  const counting = drawsThatCount(draws);
  // After the last draw nobody asks what is left, so its total is enough.
  const last = counting.pop()?.pull;
  const inPool = last ? heapsIn(last, heaps) : [];
  const outcomes = counting.reduce((before, draw) => afterDraw(before, draw, heaps, budget), start);
  for (const alike of Map.groupBy(outcomes, ({ state }) => inPool.map(({ slot }) => state[slot]).join()).values()) {
    const left = inPool.map(({ slot, value, count }) => ({ value, count: count - alike[0]!.state[slot]! }));
    for (const [more, chance] of handTotals(left, last?.count ?? 0, budget)) {
      budget.spend(alike.length * 4);
      for (const { state, weight } of alike) {
        const total = tidy(state[0]! + more);
        totals.set(total, (totals.get(total) ?? 0) + weight * chance);
      }
    }
  }
}
