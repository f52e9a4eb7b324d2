// A game's files as people paste and save them.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { deck } from '../../src/index.ts';
import { buildAndRead, MANIFEST, problemsOf, scratch, smallGame } from '../support/game.ts';

const PAGE = '<pages>{{#each words}}<text>{{text}}</text>{{/each}}</pages>';
const WORDS = { 'content/words.yaml': '- text: Hello\n' };
const printed = async (files, options) =>
  (await buildAndRead(smallGame(PAGE, { ...WORDS, ...files }), options)).pages[0].text;

test('a format in quotes', async () => {
  expect(await printed({ 'content/game.yaml': MANIFEST.replace('format: 1', 'format: "1"') })).toBe('Hello');
});

test('no-break spaces in an expression', async () => {
  const words = '- { text: Few, when: "players\u00a0<\u00a03" }\n- text: All\n';
  expect(await printed({ 'content/words.yaml': words })).toBe('All');
});

test("a no-break space inside an expression's quotes stays one", async () => {
  const words = `- { text: Same, when: "'a\u00a0b' == 'a b'" }\n- text: All\n`;
  expect(await printed({ 'content/words.yaml': words })).toBe('All');
});

test('a translation in a Markdown fence', async () => {
  const polish = '```yaml\npl:\n  words:\n    "1":\n      text: "Cześć"\n```\n';
  expect(await printed({ 'content/locales/pl.yaml': polish }, { lang: 'pl' })).toBe('Cześć');
});

test('a content file that a failed save left empty', async () => {
  const [problem] = await problemsOf(smallGame(PAGE, { 'content/words.yaml': '' }));
  expect(problem).toMatchObject({ message: 'this file is empty', file: expect.stringContaining('words.yaml') });
});

test("a count in a spreadsheet's scientific format", async () => {
  const file = join(scratch({ 'cards.csv': 'title,count\nCrab,1.2E+01\nGull,2E+00\n' }), 'cards.csv');
  expect((await deck({ file, out: scratch() })).cards).toBe(14);
});
