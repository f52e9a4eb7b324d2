import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildAndRead, MANIFEST, problemsOf, scratch, smallGame } from '../support/game.ts';

const TEMPLATE =
  '<pages><field name="a.might"/><field name="a.wit"/><field name="a.strong"/><field name="kit"/></pages>';
const CONSTRAINTS = `constraints:
  - { given: { might: a.might, wit: a.wit }, that: might + wit <= 3 * players, message: too many points }
  - { given: { might: a.might }, field: a.strong, formula: "might > 4 ? 'yes' : 'no'", message: strength follows might }
`;
const gameWith = (more, files) => smallGame(TEMPLATE, { 'content/game.yaml': MANIFEST + more, ...files });
const game = gameWith(CONSTRAINTS);
const printed = async (text, options) =>
  (await buildAndRead(game, { fill: join(scratch({ 'fill.yaml': text }), 'fill.yaml'), ...options })).pages[0].text;

const SECTIONS = `players: 2-3
a: { wit: 1 }
kit: [rope]
when (players > 2):
  A: { Wit: 2, might: 5 }
  kit: [lamp]
`;

test.each([
  ['a: { might: "05" }', {}, '05 yes'],
  ['a: { might: 5, strong: True }', {}, '5 True'],
  ['a: { wit: 20 }', {}, '20'],
  [SECTIONS, { players: 2 }, '1 rope'],
  [SECTIONS, {}, '5 2 yes rope, lamp'],
])('%j with %j prints %j', async (text, options, expected) => {
  expect(await printed(text, options)).toBe(expected);
});

test.each([
  ['a:\n  might: 5\n  wit: 5', 3, 'too many points'],
  ['a:\n  might: 1\n  strong: yes', 3, 'strength follows might'],
  ['a:\n  might: [1, 2]', 2, 'cannot be a list'],
  [SECTIONS.replace('might', 'mihgt'), 5, 'no field "a.mihgt"'],
  [SECTIONS.replace('Wit: 2', 'Wit: 7'), 5, 'too many points'],
  [SECTIONS.replace('(players', '(playres'), 4, 'unknown name'],
  ['when (players > 2): rope', 1, 'must be a map'],
  ['players: 2-9', 1, 'not for this many players'],
])('%j is one error, at line %i', async (text, line, message) => {
  await expect(printed(text)).rejects.toMatchObject({
    diagnostics: [{ file: expect.stringMatching(/fill\.yaml$/), line, message: expect.stringContaining(message) }],
  });
});

test.each([
  ['{ given: { might: a.mihgt }, that: might > 0, message: m }', 'no field "a.mihgt"'],
  ['{ given: { might: a.might }, field: a.wit, message: m }', 'does not say what must hold'],
])('check refuses the constraint %s', async (entry, message) => {
  expect(await problemsOf(gameWith(`constraints: [${entry}]`))).toMatchObject([
    { line: 6, message: expect.stringContaining(message) },
  ]);
});

test('check tries an example at each of its counts', async () => {
  const folder = gameWith('', { 'content/examples/both.yaml': 'players: 2-3\nwhen (players == 2): { kat: rope }' });
  expect(await problemsOf(folder)).toMatchObject([{ line: 2, hint: 'did you mean "kit"?' }]);
});
