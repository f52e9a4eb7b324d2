import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDeal } from '../../src/cli/rules-output/index.ts';
import { Report } from '../../src/core/diagnostics/report.ts';
import { check as checkGame, deal, rules } from '../../src/index.ts';
import { dealFor, dealRules, oddsFor } from '../../src/rules/index.ts';
import { smallGame } from '../support/game.ts';
import { check, load, readFromRoot, tryLoad } from './load-text.ts';
import { neverShort, totalChances } from './oracle.ts';
import { KINDS, piledGames, PLAYERS, rulesOf } from './random-games.ts';

test('games with piles and withheld options are checked, reckoned and dealt as brute force has it', async () => {
  const seen = { short: 0, compared: 0 };
  await fc.assert(
    fc.property(piledGames(), (game) => {
      const loaded = rulesOf(game);
      const passes = neverShort(game, game.deck);
      expect(check(loaded, PLAYERS).ok).toBe(passes);
      seen.short += Number(!passes);
      if (!passes) return;
      for (const { holder, totals } of oddsFor(loaded, PLAYERS, new Report())) {
        const expected = totalChances(game, holder);
        expect(totals.map(({ total }) => total)).toEqual([...expected.keys()].sort((a, b) => a - b));
        for (const { total, chance } of totals) expect(chance).toBeCloseTo(expected.get(total), 12);
        seen.compared++;
      }
      const { hands, piles, left } = dealFor(loaded, PLAYERS, 'seed', new Report());
      const placed = [...hands.flatMap(({ into, pieces }) => (into ? [] : pieces)), ...Object.values(piles).flat()];
      expect(KINDS.map((kind) => left.bits[kind] + placed.filter((piece) => piece === kind).length)).toEqual(game.deck);
    }),
    { seed: 18, numRuns: 120 },
  );
  expect(Math.min(seen.short, seen.compared)).toBeGreaterThan(30);
});

const HIDDEN_ROLES = /## Hidden roles.*?```yaml\n(.*?)```/s.exec(readFromRoot('docs/rules.md'))[1];
const ferry = (text = HIDDEN_ROLES) =>
  smallGame('<card padding="9mm"><text>Ferry</text></card>', {
    'content/rules.yaml': text,
    'content/game.yaml': `format: 1\ntitle: Ferry\nplayers: 5-8\nparts: { main: { title: Main } }
options: { lookout: { title: Lookout }, turncoat: { title: Turncoat, players: 7+ } }`,
  });

test("the manual's hidden roles are dealt whole, to anyone, and in secret", () => {
  const game = ferry();
  const deals = Array.from({ length: 40 }, (_, seed) =>
    deal({ game, seed, players: 7, with: ['lookout', 'turncoat'] }),
  );
  const cast = ({ hands }) => hands.filter(({ id }) => id === 'identity').flatMap(({ pieces }) => pieces);
  for (const dealt of deals)
    expect(
      cast(dealt)
        .sort((a, b) => a.localeCompare(b))
        .join(),
    ).toBe('lookout,passenger,passenger,passenger,smuggler,smuggler,turncoat');
  expect(new Set(deals.map((dealt) => cast(dealt).indexOf('turncoat'))).size).toBe(7);
  expect(formatDeal(deals[0], { for: 'player3' }).match(/lookout|passenger|smuggler|turncoat/g)).toEqual([
    cast(deals[0])[2],
  ]);
});

test('an option is tried and taken only at its player counts', async () => {
  const game = ferry();
  expect(Object.keys(rules({ game, with: ['turncoat'] }).players)).toEqual(['7', '8']);
  expect(() => deal({ game, players: 5, with: ['turncoat'] })).toThrow('the option "turncoat" is not for 5 players');
  expect((await checkGame({ game, paper: 'a4' })).diagnostics).toEqual([]);
  const offered = load('choices: { mood: { options: { calm: {}, wild: {} }, offered: { wild: 3+ } } }', [2, 3]);
  expect(() => dealRules(offered, { players: 2, seed: 1, choose: 'mood=wild' })).toThrow(
    '"wild" is not offered with 2 players',
  );
});

test('a pile that runs out, or is dealt too early, is an error', () => {
  const game = ferry(HIDDEN_ROLES.replace('random cast: 1', 'random cast: 2'));
  expect(rules({ game, players: 5 }).diagnostics).toMatchObject([{ detail: 'Set-up puts 5 into it, and deals 10.' }]);
  const early =
    'supplies: { s: { kinds: { a: {} } } }\nsteps: { one: { take: { random p: 1 } }, two: { into: p, take: { a: 1 } } }';
  expect(tryLoad(early, [2]).diagnostics).toMatchObject([
    { message: 'the pile "p" is dealt by "one" before it is complete' },
  ]);
  expect(tryLoad(early.replace('random p', 'random two'), [2]).diagnostics[0].hint).toContain('"into: two"');
});
