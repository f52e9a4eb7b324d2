import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatRules } from '../../src/cli/rules-output/index.ts';
import { rules } from '../../src/index.ts';
import { MANIFEST, scratch, smallGame } from '../support/game.ts';
import { handChance } from './oracle.ts';

const fileOf = (csv) => join(scratch({ 'cards.csv': csv }), 'cards.csv');
const CARDS = 'Name,Type,Mana Cost,Qty,Players\nForest,Land,,24,\nBear,Beast,2,30,\nOwl,Beast,1,6,3+\n';
const gameOf = (text, csv = CARDS) =>
  smallGame('<card/>', { 'content/game.yaml': MANIFEST, 'content/rules.yaml': text, 'content/cards.csv': csv });
const TABLE = 'supplies:\n  cards: { table: cards.csv, pools: { beasts: "type == \'Beast\'" } }\n';

const count = (hand, test) => hand.filter(test).length;
const sum = (hand, name) => hand.reduce((total, card) => total + card[name], 0);
const CONDITIONS = [
  ["count(type == 'a') >= 2", (hand) => count(hand, ({ type }) => type === 'a') >= 2],
  [
    "count(type == 'a') == 1 or 3 < sum(cost)",
    (hand) => count(hand, ({ type }) => type === 'a') === 1 || sum(hand, 'cost') > 3,
  ],
  ['sum(power) <= 1 and not (sum(cost) != 2)', (hand) => sum(hand, 'power') <= 1 && sum(hand, 'cost') === 2],
  ['sum(cost) >= 2 and sum(cost) < 4.5', (hand) => sum(hand, 'cost') >= 2 && sum(hand, 'cost') < 4.5],
  ['2 * sum(power) + 1 >= sum(cost) - 2', (hand) => 2 * sum(hand, 'power') + 1 >= sum(hand, 'cost') - 2],
  [
    'count(cost > 1) + count(power > 0) == 3',
    (hand) => count(hand, ({ cost }) => cost > 1) + count(hand, ({ power }) => power > 0) === 3,
  ],
  ['max(sum(cost), sum(power)) % 2 == 1', (hand) => Math.max(sum(hand, 'cost'), sum(hand, 'power')) % 2 === 1],
];

test('chances match a list of every hand, with counts and players applied', async () => {
  const row = fc.record({
    type: fc.constantFrom('a', 'b'),
    cost: fc.constantFrom(0, 0.5, 1, 2, 3),
    power: fc.integer({ min: -2, max: 2 }),
    count: fc.integer({ min: 1, max: 2 }),
    players: fc.constantFrom('', '', '2', '3+'),
  });
  let uncertain = 0;
  await fc.assert(
    fc.property(
      fc.array(row, { minLength: 4, maxLength: 7 }),
      fc.constantFrom(...CONDITIONS),
      fc.nat(4),
      (rows, [chance, holds], draw) => {
        const deck = rows.flatMap((card) => Array(card.players === '2' ? 0 : card.count).fill(card));
        fc.pre(deck.length >= draw);
        const game = fileOf(
          ['type,cost,power,count,players', ...rows.map((card) => Object.values(card).join())].join('\n'),
        );
        const expected = handChance(deck, draw, holds);
        expect(rules({ game, players: 3, draw, chance }).chance).toBeCloseTo(expected, 12);
        if (expected > 0 && expected < 1) uncertain++;
      },
    ),
    { seed: 7, numRuns: 300 },
  );
  expect(uncertain).toBeGreaterThan(100);
});

test('a supply can be a table, which is answered for each player count', () => {
  const game = gameOf(`${TABLE}steps:\n  start: { role: each player, take: { forest: 2, random beasts: 3 } }`);
  const asked = { game, draw: 7, chance: "count(type == 'Land') >= 2", by: ['mana cost'] };
  const result = rules(asked);
  expect(result.diagnostics).toEqual([]);
  expect(result.players[2].supplies.cards.counts).toEqual({ forest: 24, bear: 30, owl: 0 });
  // 1 - (C(36, 7) + 24 C(36, 6)) / C(60, 7)
  expect(result.players[3].chance).toBeCloseTo(1 - (8_347_680 + 24 * 1_947_792) / 386_206_920, 14);
  expect(result.players[3].by[0].values).toEqual([
    { value: 1, count: 6 },
    { value: 2, count: 30 },
    { value: null, count: 24 },
  ]);
  expect(formatRules(result, asked)).toMatch(
    /3 players, cards: 60 pieces\n.*mean 1\.83.*\(none\) +24 +40\.0% +2\.80 in 7.*85\.73%/s,
  );
  expect(rules({ game, from: 'beasts', draw: 1, chance: 'count(manaCost == 1) == 1' }).players[3].chance).toBeCloseTo(
    1 / 6,
  );
});

test("a table's faults and shortages name its own lines", () => {
  const first = (...game) => rules({ game: gameOf(...game) }).diagnostics[0];
  expect(first(`${TABLE}steps:\n  all: { take: { bear: 31 } }`)).toMatchObject({
    file: expect.stringMatching(/cards\.csv$/),
    line: 3,
  });
  expect(first(TABLE, CARDS.replace('3+', 'many'))).toMatchObject({
    message: '"many" is not a number of players',
    line: 4,
  });
  expect(first(TABLE, 'id,type\na,x\na,y\n')).toMatchObject({ message: 'row 2 already has the id "a"', line: 3 });
  expect(first(TABLE.replace('cards.csv', 'crads.csv'))).toMatchObject({ line: 2, hint: 'did you mean "cards.csv"?' });
});

test('a slip in a question is told', () => {
  const game = fileOf(CARDS);
  expect(rules({ game, draw: 7, chance: "count(type == 'land') > 0" }).diagnostics).toMatchObject([
    { hint: 'did you mean "Land"?' },
  ]);
  expect(() => rules({ game, draw: 7, chance: "type == 'Land'" })).toThrow('does not look at the hand');
  expect(() => rules({ game, draw: 7, chance: 'count(cots > 1) > 0' })).toThrow('unknown name "cots"');
  const untidy = fileOf(`${CARDS}Moor,land,X,1,`);
  expect(rules({ game: untidy, draw: 7, chance: "count(type == 'Land') > 0" }).diagnostics[0].message).toContain(
    '"land" does not count',
  );
  expect(() => rules({ game: untidy, draw: 7, chance: 'sum(manaCost) > 0' })).toThrow('not the text "X" (at "moor")');
  expect(() => rules({ game, draw: 61, chance: 'count(true) > 0' })).toThrow('has only 60 pieces');
  expect(() => rules({ game, chance: 'count(true) > 0' })).toThrow('needs the size of the hand');
  expect(() => rules({ game, by: ['colour'] })).toThrow('has the property "colour"');
});

test('148 kinds are answered over several properties, or refused', () => {
  const rows = Array.from({ length: 148 }, (_, at) =>
    [`Card ${at}`, 'abcd'[at % 4], at % 9, (at * at) % 101, at % 5].join(),
  );
  const game = fileOf(['title,type,cost,power,age', ...rows].join('\n'));
  const chance = "count(type == 'a') >= 2 and count(age == 0) >= 1 and count(cost <= 2) >= 2 and sum(cost) <= 30";
  const [met, missed] = [chance, `not (${chance})`].map((each) => rules({ game, draw: 7, chance: each }).chance);
  expect(met + missed).toBeCloseTo(1, 12);
  expect(Math.min(met, missed)).toBeGreaterThan(0.1);
  const refused = rules({ game, draw: 60, chance: 'sum(power) * sum(cost) * sum(age) > 9' });
  expect(refused).toMatchObject({ ok: false, diagnostics: [{ message: expect.stringContaining('past the limit') }] });
});
