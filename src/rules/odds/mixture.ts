import type { Budget } from '../budget.ts';

export interface Outcome {
  readonly state: readonly number[];
  weight: number;
}

/** So that 0.1 + 0.2 and 0.3 are one total. */
export const tidy = (total: number): number => (Number.isInteger(total) ? total : Number(total.toFixed(9)));

/** Several times quicker than a key of joined text. */
function hashOf(state: readonly number[]): number {
  let hash = 0;
  for (const value of state) hash = (Math.imul(hash, 0x01000193) + value * 1021) | 0;
  return hash & 0x3fffffff;
}

/** Lists of numbers with their weights. Equal lists merge, which is what keeps the odds affordable. */
export class Mixture {
  readonly outcomes: Outcome[] = [];
  readonly #byHash = new Map<number, Outcome>();
  readonly #budget: Budget;

  constructor(budget: Budget, certain?: readonly number[]) {
    this.#budget = budget;
    if (certain) this.add(certain, 1);
  }

  add(state: readonly number[], weight: number): void {
    for (let hash = hashOf(state); ; hash++) {
      this.#budget.spend(state.length + 8);
      const found = this.#byHash.get(hash);
      if (!found) {
        this.outcomes.push(this.#byHash.getOrInsert(hash, { state, weight }));
        return;
      }
      if (found.state.every((value, index) => value === state[index])) {
        found.weight += weight;
        return;
      }
    }
  }

  /** Adds every state of `one` plus every state of `other`, as for independent events. */
  addSums(one: Mixture, other: Mixture, scale = 1): this {
    for (const more of other.outcomes) {
      const isZero = more.state.every((value) => value === 0);
      for (const { state, weight } of one.outcomes) {
        const sum = isZero ? state : state.map((value, index) => tidy(value + more.state[index]!));
        this.add(sum, weight * more.weight * scale);
      }
    }
    return this;
  }

  plus(other: Mixture): Mixture {
    return new Mixture(this.#budget).addSums(this, other);
  }
}
