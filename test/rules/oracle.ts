// Plays out every legal set-up, piece by piece. It shares no code and no theory with src/rules.
import { KINDS } from './random-games.ts';

/** Every legal set of choices, as the takes in their order, with its chance. `first` fixes the first chooser's option. */
export function scenarios(game, first) {
  let found = [{ picks: [] }];
  for (const list of game.lists) {
    for (const role of list.by) {
      found = found.flatMap(({ picks }) =>
        list.options
          .map((_, option) => ({ list, role, option }))
          .filter(({ option }) => option !== list.withheld)
          .filter(({ option }) => first === undefined || picks.length > 0 || option === first)
          .filter(
            ({ option }) => !list.mustDiffer || !picks.some((pick) => pick.list === list && pick.option === option),
          )
          .map((pick) => ({ picks: [...picks, pick] })),
      );
    }
  }
  const fromSteps = game.steps.flatMap(({ role, into, takes }) => takes.map((take) => ({ ...take, role, into })));
  return found.flatMap(({ picks }) =>
    picks.reduce(
      (partial, { list, role, option }) =>
        partial.flatMap(({ takes, chance }) =>
          list.options[option].map((alternative) => ({
            takes: [
              ...takes,
              ...alternative.map((take) => ({ ...take, into: list.into, role: list.apart ? null : role })),
            ],
            chance: chance / list.options[option].length,
          })),
        ),
      [{ takes: fromSteps, chance: 1 / found.length }],
    ),
  );
}

/** The decks that can be left, with a role's total and its chance; or nothing if some piece can be missing. */
function playOut(game, deck, takes, role) {
  // `left` counts the kinds in the supply, and then in each pile.
  const placeOf = (pile, kind) => KINDS.length * (pile === undefined ? 0 : pile + 1) + KINDS.indexOf(kind);
  const empty = takes.some(({ into, pile }) => (into ?? pile) !== undefined) ? Array(2 * KINDS.length).fill(0) : [];
  let states = [{ left: [...deck, ...empty], total: 0, chance: 1 }];
  for (const take of ['kinds', 'pool', 'pile'].flatMap((from) => takes.filter((each) => from in each))) {
    const indexes = (take.kinds ?? game.pools[take.pool] ?? KINDS).map((kind) => placeOf(take.pile, kind));
    for (let piece = 0; piece < take.count; piece++) {
      const next = new Map();
      for (const { left, total, chance } of states) {
        const available = indexes.reduce((sum, at) => sum + left[at], 0);
        if (take.kinds ? indexes.some((at) => left[at] === 0) : available === 0) return undefined;
        for (const at of indexes.filter((index) => left[index] > 0)) {
          const state = { left: left.with(at, left[at] - 1), total };
          if (take.into !== undefined) state.left[placeOf(take.into, KINDS[at % KINDS.length])]++;
          else if (take.role === role) state.total += game.values[at % KINDS.length];
          const entry = next.getOrInsert(`${state.left.join()} ${state.total}`, { ...state, chance: 0 });
          entry.chance += chance * (take.kinds ? 1 / indexes.length : left[at] / available);
        }
      }
      states = [...next.values()];
    }
  }
  return states;
}

export function neverShort(game, deck, { withReserve = false, first } = {}) {
  const after = withReserve ? [game.reserve] : [];
  return scenarios(game, first).every(({ takes }) => playOut(game, deck, [...takes, ...after], 'nobody'));
}

export function totalChances(game, role, first) {
  const totals = new Map();
  for (const scenario of scenarios(game, first)) {
    for (const { total, chance } of playOut(game, game.deck, scenario.takes, role)) {
      totals.set(total, (totals.get(total) ?? 0) + chance * scenario.chance);
    }
  }
  return totals;
}

/** Every deck of this size that has at least `floor` of each kind. */
export function decksOfSize(size, floor) {
  const [least, ...rest] = floor;
  if (rest.length === 0) return size >= least ? [[size]] : [];
  return Array.from({ length: Math.max(0, size - least + 1) }, (_, extra) => least + extra).flatMap((count) =>
    decksOfSize(size - count, rest).map((deck) => [count, ...deck]),
  );
}

/** The share of all hands, listed one by one, that pass a test. */
export function handChance(deck, size, holds) {
  const handsOf = (cards, wanted) =>
    wanted === 0
      ? [[]]
      : cards.flatMap((card, at) => handsOf(cards.slice(at + 1), wanted - 1).map((hand) => [card, ...hand]));
  const hands = handsOf(deck, size);
  return hands.filter(holds).length / hands.length;
}
