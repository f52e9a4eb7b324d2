import { once } from 'node:events';
import { renameSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { UsageError } from '../../src/index.ts';
import { dev } from '../../src/index.ts';
import { editFile, ROOT, scratch, writeFiles } from '../support/game.ts';
import { readPdf } from '../support/pdf.ts';
import { starter } from './starter.ts';

async function serve(game, options = {}) {
  const { url, close } = await dev({ game, port: 0, ...options });
  onTestFinished(close);
  const post = (path, question) => fetch(url + path, { method: 'POST', body: JSON.stringify(question) });
  async function raw(path, headers = {}) {
    const [response] = await once(request(url, { path, headers }).end(), 'response');
    return { status: response.statusCode, body: await text(response) };
  }
  return { url, post, raw, pages: async (question) => (await post('pages', question)).json() };
}

test('it answers only its own page, and serves no file', async () => {
  const { folder, content } = starter();
  const { url, raw, post, pages } = await serve(folder);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(await raw('/?paper=a5')).toMatchObject({ status: 200, body: expect.stringContaining('<main>') });
  for (const headers of [
    { host: 'example.com' },
    { host: 'localhost.example.com' },
    { origin: 'http://example.com' },
    { origin: 'null' },
    { origin: 'http://127.0.0.1:1' },
  ])
    expect((await raw('/', headers)).status).toBe(403);
  for (const path of ['/content/beach/game.yaml', '/../package.json', '/%2e%2e/package.json', '/constructor', '/pdf'])
    expect((await raw(path)).status).toBe(404);
  expect((await post('pages', { wanted: 'all' })).status).toBe(400);
  const { switches } = await pages({ choices: { lang: content('deck.yaml'), players: '99' } });
  expect([switches.lang.chosen, switches.players.chosen]).toEqual(['en', '4']);
});

test('a save by rename ends the wait, and only the card that changed is sent', async () => {
  const { folder, content } = starter();
  const { pages } = await serve(folder);
  const question = { choices: { paper: 'a4' }, wanted: [4] };
  const { stamp, build } = await pages(question);
  expect(build.pages.map(({ index }) => index)).toEqual([4]);
  const held = [build.contents.id, ...build.pages[0].layers.map(({ id }) => id)];
  const waiting = pages({ ...question, stamp, held });
  writeFileSync(content('deck.yaml.tmp'), readFileSync(content('deck.yaml'), 'utf8').replace('Lost Anchor', 'Kedge'));
  renameSync(content('deck.yaml.tmp'), content('deck.yaml'));
  const next = (await waiting).build;
  expect(next.contents.headings).toBeUndefined();
  expect(next.pages[0].layers.flatMap(({ svg }) => svg ?? [])).toEqual([expect.stringContaining('Kedge')]);
});

const paint = (color) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path fill="${color}" d="M0 0h9v9z"/></svg>`;

/** Makes a change, again and again while a new folder is not yet watched, until the preview shows `sign`. */
const shows = (pages, change, sign) =>
  expect
    .poll(async () => (change(), JSON.stringify(await pages({ wanted: [0, 4] }))), { timeout: 5000, interval: 100 })
    .toContain(sign);

test.each(['drawings/a.svg', 'images/#1.svg', 'out/a.svg'])(
  'it notices when %s is added, and when it changes',
  async (name) => {
    const folder = scratch({ 'cards.csv': `title,image\nOne,${name}\n` });
    const { pages } = await serve(join(folder, 'cards.csv'));
    await shows(pages, () => {}, '"severity":"error"');
    for (const color of ['#123456', '#654321'])
      await shows(pages, () => writeFiles(folder, { [name]: paint(color) }), color);
  },
);

test('a game that loses its game.yaml is an error, and one whose folders are renamed is followed', async () => {
  const { folder, content } = starter();
  vi.spyOn(process, 'cwd').mockReturnValue(folder);
  onTestFinished(() => vi.restoreAllMocks());
  const { pages } = await serve(undefined);
  await shows(pages, () => {}, 'Lost Anchor');
  renameSync(content('game.yaml'), content('old.txt'));
  await shows(pages, () => {}, '"severity":"error"');
  expect(JSON.stringify(await pages({ wanted: [0] }))).not.toContain('Rose');
  renameSync(content('old.txt'), content('game.yaml'));
  for (const top of ['content', 'templates']) renameSync(join(folder, top, 'beach'), join(folder, top, 'shore'));
  const deck = join(folder, 'content/shore/deck.yaml');
  const written = readFileSync(deck, 'utf8');
  for (const title of ['Kedge', 'Grapnel'])
    await shows(pages, () => writeFileSync(deck, written.replace('Lost Anchor', title)), title);
});

test('it starts on a broken game, and gives a PDF only once that is mended', async () => {
  const { folder, content } = starter();
  editFile(content('game.yaml'), 'players:', 'player:');
  const { pages, post } = await serve(folder);
  const choices = { players: '2', paper: 'letter', ink: 'low' };
  const { stamp, diagnostics } = await pages({ choices });
  expect(diagnostics).toMatchObject([{ message: 'unknown key "player"', excerpt: 'player: 2-4' }]);
  expect((await post('pdf', { choices })).status).toBe(422);
  editFile(content('game.yaml'), 'player:', 'players:');
  expect((await pages({ choices, stamp })).diagnostics).toEqual([]);
  const response = await post('pdf', { choices });
  expect(response.headers.get('content-disposition')).toContain('beach-2p-letter-en-low-ink.pdf');
  expect((await readPdf(await response.bytes()))[0].text).toContain('Play 6 tides');
});

test('wrong usage ends it at once', async () => {
  const { folder } = starter();
  const port = Number(new URL((await serve(folder)).url).port);
  await expect(dev({ game: folder, port })).rejects.toThrow(`port ${port} is in use`);
  for (const options of [
    { game: folder, port: 70000 },
    { game: folder, size: 'tarot' },
    { game: join(folder, 'no.csv') },
  ])
    await expect(dev(options)).rejects.toThrow(UsageError);
});

test('only its own page changes a file, and only one that the pages are made from', async () => {
  const { folder, content } = starter();
  writeFiles(folder, { 'private.yaml': 'a: b\n' });
  const { url, pages } = await serve(folder);
  const own = { origin: new URL(url).origin };
  const call = (path, asked, headers) => fetch(url + path, { method: 'POST', body: JSON.stringify(asked), headers });
  await pages({});
  const before = readFileSync(content('deck.yaml'), 'utf8');
  const place = { file: content('deck.yaml'), line: before.split('\n').indexOf('- title: Starfish') + 1, column: 10 };
  const edit = { ...(await (await call('text', { place }, own)).json()), place, text: 'Urchin' };
  for (const headers of [{}, { origin: 'http://example.com' }])
    for (const path of ['saveText', 'openEditor']) expect((await call(path, edit, headers)).status).toBe(403);
  expect((await call('saveText', { ...edit, version: 'older' }, own)).status).toBe(422);
  const elsewhere = { place: { file: join(folder, 'private.yaml'), line: 1, column: 4 } };
  for (const path of ['text', 'saveText', 'openEditor'])
    expect(await (await call(path, elsewhere, own)).text()).toContain('the pages are not made from');
  expect(readFileSync(content('deck.yaml'), 'utf8')).toBe(before);
  await call('saveText', edit, own);
  expect(readFileSync(content('deck.yaml'), 'utf8')).toBe(before.replace('Starfish', 'Urchin'));
});

test('pieces are named by their words, and equal ones are listed once', async () => {
  const folder = scratch({
    'cards.csv': 'name,note\n**Ann** :crown:,a\nBo,b\nBo,b\n',
    'card.hbs': '<card><text>{{note}}</text><text font-size="20pt">{{name}}</text></card>',
  });
  for (const options of [{}, { template: join(folder, 'card.hbs') }]) {
    const { pages } = await serve(join(folder, 'cards.csv'), options);
    const { headings } = (await pages({ choices: { view: 'pieces' } })).build.contents;
    expect(headings.filter(({ kind }) => kind === 'piece')).toMatchObject([
      { label: 'Ann', copies: 1 },
      { label: 'Bo', copies: 2 },
    ]);
  }
});

test('what is typed joins an example in the language of the kit, and a fault in it names its field', async () => {
  const { pages } = await serve('heart-of-the-rose');
  const choices = { players: '3', lang: 'de', fill: 'quick-start', paper: 'a4' };
  const ask = (typed) => pages({ choices, typed, wanted: [1, 6], withFields: true });
  const wordsOf = ({ build }) =>
    build.pages.flatMap(({ layers }) => layers.flatMap(({ svg }) => svg.match(/aria-label="[^"]*"/g) ?? []));
  const [plain, typed] = [await ask({}), await ask({ 'shadow.player': 'Zed', 'hidden.name': 'not at this table' })];
  expect(typed.diagnostics).toEqual([]);
  expect([...new Set(wordsOf(typed)).symmetricDifference(new Set(wordsOf(plain)))]).toEqual(['aria-label="Zed"']);
  expect((await ask({ 'map.features': ['Mere:lake', 'forest'] })).diagnostics).toEqual([]);
  const { diagnostics } = await ask({ 'shadow.mask': 'long '.repeat(200) });
  expect(new Set(diagnostics.map(({ field }) => field))).toEqual(new Set(['shadow.mask']));
});

test('a workbook offers its sheets', async () => {
  const { pages } = await serve(`${ROOT}/test/deck/workbooks/harbour.xlsx`);
  const { values } = (await pages({})).switches.sheet;
  expect((await pages({ choices: { sheet: values.at(-1) } })).notes.join()).toContain(`"${values.at(-1)}" is used`);
});
