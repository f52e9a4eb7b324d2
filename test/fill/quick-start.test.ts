import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PDFCheckBox, PDFDocument } from 'pdf-lib';
import { expect, test } from 'vitest';
import { build } from '../../src/index.ts';
import { buildAndRead, ROOT, scratch } from '../support/game.ts';

const GAME = 'heart-of-the-rose';
const EXAMPLE = readFileSync(join(ROOT, 'content', GAME, 'examples', 'quick-start.yaml'), 'utf8');
const filled = (only, options) => buildAndRead(GAME, { fill: 'quick-start', only, ...options });
const world = (text, options) =>
  buildAndRead(GAME, { fill: join(scratch({ 'world.yaml': text }), 'world.yaml'), ...options });

async function ticked(path) {
  const fields = (await PDFDocument.load(readFileSync(path))).getForm().getFields();
  return fields.filter((field) => field instanceof PDFCheckBox && field.isChecked()).map((field) => field.getName());
}

async function errorsAfter(from, to) {
  const fill = join(scratch({ 'world.yaml': EXAMPLE.replace(from, to) }), 'world.yaml');
  return (await build({ game: GAME, fill, paper: 'a4', out: scratch() }).catch((error) => error)).diagnostics;
}

test.each(['a4', 'letter'])('on %s, the filled kit has as many pages as the blank one', async (paper) => {
  expect((await filled([], { paper })).pages).toHaveLength((await buildAndRead(GAME, { paper })).pages.length);
});

test('the archetypes settle the deal', async () => {
  const text = (await filled(['setup'])).pages.map((page) => page.text).join(' ');
  expect(text).toMatch(/The Thorn’s Resource: Jug 2 ?×/);
  expect(text).toMatch(/The Hidden’s Resource: Flame 3 ?×/);
});

test("the kit's map is the world's own", async () => {
  const [{ text }] = (await filled(['map'])).pages;
  for (const name of ['The Quiet Valley', 'Still Water', 'Whisper Wood', 'The Abbey']) expect(text).toContain(name);
});

test('the Need is left for the Shadow to choose', async () => {
  expect(await ticked((await filled(['sheets/shadow'], { fillable: true })).path)).toEqual([]);
  const [{ text }] = (await filled(['sheets/shadow'])).pages;
  expect(text).toMatch(/How it shows Fold the/);
});

test('the cover leads to a page to read aloud, which says what is left to do', async () => {
  const { pages } = await filled([]);
  const { text } = pages[Number(/read aloud, page (\d+)/.exec(pages[0].text)[1]) - 1];
  expect(text).toMatch(/^Read aloud.*This was a loud valley once.*You are Maud Ferrant.*chooses a Need in secret/);
  expect(pages.filter((page) => page.text.startsWith('Archetypes'))).toEqual([]);
});

test('a Need that a file does give is written between its heading and the crease', async () => {
  const [{ runs }] = (
    await world('shadow: { needShows: Wants her son back }', { only: ['sheets/shadow'], handouts: true })
  ).pages;
  const heightOf = (start) => runs.find(({ text }) => text.startsWith(start)).y;
  expect(heightOf('Wants her son')).toBeGreaterThan(heightOf('Need'));
  expect(heightOf('Wants her son')).toBeLessThan(heightOf('Fold the'));
});

test.each([
  ['love', true],
  ['greed', false],
])('with the Need %s, Mercy is ticked: %s', async (need, active) => {
  const { path } = await world(`shadow: { need: ${need} }`, {
    only: ['sheets/shadow'],
    fillable: true,
    handouts: true,
  });
  expect((await ticked(path)).includes('shadow.mercyActive')).toBe(active);
});

test('Greed with active Mercy is an error', async () => {
  await expect(world('shadow:\n  need: Greed\n  mercyActive: yes')).rejects.toMatchObject({
    diagnostics: [{ line: 3, message: expect.stringContaining('Mercy is active if') }, { severity: 'warning' }],
  });
});

test.each([
  [3, /Sedge|Maud's|Pell|Ansa|You are Maud/],
  [4, /Sedge|Pell/],
])('for %i players it names nobody who is absent', async (players, absent) => {
  const text = (await filled([], { players })).pages.map((page) => page.text).join(' ');
  expect(text).toMatch(/You are Hob Tarry.*Maud Ferrant/);
  expect(text).not.toMatch(absent);
});

test('a file that fills a little does not skip set-up', async () => {
  const { pages } = await world('players: 4\nshadow: { trueName: Mother Rime }\nthorn: { archetype: coin }');
  expect(pages[0].text).toContain('Set-up settles whatever is still blank');
  expect(pages.filter(({ text }) => /^(Archetypes|Read aloud)/.test(text))).toMatchObject([{ number: 5 }]);
});

test.each([
  ['players: 4\nthorn: { archetype: coin }', []],
  ['players: 4\nthorn: { archetype: wand }', ['For the Wand']],
  ['players: 4\nthorn: { archetype: coin }\ntradition: { owner: Kesh }', ['For the Flame']],
  ['thorn: { archetype: coin }\nhidden: { archetype: flame }', ['For the Flame']],
  ['thorn: { archetype: flame }\nhidden: { archetype: wand }', ['For the Wand', 'For the Flame']],
  ['thorn: { archetype: coin }', ['For the Wand', 'For the Flame']],
])('%j prints the spells %j', async (text, books) => {
  const { pages } = await world(text, { only: ['sheets'] });
  expect(pages.flatMap((page) => page.text.match(/For the (Wand|Flame)/g) ?? [])).toEqual(books);
});

test('two Powers cannot share an archetype', async () => {
  expect(await errorsAfter('archetype: flame', 'archetype: jug')).toMatchObject([
    { excerpt: '    archetype: jug', message: expect.stringContaining('jug') },
  ]);
});

test('a misspelt feature is shown at its line', async () => {
  expect(await errorsAfter(':forest', ':forrest')).toMatchObject([
    { excerpt: '    - Whisper Wood:forrest', hint: 'did you mean "forest"?' },
  ]);
});
