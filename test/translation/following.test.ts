// A translation stays on its own item, whatever is done to the game and to the file.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { Report } from '../../src/core/diagnostics/report.ts';
import { parseYaml } from '../../src/data/yaml.ts';
import { nodeHost } from '../../src/host/node.ts';
import { matchStrings } from '../../src/i18n/translation/match.ts';
import { parseTranslation } from '../../src/i18n/translation/read-file.ts';
import { rowsOf } from '../../src/i18n/translation/rows.ts';
import { isUsable } from '../../src/i18n/translation/usable.ts';
import { formatTranslation } from '../../src/i18n/translation/write-file.ts';
import { translate } from '../../src/index.ts';
import { translatable } from '../../src/project/wording.ts';
import { buildAndRead, editFile, problemsOf, ROOT, smallGame, writeFiles } from '../support/game.ts';
import { fillIn } from './fill-in.ts';

/** As a platform saves it: no comments, other quotes, and the keys in order. */
const throughPlatform = (text) => stringify(parse(text), { sortMapEntries: true, defaultStringType: 'QUOTE_SINGLE' });

const WORDS = 'draw deal gain lose card token damage crown place ally shuffle reveal discard twice nearby'.split(' ');
const word = fc.constantFrom(...WORDS);
const sentence = fc.array(word, { minLength: 2, maxLength: 6 }).map((words) => words.join(' '));
const index = fc.nat(20);
const edit = fc.oneof(
  fc.record({ kind: fc.constant('insert'), at: index, body: sentence }),
  fc.record({ kind: fc.constant('delete'), at: index }),
  fc.record({ kind: fc.constant('move'), at: index, to: index }),
  fc.record({ kind: fc.constant('reword'), at: index, body: sentence }),
  fc.record({ kind: fc.constant('extend'), at: index, body: word }),
  fc.record({ kind: fc.constant('sort'), at: index }),
);
const SHAPES = {
  strings: ({ body }) => body,
  rows: ({ id, body }) => ({ title: `Name ${id}`, type: 'Beast', body }),
  'rows with ids': ({ id, body }) => ({ id, body }),
};

function applied(items, { kind, at, to, body }, id) {
  const place = at % items.length;
  const item = items[place];
  if (kind === 'insert') return items.toSpliced(place, 0, { id, body });
  if (kind === 'delete') return items.length > 1 ? items.toSpliced(place, 1) : items;
  if (kind === 'move') return items.toSpliced(place, 1).toSpliced(to % items.length, 0, item);
  if (kind === 'sort') return items.toSorted((a, b) => a.body.localeCompare(b.body));
  return items.with(place, { ...item, body: kind === 'reword' ? body : `${item.body} ${body}` });
}

test.each(Object.keys(SHAPES))('%s keep their translations through random edits', async (shape) => {
  const rounds = fc.array(fc.tuple(fc.array(edit, { maxLength: 4 }), fc.boolean()), { minLength: 1, maxLength: 3 });
  const property = fc.property(fc.array(sentence, { minLength: 1, maxLength: 7 }), rounds, (bodies, steps) => {
    let made = 0;
    const newId = () => String.fromCharCode(97 + made++).repeat(6);
    let items = bodies.map((body) => ({ id: newId(), body }));
    let [text, earlier] = ['pl: {}', []];
    for (const [edits, platform] of [[[], false], ...steps]) {
      items = edits.reduce((list, each) => applied(list, each, newId()), items);
      const file = parseYaml({ file: 'list.yaml', text: stringify(items.map(SHAPES[shape])) }, new Report());
      const sources = translatable(nodeHost, {
        files: [{ names: ['list'], file }],
        untranslated: new Set(['id']),
      }).sources();
      const saved = parseTranslation({ file: 'pl.yaml', text: platform ? throughPlatform(text) : text }, new Report());
      const matches = matchStrings(sources, saved.strings);
      const bodyStrings = sources.filter(({ names }) => shape === 'strings' || names.at(-1) === 'body');
      for (const [place, { phrase }] of bodyStrings.entries()) {
        const { id, body } = items[place];
        const match = matches.byKey.get(phrase.key);
        // Each translation says which item and which words it was made for.
        const [forId, forBody] = match?.translated.text.split('=') ?? [];
        const before = earlier.find((item) => item.id === id);
        if (before?.body === body) expect([forBody, isUsable(phrase, match)]).toEqual([body, true]);
        if (forBody === undefined || forBody === body) continue;
        expect(match.was).toBe(forBody);
        if (isUsable(phrase, match) || (before && shape !== 'strings')) expect([forId]).toContain(id);
      }
      const owners = new Map(bodyStrings.map(({ phrase }, place) => [phrase.key, items[place].id]));
      const rows = rowsOf(sources, matches, undefined, () => ({ where: 'Here' })).map((row) =>
        row.status === 'unused' ? row : { ...row, status: 'done', translation: `${owners.get(row.key)}=${row.source}` },
      );
      [text, earlier] = [formatTranslation({ language: 'pl', title: 'List', rows }), items];
    }
  });
  await fc.assert(property, { seed: 17, numRuns: Number(process.env.RUNS ?? 60) });
});

const LIST = '<pages>{{#each words.steps}}<text>{{or text this}}</text>{{/each}}<text>{{words.tie}}</text></pages>';
const STEPS = ['Draw the land together.', 'Choose a role each.', 'Shuffle and deal the tokens.'];
const POLISH = ['Narysujcie krainę.', 'Wybierzcie role.', 'Rozdajcie żetony.'];

async function listGame() {
  const game = smallGame(LIST, { 'content/words.yaml': stringify({ steps: STEPS, tie: 'A tie is hopeful.' }) });
  const { path } = await translate({ game, lang: 'pl' });
  fillIn(path, {
    ...Object.fromEntries(STEPS.map((step, at) => [step, POLISH[at]])),
    'A tie is hopeful.': 'Remis jest jasny.',
  });
  const rewrite = (words) => writeFiles(game, { 'content/words.yaml': stringify(words) });
  const printed = async () => (await buildAndRead(game, { lang: 'pl' })).pages[0].text;
  return { game, path, rewrite, printed, text: () => readFileSync(path, 'utf8') };
}

test('a change is caught, and stays caught, in a file that has lost its comments', async () => {
  const { game, path, rewrite, printed, text } = await listGame();
  writeFileSync(path, throughPlatform(text()));
  rewrite({ steps: STEPS.toReversed(), tie: 'A tie is fearful.' });
  expect(await printed()).toBe(`${POLISH.toReversed().join(' ')} Remis jest jasny.`);
  expect(await translate({ game, lang: 'pl' })).toMatchObject({ stale: 1, missing: 0 });
  writeFileSync(path, throughPlatform(text()));
  expect(await problemsOf(game, { lang: 'pl' })).toMatchObject([
    { message: expect.stringMatching(/words.tie" is stale/) },
  ]);
  editFile(path, /(tie'?: )'Remis jest jasny\.'/g, (all, key, at) =>
    at > text().indexOf("'words':") ? `${key}Mroczny` : all,
  );
  expect(await problemsOf(game, { lang: 'pl' })).toEqual([]);
});

test.each([
  ['a list', (text) => text],
  ['a list that gains ids', (text, at) => ({ id: `step-${at}`, text })],
])('in %s, a reworded step after a new one follows, and prints once it is checked', async (_, item) => {
  const { game, path, rewrite, printed, text } = await listGame();
  rewrite({
    steps: [STEPS[0], 'Light a candle.', 'Choose a secret role each.', STEPS[2]].map(item),
    tie: 'A tie is hopeful.',
  });
  expect(await printed()).toContain(`${POLISH[0]} Light a candle. Choose a secret role each. ${POLISH[2]}`);
  expect(await translate({ game, lang: 'pl' })).toMatchObject({ stale: 1, missing: 1, setAside: 0 });
  expect(text()).toMatch(/It was: Choose a role each\.\n.*secret role each\.\n.*Wybierzcie role/);
  editFile(path, /.*CHANGED.*\n/, '');
  expect(await printed()).toContain(`Light a candle. ${POLISH[1]}`);
});

test('rows that share an id do not share their strings', async () => {
  const game = smallGame('<pages>{{#each cards}}<text>{{title}}</text>{{/each}}</pages>', {
    'content/cards.csv': 'id,title\na,Wolf\na,Bear\n',
  });
  fillIn((await translate({ game, lang: 'pl' })).path, { Wolf: 'Wilk', Bear: 'Miś' });
  expect((await buildAndRead(game, { lang: 'pl' })).pages[0].text).toBe('Wilk Miś');
});

test('a released translation of a bundled game is brought up to date, and loses nothing', async () => {
  const old = readFileSync(join(ROOT, 'test/formats/1/content/heart-of-the-rose/locales/de.yaml'), 'utf8');
  const lang = join(smallGame('', { 'old.de.yaml': old }), 'old.de.yaml');
  const { done, stale } = await translate({ game: 'heart-of-the-rose', lang });
  const leaves = (value) => (typeof value === 'string' ? [value] : Object.values(value).flatMap(leaves));
  const { _source, _changed, ...strings } = parse(readFileSync(lang, 'utf8')).de;
  expect(new Set(leaves(parse(old))).difference(new Set(leaves(strings)))).toEqual(new Set());
  expect([done > 550, stale > 20]).toEqual([true, true]);
  expect(_changed['archetypes.wand.resource'].was).toContain('three spells');
});

test("a rulebook's reworded paragraph does not leave its translation on a new one before it", async () => {
  const game = smallGame('<pages>{{markdown book}}</pages>', {
    'content/book.md': '# Play\n\nShuffle the deck well.\n',
  });
  const { path } = await translate({ game, lang: 'pl' });
  fillIn(path, { 'Shuffle the deck well.': 'Potasuj talię.' });
  writeFiles(game, { 'content/book.md': '# Play\n\nSit down.\n\nShuffle the whole deck well.\n' });
  expect((await buildAndRead(game, { lang: 'pl' })).pages[0].text).toContain('Sit down. Shuffle the whole deck well.');
  await translate({ game, lang: 'pl' });
  expect(parse(readFileSync(path, 'utf8')).pl.book).toEqual({
    'play.title': 'Play',
    'play.1': '',
    'play.2': 'Potasuj talię.',
  });
});
