import type { Budget } from '../budget.ts';
import { asCondition, evaluateTerm, type Scope, type Stack } from '../expression/evaluate.ts';
import { Fault } from '../expression/fault.ts';
import type { Term } from '../expression/parse.ts';
import { tidy } from '../odds/mixture.ts';
import { sumOf } from '../sum.ts';
import { everyTerm, splitTallies, type Tally } from './tallies.ts';
import { totalsOfHands } from './totals.ts';

const STEPS_OF_A_TERM = 20;

function addedBy(properties: Scope, { term, start }: Tally, scope: Scope): number {
  try {
    return tidy((evaluateTerm(term, scope, [{ count: 1, properties }]) as number) - start);
  } catch (error) {
    if (!(error instanceof Fault) || error.message.startsWith('unknown name')) throw error;
    const hint = `${error.hint}, or leave such pieces out, as in sum(cost == 'X' ? 0 : cost)`;
    throw new Fault(
      `${error.message} (at "${String(properties['id'])}")`,
      error.message.includes('needs a number') ? hint : error.hint,
    );
  }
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
      adds: tallies.map((tally) => addedBy(properties, tally, scope)),
    }));
  const heaps = [...Map.groupBy(pieces, ({ adds }) => adds.join()).values()]
    .map((alike) => ({ adds: alike[0]!.adds, count: sumOf(alike, ({ count }) => count) }))
    .sort((one, other) => one.count - other.count);
  const hands = totalsOfHands(heaps, tallies, drawn, budget);
  budget.spend(hands.length * everyTerm(condition).length * STEPS_OF_A_TERM);
  const met = hands.filter(({ totals }) => asCondition(test(totals)));
  return met.length === hands.length
    ? 1
    : Math.min(
        1,
        sumOf(met, ({ chance }) => chance),
      );
}
