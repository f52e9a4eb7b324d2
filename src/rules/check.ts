import type { Problem, Report } from '../core/diagnostics/report.ts';
import { reserveNeeds, setupNeeds, type Need } from './bounds/needs.ts';
import { pileRange } from './bounds/piles.ts';
import { Gauge, type Shortage } from './bounds/shortage.ts';
import { Budget, ifAffordable } from './budget.ts';
import { deckOf, scopeOf, setupFor, type Pile, type Rules, type Settled, type Setup, type Supply } from './model.ts';
import { pileShortage, ShortageWords } from './shortage-words.ts';
import { stacksOf } from './stacks.ts';
import { playersInWords } from './words.ts';

const SEARCH_STEPS = 1_000_000;

interface Findings {
  /** The worst shortage of each named kind and each pool. */
  readonly certain: Shortage[];
  /** Bounds on those that were too costly to settle. */
  readonly possible: Shortage[];
}

function worstOfEach(shortages: readonly Shortage[]): Shortage[] {
  return Map.groupBy(shortages, ({ need }) => [...need.kinds].join())
    .values()
    .map((alike) => alike.reduce((worst, next) => (next.missing > worst.missing ? next : worst)))
    .toArray();
}

function findShortages(needs: readonly Need[], setup: Setup, supply: Supply): Findings {
  const deck = deckOf(supply);
  const gauges = needs.map((need) => new Gauge(need, setup.choices)).filter((gauge) => gauge.bound(deck));
  const certain: Shortage[] = [];
  const possible: Shortage[] = [];
  for (const gauge of gauges) {
    const budget = new Budget(SEARCH_STEPS / gauges.length);
    const found = ifAffordable(() => ({ shortage: gauge.worst(deck, budget) }));
    if (!found) possible.push(gauge.bound(deck)!);
    else if (found.shortage) certain.push(found.shortage);
  }
  return { certain: worstOfEach(certain), possible: certain.length > 0 ? [] : worstOfEach(possible) };
}

function checkSupply(setup: Setup, supply: Supply, report: Report): boolean {
  const words = new ShortageWords(setup, supply);
  const inSetup = findShortages(setupNeeds(setup, supply), setup, supply);
  const inPlay = findShortages(reserveNeeds(setup, supply), setup, supply);
  const draws = inSetup.certain.filter(({ need }) => need.pool !== null).length;
  const errors = [
    ...inSetup.certain.map((shortage) => words.inSetup(shortage, inPlay.certain[0], draws === 1)),
    ...inSetup.possible.map((bound) => words.undecided(bound)),
  ];
  for (const problem of errors) report.error(problem);
  if (errors.length > 0) return false;
  for (const shortage of inPlay.certain) report.warning(words.inPlay(shortage));
  for (const bound of inPlay.possible) report.warning(words.undecided(bound));
  return true;
}

function checkPile(setup: Setup, pile: Pile, report: Report): boolean {
  const range = pileRange(setup, pile.id);
  if (range.leftMin < 0) report.error(pileShortage(pile, range, setup.players));
  return range.leftMin >= 0;
}

function checkAssertions(setup: Setup, report: Report): boolean {
  const { players, supplies, assertions } = setup;
  const stacks = stacksOf(supplies);
  const results = assertions.map(({ condition, message, hint }) => {
    const holds = condition.test(scopeOf(setup), report, stacks);
    const problem: Problem = {
      message: `${message} (${playersInWords(players)})`,
      hint: hint ?? 'change the counts or values until this condition holds',
      at: condition.at,
    };
    if (holds === false) report.error(problem);
    return holds;
  });
  return results.every(Boolean);
}

/** Reports each way in which a legal set-up can fail at this player count, and says whether there is none. */
export function checkRules(rules: Rules, players: number, report: Report, settled: Settled = {}): boolean {
  const setup = setupFor(rules, players, settled);
  const covered = [
    ...setup.supplies.map((supply) => checkSupply(setup, supply, report)),
    ...setup.piles.map((pile) => checkPile(setup, pile, report)),
  ];
  return checkAssertions(setup, report) && covered.every(Boolean);
}
