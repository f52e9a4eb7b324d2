import type { Report } from '../core/diagnostics/report.ts';
import { type Roll, Random } from '../core/random.ts';
import { checkRules } from './check.ts';
import { deckOf, setupFor } from './model.ts';
import type { Choice, Option, Pull, Rules, Settled, Taker } from './model.ts';
import { sumOf } from './sum.ts';

/** What one step or choice gave to one taker. */
export interface Hand {
  /** The step, or the list of options. */
  id: string;
  role: string | null;
  apart: boolean;
  option: string | null;
  /** Kind ids, named pieces first and then in the order drawn. */
  pieces: string[];
}

export interface Deal {
  players: number;
  seed: string;
  choices: Record<string, string>;
  hands: Hand[];
  /** Counts by supply and kind. */
  left: Record<string, Record<string, number>>;
}

const anyOf = <Item>(items: readonly Item[], roll: Roll): Item => items[roll(items.length)]!;

/** Every legal set of options is equally likely, since all who are not settled have the same ones to choose from. */
function chooseOptions(choices: readonly Choice[], roll: Roll): Map<Choice, Option> {
  const chosen = new Map<Choice, Option>();
  for (const choice of choices.toSorted((one, other) => one.options.length - other.options.length)) {
    const taken = new Set(chosen.entries().flatMap(([{ list }, { id }]) => (list === choice.list ? [id] : [])));
    const free = choice.options.filter(({ id }) => !choice.mustDiffer || !taken.has(id));
    chosen.set(choice, anyOf(free, roll));
  }
  return chosen;
}

function drawBlind(kinds: readonly string[], left: ReadonlyMap<string, number>, roll: Roll): string {
  let place = roll(sumOf(kinds, (kind) => left.get(kind)!));
  return kinds.find((kind) => (place -= left.get(kind)!) < 0)!;
}

/** A legal deal that the seed fixes, or nothing if the rules fail their check. Open choices are made at random. */
export function dealFor(
  rules: Rules,
  players: number,
  seed: string,
  report: Report,
  settled: Settled = {},
): Deal | undefined {
  if (!checkRules(rules, players, report, settled)) return undefined;
  const { supplies, steps, choices } = setupFor(rules, players, settled);
  const roll = new Random(seed).roll;
  const chosen = chooseOptions(choices, roll);
  const handOf = ({ role, apart }: Taker, id: string, option: string | null): Hand => ({
    id,
    role,
    apart,
    option,
    pieces: [],
  });
  const orders: { hand: Hand; pulls: readonly Pull[] }[] = [
    ...steps.map((step) => ({ hand: handOf(step, step.id, null), pulls: step.pulls })),
    ...choices.map((choice) => {
      const { id, alternatives } = chosen.get(choice)!;
      return { hand: handOf(choice, choice.list, id), pulls: anyOf(alternatives, roll) };
    }),
  ];

  const left = new Map(supplies.flatMap((supply) => [...deckOf(supply)]));
  for (const blind of [false, true]) {
    for (const { hand, pulls } of orders) {
      for (const { count, kinds } of pulls.filter(({ pool }) => (pool !== null) === blind)) {
        for (let taken = 0; taken < count; taken++) {
          const kind = blind ? drawBlind(kinds, left, roll) : anyOf(kinds, roll);
          left.set(kind, left.get(kind)! - 1);
          hand.pieces.push(kind);
        }
      }
    }
  }
  return {
    players,
    seed,
    choices: Object.fromEntries(choices.map((choice) => [choice.id, chosen.get(choice)!.id])),
    hands: orders.map(({ hand }) => hand),
    left: Object.fromEntries(
      supplies.map(({ id, kinds }) => [id, Object.fromEntries(kinds.map((kind) => [kind.id, left.get(kind.id)!]))]),
    ),
  };
}
