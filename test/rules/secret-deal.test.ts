import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDeal } from '../../src/cli/rules-output/index.ts';
import { Report } from '../../src/core/diagnostics/report.ts';
import { deal } from '../../src/index.ts';
import { examineRules, oddsFor, viewRules } from '../../src/rules/index.ts';
import { kitpress, scratch } from '../support/game.ts';
import { check, load, tryLoad } from './load-text.ts';
import { neverShort, totalChances } from './oracle.ts';
import { games, PLAYERS, rulesOf } from './random-games.ts';

const GAME = 'heart-of-the-rose';
const dealt = (options) => deal({ game: GAME, seed: 'dusk', ...options });
const tokensIn = (text) => text.match(/\b(I+|blank)\b/g) ?? [];
const corruptionOf = ({ hands }) => hands.filter(({ id }) => id === 'corruption');

test('a deal shows counts, or what one Power may look at', () => {
  const whole = dealt();
  const seen = (wanted) => whole.hands.filter(wanted).flatMap(({ pieces }) => pieces);
  const shown = (role) => tokensIn(formatDeal(whole, { for: role }));
  expect(shown()).toEqual([]);
  expect(formatDeal(whole)).toMatch(/shadow +20 face down.*--seed dusk and --for ROLE/s);
  expect(shown('shadow')).toEqual(seen(({ id }) => ['shadow', 'corruption'].includes(id)));
  expect(shown('shorn')).toEqual(seen(({ id, role }) => role === 'shorn' && id !== 'shornObject'));
});

test('the command line keeps secrets, unless it is asked for JSON', () => {
  const run = (...more) => kitpress(['deal', '--seed', 'dusk', '--for', 'rose', ...more]).stdout;
  expect(tokensIn(run())).toHaveLength(11);
  expect(JSON.parse(run('--json'))).toEqual(dealt());
});

test('the drawing order holds exactly what is left', () => {
  const { drawOrder, left } = dealt();
  const counts = Object.entries(Object.groupBy(drawOrder.tokens, String)).map(([kind, all]) => [kind, all.length]);
  expect({ blank: 0, ...Object.fromEntries(counts) }).toEqual(left.tokens);
  expect(drawOrder.tokens).not.toEqual(drawOrder.tokens.toSorted((a, b) => a.localeCompare(b)));
  expect(formatDeal(dealt(), { reveal: true }).replaceAll(/\s+/g, ' ')).toContain(drawOrder.tokens.join(', '));
});

test.each([
  [3, ['thorn'], 2],
  [4, ['thorn', 'shorn'], 2],
  [5, ['thorn', 'hidden', 'shorn'], 6],
])('with %i players the Corruption goes to %j, in each of %i ways', (players, roles, ways) => {
  const deals = Array.from({ length: 30 }, (_, seed) => corruptionOf(dealt({ players, seed })));
  expect(deals[0].map(({ role, pieces }) => [role, pieces.length])).toEqual(roles.map((role) => [role, 1]));
  expect(new Set(deals.map((hands) => hands.map(({ pieces }) => pieces).join())).size).toBe(ways);
});

test('a fill file gives the count and the choices, and --choose has the last word', () => {
  const fill = join(scratch({ 'a.yaml': 'players: 4\nthorn: { archetype: "Coin: Theft" }' }), 'a.yaml');
  const resource = (options) => dealt({ fill, ...options }).hands.at(-1);
  expect(dealt({ fill })).toMatchObject({ players: 4, choices: { thorn: 'coin' } });
  expect(resource().pieces).toEqual(['II']);
  for (const choose of ['thorn=coin:money', 'thorn=coin:1']) expect(resource({ choose }).pieces).toHaveLength(2);
});

test.each([
  [{ choose: 'thorn=coin:3' }, 'coin:money or coin:theft'],
  [{ choose: 'thorn=jug:2' }, 'write only jug'],
  [{ choose: 'thorn=coin:1,hidden=coin:2' }, 'another option'],
  [{ choose: 'thorn=flame', fill: 'quick-start' }, 'another option'],
  [{ for: 'hidden', players: 4 }, 'shadow, rose, thorn, shorn'],
  [{ for: 'rose', reveal: true }, 'one of the two'],
])('%j is wrong usage', (options, hint) => {
  expect(() => dealt(options)).toThrow(
    expect.objectContaining({ name: 'UsageError', hint: expect.stringContaining(hint) }),
  );
});

test.each([
  ['steps: { s: { to: [a, b], take: { red: 3 } } }', 'cannot be shared evenly'],
  ['steps: { s: { to: [c], take: { red: 1 } } }', 'unknown role'],
  ['choices: { c: { alternatives: { x: [one] }, options: { x: [{ red: 1 }, { red: 2 }] } } }', 'has 2 alternatives'],
])('%s is an error', (text, message) => {
  const { diagnostics } = tryLoad(`roles: { a: all, b: all }\nsupplies: { bag: { kinds: { red: {} } } }\n${text}`, [2]);
  expect(diagnostics).toMatchObject([{ line: 3, message: expect.stringContaining(message) }]);
});

test('a named alternative gives the check and the odds of a game that has no other', async () => {
  // With "must differ", nobody else can take the narrowed option.
  const narrowable = games({ leastOfAKind: 2, mostOfAKind: 6 }).filter(
    ({ lists: [list] }) => list?.mustDiffer && list.options[0].length === 2,
  );
  await fc.assert(
    fc.property(narrowable, (game) => {
      const [list] = game.lists;
      const narrowed = {
        ...game,
        lists: game.lists.with(0, { ...list, options: list.options.with(0, [list.options[0][1]]) }),
      };
      const rules = rulesOf(game);
      const settled = { [Object.keys(viewRules(rules, PLAYERS).choices)[0]]: 'option0:2' };
      expect(check(rules, PLAYERS, settled).ok).toBe(neverShort(narrowed, game.deck, { first: 0 }));
      for (const { holder, totals } of oddsFor(rules, PLAYERS, new Report(), settled) ?? []) {
        if (holder.startsWith('list')) continue;
        const expected = totalChances(narrowed, holder, 0);
        for (const { total, chance } of totals) expect(chance).toBeCloseTo(expected.get(total), 9);
      }
    }),
    { seed: 7, numRuns: 60 },
  );
});

test('odds over very many totals are refused once, and not for each player count', () => {
  const kinds = Array.from({ length: 100 }, (_, at) => `k${at}: { value: ${(at ** 3 * 7919) % 99_991} }`);
  const text = `supplies: { s: { kinds: { ${kinds.join(', ')} } } }\nsteps: { h: { role: each player, take: { random s: 13 } } }`;
  expect(examineRules(load(text, [2, 3, 4]), { odds: true }).diagnostics).toMatchObject([
    { message: expect.stringContaining('limit on work') },
  ]);
});
