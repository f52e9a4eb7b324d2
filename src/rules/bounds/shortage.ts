import { TooCostly, type Budget } from '../budget.ts';
import type { Choice, Deck } from '../model.ts';
import { sumOf } from '../sum.ts';
import { heaviest, tellingOptions, type Selection } from './heaviest.ts';
import { isCrossed, type KindSet, type Need } from './needs.ts';

/*
 * Once choices are settled, the most that earlier draws can remove from a pool is a maximum flow from draws to
 * kinds. By the min-cut theorem, a draw is safe exactly when some part of its pool holds as many pieces as
 * everything that can reach that part takes. Unless an earlier pool crosses it, the whole pool is the only part
 * to try, and the worst choices are one assignment problem. Otherwise they are found by branch and bound.
 */

export interface Shortage {
  readonly need: Need;
  /** The part of the pool that comes nearest to covering the need. */
  readonly kinds: KindSet;
  readonly takes: number;
  readonly has: number;
  readonly missing: number;
  readonly worstChoice: Record<string, string>;
}

interface Demand {
  readonly takes: number;
  readonly selections: readonly Selection[];
}

export const piecesOf = (deck: Deck, kinds: KindSet): number => sumOf(kinds, (kind) => deck.get(kind) ?? 0);

/** Answers, for any deck, how far one need can fall short. What does not depend on the deck is worked out once. */
export class Gauge {
  readonly need: Need;
  readonly #choices: readonly Choice[];
  readonly #demands = new Map<KindSet, Demand | undefined>();
  #parts: KindSet[] | undefined;

  constructor(need: Need, choices: readonly Choice[]) {
    this.need = need;
    this.#choices = choices;
  }

  /** The shortage if the pool is taken as a whole: never less than the true one, and equal unless pools cross. */
  bound(deck: Deck): Shortage | undefined {
    const demand = this.#rootDemand(this.need.kinds);
    const shortage = demand && this.#shortageOf(deck, this.need.kinds, demand);
    return shortage && shortage.missing > 0 ? shortage : undefined;
  }

  /** The worst shortage over every legal choice and draw, if there is one. */
  worst(deck: Deck, budget: Budget): Shortage | undefined {
    const bound = this.bound(deck);
    if (!bound || !isCrossed(this.need)) return bound;
    return this.#search(deck, (this.#parts ??= this.#partsOfPool(budget)), budget);
  }

  #demand(kinds: KindSet, choices: readonly Choice[]): Demand | undefined {
    const selections = heaviest(choices, (pulls, choice) => this.need.byChoice(kinds, pulls, choice));
    return selections && { selections, takes: this.need.bySteps(kinds) + sumOf(selections, ({ weight }) => weight) };
  }

  #rootDemand(kinds: KindSet): Demand | undefined {
    return this.#demands.getOrInsertComputed(kinds, () => this.#demand(kinds, this.#choices));
  }

  #shortageOf(deck: Deck, kinds: KindSet, { takes, selections }: Demand): Shortage {
    const has = piecesOf(deck, kinds);
    const worstChoice = tellingOptions(this.#choices, selections);
    return { need: this.need, kinds, takes, has, missing: takes - has, worstChoice };
  }

  /** What is left of the pool without each combination of the earlier pools. */
  #partsOfPool(budget: Budget): KindSet[] {
    const parts = new Map([[[...this.need.kinds].join(), this.need.kinds]]);
    for (const pool of this.need.earlierPools) {
      for (const part of Array.from(parts.values())) {
        budget.spend(part.size + 10);
        const rest = [...part].filter((kind) => !pool.has(kind));
        if (rest.length > 0) parts.getOrInsertComputed(rest.join(), () => new Set(rest));
      }
    }
    return [...parts.values()];
  }

  #search(deck: Deck, parts: readonly KindSet[], budget: Budget): Shortage | undefined {
    const cost = sumOf(this.#choices, ({ options }) => sumOf(options, ({ alternatives }) => alternatives.length));
    const tried = new Set<string>();
    let worst: Shortage | undefined;

    /** The least shortage over the parts, each with its own worst choices: exact when no choice is open. */
    const ceiling = (choices: readonly Choice[]): { shortage: Shortage; demand: Demand } | undefined => {
      let least;
      for (const part of parts) {
        const atRoot = choices === this.#choices;
        budget.spend(part.size + 10 + (atRoot && this.#demands.has(part) ? choices.length : cost));
        const demand = atRoot ? this.#rootDemand(part) : this.#demand(part, choices);
        const shortage = demand && this.#shortageOf(deck, part, demand);
        if (!shortage || shortage.missing <= (worst?.missing ?? 0)) return undefined;
        if (!least || shortage.missing < least.shortage.missing) least = { shortage, demand };
      }
      return least;
    };

    const visit = (choices: readonly Choice[], open: number, made: readonly string[]): void => {
      const most = ceiling(choices);
      if (!most) return;
      const narrowed = most.demand.selections.map(({ option, pulls }, at) => narrow(choices[at]!, option, pulls));
      worst = ceiling(narrowed)?.shortage ?? worst;
      for (const { id, alternatives } of choices[open]?.options ?? []) {
        for (const pulls of alternatives) {
          if (most.shortage.missing <= (worst?.missing ?? 0)) return;
          budget.spend(parts.length + made.length);
          // Choosers who swap options without changing any weight lead to the same search.
          const weights = parts.map((part) => this.need.byChoice(part, pulls, open));
          const next = [...made, `${choices[open]!.list} ${id} ${weights.join()}`].sort();
          if (tried.has(next.join(';'))) continue;
          tried.add(next.join(';'));
          visit(choices.with(open, narrow(choices[open]!, id, pulls)), open + 1, next);
        }
      }
    };
    try {
      visit(this.#choices, 0, []);
    } catch (error) {
      // A shortage that was found is real, even if a worse one may exist.
      if (!(error instanceof TooCostly && worst)) throw error;
    }
    return worst;
  }
}

function narrow(choice: Choice, id: string, pulls: Selection['pulls']): Choice {
  return { ...choice, options: [{ id, alternatives: [pulls] }] };
}
