import { Random } from '../core/random.ts';
import type { Scalar } from '../data/located.ts';
import { setupRange } from './bounds/heaviest.ts';
import { chosenIn, narrowed, setupFor } from './model.ts';
import type { Choice, Pull, Rules, Settled, Setup, Step, Supply } from './model.ts';
import { sumOf } from './sum.ts';
import { takeOf, type Take } from './takes.ts';

export type PieceView = { id: string } & Record<string, Scalar>;

export interface SupplyView {
  id: string;
  total: number;
  reserve: number;
  setupMin: number;
  setupMax: number;
  kinds: Record<string, PieceView & { count: number }>;
  /** Every piece, in a fixed order that does not give its kind away. */
  pieces: PieceView[];
}

export interface StepView {
  id: string;
  role: string | null;
  /** Every player takes `takes`. */
  eachPlayer: boolean;
  /** The pile that the pieces go to. */
  into?: string;
  takes: Take[];
}

export interface ChoiceView {
  id: string;
  role: string | null;
  list: string;
  into?: string;
  chosen: string | null;
  options: Record<string, { id: string; alternatives: Take[][] }>;
}

/** The rules at one player count, as plain data for templates. */
export interface RulesView {
  players: number;
  roles: Record<string, boolean>;
  values: Record<string, number>;
  supplies: Record<string, SupplyView>;
  steps: Record<string, StepView>;
  choices: Record<string, ChoiceView>;
  /** All that is pulled before the shuffle, by the steps and by settled options that have no alternatives. */
  named: Take[];
}

const JITTER = 2 ** 20;

const byId = <Item extends { id: string }>(items: readonly Item[]): Record<string, Item> =>
  Object.fromEntries(items.map((item) => [item.id, item]));

/** Each piece lands at random within its own stretch of the order. A plain shuffle could put a rare kind on one page. */
function mixedPieces({ id: supply, kinds }: Supply): PieceView[] {
  const roll = new Random(supply).roll;
  return kinds
    .flatMap(({ id, count, properties }) =>
      Array.from({ length: count }, (_, index) => ({
        place: (index + roll(JITTER) / JITTER) / count,
        piece: { id, ...properties },
      })),
    )
    .sort((one, other) => one.place - other.place)
    .map(({ piece }) => piece);
}

function viewSupply(setup: Setup, supply: Supply): SupplyView {
  const { setupMin, setupMax } = setupRange(setup, supply.id);
  return {
    id: supply.id,
    total: sumOf(supply.kinds, ({ count }) => count),
    reserve: supply.reserve.total,
    setupMin,
    setupMax,
    kinds: byId(supply.kinds.map(({ id, count, properties }) => ({ id, count, ...properties }))),
    pieces: mixedPieces(supply),
  };
}

export function viewSteps(steps: readonly Step[]): Record<string, StepView> {
  return byId(
    steps.map(({ id, role, eachPlayer, into, pulls }) => ({
      id,
      role: eachPlayer ? null : role,
      eachPlayer,
      ...(into !== undefined && { into }),
      takes: pulls.map(takeOf),
    })),
  );
}

export function viewChoices(choices: readonly Choice[], settled: Settled): Record<string, ChoiceView> {
  return byId(
    choices.map(({ id, role, list, into, options }) => ({
      id,
      role,
      list,
      ...(into !== undefined && { into }),
      chosen: chosenIn(settled, id),
      options: byId(
        options.map((option) => ({
          id: option.id,
          alternatives: narrowed(option, settled, id).alternatives.map((pulls) => pulls.map(takeOf)),
        })),
      ),
    })),
  );
}

function namedTakes({ supplies, steps, choices }: Setup, settled: Settled): Take[] {
  const certain = ({ id, options }: Choice): readonly Pull[] =>
    chosenIn(settled, id) !== null && options[0]?.alternatives.length === 1 ? options[0].alternatives[0]! : [];
  const named = [...steps.flatMap(({ pulls }) => pulls), ...choices.flatMap(certain)].filter(({ pool }) => !pool);
  const order = supplies.flatMap(({ kinds }) => kinds.map(({ id }) => id));
  const rank = ({ piece }: Take): number => (piece === null ? order.length : order.indexOf(piece));
  return Map.groupBy(named, ({ kinds }) => kinds.join())
    .values()
    .map((alike) => takeOf({ ...alike[0]!, count: sumOf(alike, ({ count }) => count) }))
    .toArray()
    .sort((one, other) => rank(one) - rank(other));
}

export function viewRules(rules: Rules, players: number, settled: Settled = {}): RulesView {
  const setup = setupFor(rules, players, settled);
  return {
    players,
    roles: { ...setup.roles },
    values: { ...setup.values },
    supplies: byId(setup.supplies.map((supply) => viewSupply(setup, supply))),
    steps: viewSteps(setup.steps),
    choices: viewChoices(setupFor(rules, players).choices, settled),
    named: namedTakes(setup, settled),
  };
}
