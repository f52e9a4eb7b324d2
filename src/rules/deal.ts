import type { Report } from '../core/diagnostics/report.ts';
import { type Roll, Random } from '../core/random.ts';
import { checkRules } from './check.ts';
import { deckOf, possiblePulls, setupFor } from './model.ts';
import type { Choice, Option, Pull, Rules, Settled, Setup, Taker } from './model.ts';
import { sumOf } from './sum.ts';

/** What one step or choice gave to one taker. */
export interface Hand {
  /** The step, or the list of options. */
  id: string;
  role: string | null;
  apart: boolean;
  /** The pile that the pieces went to. Those that were dealt from it are in other hands too. */
  into?: string;
  option: string | null;
  /** The roles that may look at its secret pieces. */
  seenBy: string[];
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
  /** For each supply that is secret or drawn from blind: what is left to draw in play, from the top. */
  drawOrder: Record<string, string[]>;
  /** What is left of each pile, from the top. */
  piles: Record<string, string[]>;
  /** The supplies whose pieces lie face down. */
  secret: string[];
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

function shuffled(pieces: readonly string[], roll: Roll): string[] {
  const mixed = [...pieces];
  for (let last = mixed.length - 1; last > 0; last--) {
    const other = roll(last + 1);
    [mixed[last], mixed[other]] = [mixed[other]!, mixed[last]!];
  }
  return mixed;
}

/** Whoever shares the pieces out knows who got which. */
function sharedOut(hand: Hand, receivers: readonly string[], unseen: boolean, roll: Roll): Hand[] {
  const pieces = shuffled(hand.pieces, roll);
  return receivers.map((role, place) => ({
    ...hand,
    role,
    seenBy: unseen ? [] : [...new Set([role, ...hand.seenBy])],
    pieces: pieces.filter((_, index) => index % receivers.length === place),
  }));
}

/** Play draws on the pool that the reserve names, which is the whole supply unless the rules say otherwise. */
function drawOrderOf(setup: Setup, left: ReadonlyMap<string, number>, roll: Roll): Deal['drawOrder'] {
  const drawnBlind = new Set(possiblePulls(setup).flatMap(({ supply, pool }) => (pool === null ? [] : supply)));
  const piles = setup.supplies.filter(({ id, secret }) => secret || drawnBlind.has(id));
  const piecesOf = (kind: string): string[] => Array.from({ length: left.get(kind)! }, () => kind);
  return Object.fromEntries(piles.map(({ id, reserve }) => [id, shuffled(reserve.pool.kinds.flatMap(piecesOf), roll)]));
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
  const setup = setupFor(rules, players, settled);
  const { supplies, steps, choices } = setup;
  const roll = new Random(seed).roll;
  const chosen = chooseOptions(choices, roll);
  const handOf = ({ role, apart, into }: Taker, id: string, option: string | null, unseen = false): Hand => ({
    id,
    role,
    apart,
    ...(into !== undefined && { into }),
    option,
    seenBy: role === null || unseen ? [] : [role],
    pieces: [],
  });
  const orders: { hand: Hand; pulls: readonly Pull[] }[] = [
    ...steps.map((step) => ({ hand: handOf(step, step.id, null, step.unseen), pulls: step.pulls })),
    ...choices.map((choice) => {
      const { id, alternatives } = chosen.get(choice)!;
      return { hand: handOf(choice, choice.list, id), pulls: anyOf(alternatives, roll) };
    }),
  ];

  const left = new Map(supplies.flatMap((supply) => [...deckOf(supply)]));
  for (const blind of [false, true]) {
    for (const { hand, pulls } of orders) {
      for (const { count, kinds } of pulls.filter(({ pool, fromPile }) => !fromPile && (pool !== null) === blind)) {
        for (let taken = 0; taken < count; taken++) {
          const kind = blind ? drawBlind(kinds, left, roll) : anyOf(kinds, roll);
          left.set(kind, left.get(kind)! - 1);
          hand.pieces.push(kind);
        }
      }
    }
  }
  // A pile is complete by the first draw from it.
  const piles = new Map<string, string[]>();
  const pile = (id: string): string[] =>
    piles.getOrInsertComputed(id, () =>
      shuffled(
        orders.flatMap(({ hand }) => (hand.into === id ? hand.pieces : [])),
        roll,
      ),
    );
  for (const { hand, pulls } of orders)
    for (const { supply, count, fromPile } of pulls) if (fromPile) hand.pieces.push(...pile(supply).splice(0, count));
  return {
    players,
    seed,
    choices: Object.fromEntries(choices.map((choice) => [choice.id, chosen.get(choice)!.id])),
    hands: orders.flatMap(({ hand }, index) => {
      const step = steps[index];
      return step?.to.length ? sharedOut(hand, step.to, step.unseen, roll) : hand;
    }),
    left: Object.fromEntries(
      supplies.map(({ id, kinds }) => [id, Object.fromEntries(kinds.map((kind) => [kind.id, left.get(kind.id)!]))]),
    ),
    drawOrder: drawOrderOf(setup, left, roll),
    piles: Object.fromEntries(setup.piles.map(({ id }) => [id, pile(id)])),
    secret: supplies.filter(({ secret }) => secret).map(({ id }) => id),
  };
}
