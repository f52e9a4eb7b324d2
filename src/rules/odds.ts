import type { Report } from '../core/diagnostics/report.ts';
import { Budget, ifAffordable } from './budget.ts';
import { checkRules } from './check.ts';
import { possiblePulls, setupFor, type Rules, type Settled, type Setup, type Supply, type Taker } from './model.ts';
import { casesOf } from './odds/piles.ts';
import { totalsOf } from './odds/totals.ts';
import { sumOf } from './sum.ts';
import { playersInWords } from './words.ts';

const ODDS_STEPS = 50_000_000;

/** The distribution of the total `value` that one holder starts with from one supply. */
export interface Odds {
  /** A role or a numbered player; in a game with neither, a step or a choice. */
  holder: string;
  supply: string;
  mean: number;
  /** In rising order of total. */
  totals: { total: number; chance: number }[];
}

function holdersOf(setup: Setup, supply: Supply): Map<string, (taker: Taker) => boolean> {
  const piles = setup.piles.filter(({ supplies }) => supplies.includes(supply.id));
  const sources = new Set([supply, ...piles].map(({ id }) => id));
  const takers = [...setup.steps, ...setup.choices].filter((taker) => {
    const pulls = 'pulls' in taker ? taker.pulls : possiblePulls({ steps: [], choices: [taker] });
    return !taker.apart && pulls.some((pull) => sources.has(pull.supply));
  });
  const withRoles = takers.filter(({ role }) => role !== null);
  const groups = Map.groupBy<string, Taker>(withRoles.length > 0 ? withRoles : takers, ({ role, id }) => role ?? id);
  return new Map(groups.entries().map(([holder, own]) => [holder, (taker) => own.includes(taker)]));
}

/** Holders with equal keys have equal odds: where no pools overlap, the order of the draws plays no part. */
function likenessOf(setup: Setup, supply: Supply, holder: string, owns: (taker: Taker) => boolean): string {
  const drawn = new Set(possiblePulls(setup).flatMap(({ pool, kinds }) => (pool === null ? [] : [kinds.join()])));
  const kinds = [...drawn]
    .flatMap((pool) => pool.split(','))
    .filter((kind) => supply.kinds.some(({ id }) => id === kind));
  if (new Set(kinds).size < kinds.length) return holder;
  const choices = setup.choices.filter(owns).map(({ list, options }) => [list, options]);
  return JSON.stringify([setup.steps.filter(owns).map(({ pulls }) => pulls), choices]);
}

function mixedTotals(
  setup: Setup,
  supply: Supply,
  owns: (taker: Taker) => boolean,
  budget: Budget,
): Map<number, number> {
  const totals = new Map<number, number>();
  for (const each of casesOf(setup, owns, budget))
    for (const [total, chance] of totalsOf(each.setup, supply, each.owns, budget))
      totals.set(total, (totals.get(total) ?? 0) + chance * each.chance);
  return totals;
}

function supplyOdds(setup: Setup, supply: Supply, budget: Budget): Odds[] {
  const known = new Map<string, Map<number, number>>();
  return [...holdersOf(setup, supply)].map(([holder, owns]) => {
    const chances = known.getOrInsertComputed(likenessOf(setup, supply, holder, owns), () =>
      mixedTotals(setup, supply, owns, budget),
    );
    const totals = [...chances].map(([total, chance]) => ({ total, chance })).sort((a, b) => a.total - b.total);
    return { holder, supply: supply.id, mean: sumOf(totals, ({ total, chance }) => total * chance), totals };
  });
}

/** The exact odds of what `dealFor` deals, or nothing after reporting a failed check or too high a cost. */
export function oddsFor(rules: Rules, players: number, report: Report, settled: Settled = {}): Odds[] | undefined {
  if (!checkRules(rules, players, report, settled)) return undefined;
  const setup = setupFor(rules, players, settled);
  const valued = setup.supplies.filter(({ kinds }) =>
    kinds.some(({ properties }) => typeof properties.value === 'number'),
  );
  if (valued.length === 0 && setup.supplies[0]) {
    report.warning({
      message: 'there are no odds to show, since no kind has a value',
      hint: 'give the kinds that count a number, such as "value: 1"',
      at: setup.supplies[0].at,
    });
  }
  const budget = new Budget(ODDS_STEPS);
  const odds: Odds[] = [];
  for (const supply of valued) {
    const found = ifAffordable(() => supplyOdds(setup, supply, budget));
    if (!found) {
      report.error({
        message: `exact odds of "${supply.id}" for ${playersInWords(players)} are past the limit on work`,
        hint: 'settle choices with --choose, or use fewer different values, overlapping pools or draws',
        at: supply.at,
      });
      return undefined;
    }
    odds.push(...found);
  }
  return odds;
}
