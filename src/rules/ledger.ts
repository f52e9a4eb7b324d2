import { setupRange, type SetupRange } from './bounds/heaviest.ts';
import { leastDecks, type LeastDeck } from './bounds/least-deck.ts';
import { pileRange, type PileRange } from './bounds/piles.ts';
import { deckOf, setupFor, type Rules, type Settled, type Setup, type Supply } from './model.ts';
import { sumOf } from './sum.ts';
import { viewChoices, viewSteps, type ChoiceView, type StepView } from './view.ts';

export interface SupplyLedger extends SetupRange {
  id: string;
  deckSize: number;
  counts: Record<string, number>;
  /** Negative where set-up takes more than there is. */
  leftMin: number;
  leftMax: number;
  reserve: { total: number; pool: string; parts: Record<string, number> };
  least: LeastDeck;
  leastWithReserve: LeastDeck;
}

/** Who takes what at one player count. The figures at the top count all supplies together. */
export interface Ledger extends SetupRange {
  players: number;
  deckSize: number;
  roles: Record<string, boolean>;
  values: Record<string, number>;
  steps: Record<string, StepView>;
  choices: Record<string, ChoiceView>;
  supplies: Record<string, SupplyLedger>;
  piles: Record<string, PileRange>;
}

function supplyLedger(setup: Setup, supply: Supply): SupplyLedger {
  const range = setupRange(setup, supply.id);
  const deckSize = sumOf(supply.kinds, ({ count }) => count);
  const { total, pool, parts } = supply.reserve;
  return {
    id: supply.id,
    deckSize,
    counts: Object.fromEntries(deckOf(supply)),
    ...range,
    leftMin: deckSize - range.setupMax,
    leftMax: deckSize - range.setupMin,
    reserve: { total, pool: pool.id, parts: { ...parts } },
    ...leastDecks(setup, supply),
  };
}

export function ledgerFor(rules: Rules, players: number, settled: Settled = {}): Ledger {
  const setup = setupFor(rules, players, settled);
  const supplies = setup.supplies.map((supply) => supplyLedger(setup, supply));
  return {
    players,
    deckSize: sumOf(supplies, ({ deckSize }) => deckSize),
    ...setupRange(setup),
    roles: { ...setup.roles },
    values: { ...setup.values },
    steps: viewSteps(setup.steps),
    choices: viewChoices(setupFor(rules, players).choices, settled),
    supplies: Object.fromEntries(supplies.map((supply) => [supply.id, supply])),
    piles: Object.fromEntries(setup.piles.map(({ id }) => [id, pileRange(setup, id)])),
  };
}
