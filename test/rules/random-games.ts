import * as fc from 'fast-check';
import { stringify } from 'yaml';
import { load } from './load-text.ts';

export const PLAYERS = 3;
export const KINDS = ['a', 'b', 'c', 'd'];
const ROLES = ['north', 'south', 'east'];

const someKinds = fc.subarray(KINDS, { minLength: 1 });

/** Small games as plain data, which the oracle reads without the module under test. */
export function games({ mostOfAKind = 5, leastOfAKind = 0 } = {}) {
  const take = fc.oneof(
    fc.record({ kinds: fc.subarray(KINDS, { minLength: 1, maxLength: 2 }), count: fc.constantFrom(1, 1, 1, 2) }),
    { weight: 2, arbitrary: fc.record({ pool: fc.nat(2), count: fc.constantFrom(1, 1, 2, 3) }) },
  );
  const takes = fc.uniqueArray(take, { maxLength: 2, selector: keyOf });
  const options = fc.array(fc.oneof({ weight: 3, arbitrary: fc.tuple(takes) }, fc.tuple(takes, takes)), {
    minLength: 1,
    maxLength: 3,
  });
  const list = fc
    .record({
      by: fc.shuffledSubarray(ROLES, { minLength: 1 }),
      mustDiffer: fc.boolean(),
      apart: fc.boolean(),
      options,
    })
    .map((drawn) => ({ ...drawn, by: drawn.by.slice(0, drawn.mustDiffer ? drawn.options.length : 2) }));
  const count = fc.integer({ min: leastOfAKind, max: mostOfAKind });
  return fc.record({
    deck: fc.tuple(count, count, count, count),
    values: fc.tuple(fc.nat(2), fc.nat(2), fc.nat(3), fc.integer({ min: -1, max: 3 })),
    pools: fc.tuple(someKinds, someKinds, someKinds),
    steps: fc.array(fc.record({ role: fc.constantFrom(...ROLES), takes }), { maxLength: 3 }),
    lists: fc.array(list, { maxLength: 2 }).filter((lists) => lists.flatMap(({ by }) => by).length <= 3),
    reserve: fc.record({ pool: fc.nat(2), count: fc.nat(3) }),
  });
}

/** Games in which rival choosers draw from pools that overlap in part: the case that needs a search. */
export function crossedGames() {
  const draw = fc.record({ pool: fc.nat(2), count: fc.integer({ min: 1, max: 3 }) });
  const pull = fc.record({ kinds: fc.subarray(KINDS, { minLength: 1, maxLength: 1 }), count: fc.constantFrom(1, 2) });
  const option = fc.tuple(fc.oneof(fc.tuple(draw), fc.tuple(pull), fc.tuple(pull, draw)));
  const options = fc.array(option, { minLength: 3, maxLength: 4 });
  const pools = fc.constantFrom(['ab', 'bc', 'cd'], ['ab', 'bc', 'ac'], ['abc', 'cd', 'ad'], ['abc', 'bcd', 'ab']);
  return fc.tuple(games(), pools, options, fc.boolean()).map(([game, letters, drawn, mustDiffer]) => ({
    ...game,
    pools: letters.map((pool) => pool.split('')),
    steps: game.steps.slice(0, 1),
    lists: [{ by: ROLES, mustDiffer, apart: false, options: drawn }],
  }));
}

/** Games in which steps and a choice fill a pile, a step may fill a second from it, and steps and a choice deal them. */
export function piledGames() {
  const count = fc.constantFrom(1, 1, 2);
  const role = fc.constantFrom(...ROLES);
  const fromSupply = fc.oneof(
    fc.record({ kinds: fc.subarray(KINDS, { minLength: 1, maxLength: 2 }), count }),
    fc.record({ pool: fc.nat(2), count }),
  );
  const fromPile = fc.record({ pile: fc.constantFrom(0, 0, 0, 1), count });
  const takes = (take, minLength) => fc.uniqueArray(take, { minLength, maxLength: 2, selector: keyOf });
  const list = (take, into) =>
    fc.array(
      fc.record({
        by: fc.shuffledSubarray(ROLES, { minLength: 1, maxLength: 2 }),
        mustDiffer: fc.boolean(),
        into: fc.constant(into),
        withheld: fc.constantFrom(undefined, 2),
        options: fc.array(fc.array(takes(take, 0), { minLength: 1, maxLength: 2 }), { minLength: 3, maxLength: 3 }),
      }),
      { maxLength: 1 },
    );
  const steps = (take, into, maxLength) =>
    fc.array(fc.record({ role, into: fc.constant(into), takes: takes(take, 1) }), { minLength: 1, maxLength });
  const mixed = fc.oneof(fromPile, fromSupply);
  return fc
    .tuple(
      games({ leastOfAKind: 4, mostOfAKind: 7 }),
      steps(fromSupply, 0, 2),
      count,
      steps(mixed, undefined, 2),
      fc.oneof(list(fromSupply, 0), list(mixed)),
    )
    .map(([game, fillers, moved, dealers, lists]) => ({
      ...game,
      steps: [...fillers, { role: 'east', into: 1, takes: [{ pile: 0, count: moved }] }, ...dealers],
      lists,
    }));
}

const pileName = (pile) => (pile === undefined ? undefined : `pile${pile}`);

function keyOf(take) {
  if ('pile' in take) return `random ${pileName(take.pile)}`;
  return take.kinds ? take.kinds.join(' or ') : `random pool${take.pool}`;
}

const named = (prefix, items, write) => Object.fromEntries(items.map((item, index) => [prefix + index, write(item)]));
const takeMap = (takes) => Object.fromEntries(takes.map((take) => [keyOf(take), take.count]));

export function rulesOf(game) {
  const supply = {
    kinds: Object.fromEntries(KINDS.map((kind, at) => [kind, { count: game.deck[at], value: game.values[at] }])),
    pools: named('pool', game.pools, (kinds) => [...kinds]),
    reserve: { from: `pool${game.reserve.pool}`, parts: { play: game.reserve.count } },
  };
  const file = {
    roles: Object.fromEntries(ROLES.map((role) => [role, 'all'])),
    supplies: { bits: supply },
    steps: named('step', game.steps, ({ role, into, takes }) => ({ role, into: pileName(into), take: takeMap(takes) })),
    choices: named('list', game.lists, ({ withheld, ...list }) => ({
      ...list,
      into: pileName(list.into),
      offered: withheld && { [`option${withheld}`]: `${PLAYERS + 1}+` },
      options: named('option', list.options, (alternatives) => alternatives.map(takeMap)),
    })),
  };
  return load(stringify(file), [PLAYERS]);
}
