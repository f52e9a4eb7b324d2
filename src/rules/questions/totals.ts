import type { Budget } from '../budget.ts';
import { hitChances } from '../odds/hypergeometric.ts';
import { tidy } from '../odds/mixture.ts';
import { sumOf } from '../sum.ts';
import type { Tally } from './tallies.ts';

/** Pieces that add the same to every tally. */
export interface Heap {
  readonly adds: readonly number[];
  readonly count: number;
}

interface State {
  /** One for each tally. */
  readonly totals: readonly number[];
  /** By the number still to draw, the chance of having come to these totals. */
  chances: number[] | undefined;
  /** The totals with one more piece of the heap in hand. */
  after: State | undefined;
}

/** What it costs to look totals up, for each tally, in steps of one multiplication. */
const LOOK_UP = 40;

/** Every set of totals that a hand can have. It goes heap by heap, so no hand is listed. */
export function totalsOfHands(
  heaps: readonly Heap[],
  tallies: readonly Tally[],
  drawn: number,
  budget: Budget,
): { totals: readonly number[]; chance: number }[] {
  // A total that can fall again must be followed all the way.
  const ceilings = tallies.map(({ ceiling }, at) => (heaps.some(({ adds }) => adds[at]! < 0) ? Infinity : ceiling));
  const zeros = Array.from({ length: drawn + 1 }, () => 0);
  const known = new Map<string, State>();
  const stateOf = (totals: readonly number[]): State => {
    budget.spend(LOOK_UP * (totals.length + 1));
    return known.getOrInsertComputed(totals.join(), () => ({ totals, chances: undefined, after: undefined }));
  };
  stateOf(tallies.map(({ start }) => start)).chances = zeros.with(drawn, 1);

  let later = sumOf(heaps, ({ count }) => count);
  for (const { adds, count } of heaps) {
    later -= count;
    const reached = [...known.values()].flatMap((state) => {
      const { chances } = state;
      state.chances = state.after = undefined;
      return chances ? { state, chances } : [];
    });
    budget.spend(known.size * (drawn + LOOK_UP));
    const odds: ReturnType<typeof hitChances>[] = [];
    for (const { state, chances } of reached)
      for (let left = 0; left <= drawn; left++) {
        if (chances[left] === 0) continue;
        const { fewest, chances: ofHits } = (odds[left] ??= hitChances(count, later, left));
        budget.spend(2 * (fewest + ofHits.length));
        for (let hits = 0, next = state; ; hits++) {
          if (hits >= fewest) (next.chances ??= zeros.slice())[left - hits]! += chances[left]! * ofHits[hits - fewest]!;
          if (hits + 1 === fewest + ofHits.length) break;
          next = next.after ??= stateOf(
            next.totals.map((total, at) => Math.min(ceilings[at]!, tidy(total + adds[at]!))),
          );
        }
      }
  }
  return [...known.values()].flatMap(({ totals, chances }) => (chances ? { totals, chance: chances[0]! } : []));
}
