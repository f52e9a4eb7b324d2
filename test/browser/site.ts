// A site from a plain file server, under a sub-path, as its visitors use it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { globSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { unzipSync, zipSync } from 'fflate';
import sharp from 'sharp';
import { render } from '../../dist/index.js';
import { openPdf, readPdf, renderPage } from '../support/pdf.ts';
import { launchChromium } from './chromium.ts';
import { downloaded, printedOn } from './page.ts';
import { KITPRESS, serveFolder } from './serve.ts';

const root = mkdtempSync(join(tmpdir(), 'kitpress é '));
const kitpress = (...args) => execFileSync(process.execPath, [KITPRESS, ...args], { cwd: root });
kitpress('new', 'beach');
kitpress('site', 'heart-of-the-rose', 'beach');
const server = await serveFolder(join(root, 'out', 'site'));
const browser = await launchChromium();
const faults = [];

after(async () => {
  await browser.close();
  await server[Symbol.asyncDispose]();
  rmSync(root, { recursive: true });
  assert.deepEqual(faults, []);
});

async function visit(query, options = {}, { url } = server) {
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, locale: 'en-GB', ...options });
  context.setDefaultTimeout(30_000);
  context.on('weberror', (fault) => faults.push(fault.error().message));
  context.on(
    'request',
    (request) => /^(data|blob):/.test(request.url()) || request.url().startsWith(url) || faults.push(request.url()),
  );
  const page = await context.newPage();
  await page.goto(url + query);
  return Object.assign(page, { [Symbol.asyncDispose]: () => context.close() });
}

const menu = (page, name) => page.getByRole('combobox', { name, exact: true });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const textOf = async (bytes) => (await readPdf(bytes)).map(({ text }) => text).join('\n');
const file = (name, content) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });

void test('Print: the chosen kit has the same words in the same places as from the command line', async () => {
  await using page = await visit('');
  await printedOn(page, 'A fairy tale').waitFor();
  await menu(page, 'Players').selectOption('3');
  await menu(page, 'Paper').selectOption('US Letter');
  await page.getByLabel('Lean kit').check();
  await page.getByRole('checkbox', { name: /^Reference/ }).uncheck();
  await menu(page, 'Language').selectOption('de');
  assert.equal(new URL(page.url()).search, '?players=3&paper=letter&with=lean&without=reference&lang=de');
  const { name, bytes } = await downloaded(page);
  const only = ['cover', 'map', 'setup', 'sheets', 'cards', 'tokens'];
  const [made] = (await render({ command: 'build', players: 3, paper: 'letter', lang: 'de', with: ['lean'], only }))
    .files;
  assert.equal(name, made.name);
  assert.deepEqual(await readPdf(bytes), await readPdf(made.bytes));
  await page.getByText(`${made.onPaper.sheets} sheets of paper, ${made.onCard.sheets} sheets of card`).waitFor();
});

void test("Print, on a phone: a typed secret is in its owner's handout, and nowhere else", async () => {
  await using page = await visit('?players=3&without=cover,setup,mat,reference,cards,tokens', {
    viewport: { width: 390, height: 780 },
  });
  await button(page, 'Fill in').click();
  await page.getByText('Features of the map').click();
  await page.getByRole('checkbox', { name: 'Lake' }).check();
  await page.getByLabel('Lake: Its name').fill('Mirrormere');
  await menu(page, 'Go to').selectOption('Power sheets');
  await page.getByRole('textbox', { name: 'True Name' }).fill('<b>Moth</b> "King"');
  await page.getByRole('textbox', { name: 'How it shows' }).fill('Hums lullabies');
  await page.reload();
  await printedOn(page, '<b>Moth').waitFor();
  assert.equal(await printedOn(page, 'lullabies').count(), 0);
  assert.doesNotMatch(page.url(), /Moth|lullab/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  assert.doesNotMatch(await textOf((await downloaded(page)).bytes), /lullabies/);
  const handouts = Object.entries(unzipSync((await downloaded(page, button(page, 'Handouts'))).bytes));
  const texts = await Promise.all(
    handouts.map(async ([name, bytes]) => [/for-(\w+)/.exec(name)[1], await textOf(bytes)]),
  );
  const holding = (words) =>
    texts.flatMap(([holder, text]) => (words.test(text.replaceAll(/\s/g, '')) ? [holder] : []));
  assert.deepEqual([/lullabies/, /<b>Moth/, /Mirrormere/i].map(holding), [['shadow'], ['shadow'], ['table']]);
});

void test('Make cards: a spreadsheet with its pictures, and a column that is given another meaning', async () => {
  await using page = await visit('?job=cards');
  const painted = (background) => sharp({ create: { width: 1500, height: 1500, channels: 3, background } });
  const blurred =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><filter id="f"><feGaussianBlur stdDeviation=".1"/></filter><path filter="url(#f)" fill="#0000ff" d="M0 0h9v9z"/></svg>';
  await page
    .getByLabel('Choose files')
    .setInputFiles([
      file(
        'crew.csv',
        Buffer.from(
          'Name,Image,Stock,Text\n<i>Ann</i>,a.png,3,Gain :crown:\nBo,b.jpg,1,Très fâché\nCy,c.svg,1,Déjà vu\n',
          'latin1',
        ),
      ),
      file('a.png', await painted('#ff0000').png().toBuffer()),
      file('b.jpg', await painted('#00ff00').jpeg().toBuffer()),
      file('c.svg', blurred),
    ]);
  await page.locator('.art image').first().waitFor({ state: 'attached' });
  assert.equal(await menu(page, 'Stock').inputValue(), 'value');
  await menu(page, 'Stock').selectOption('Copies');
  await menu(page, 'Alphabet of the file').selectOption('Western European');
  await menu(page, 'Size').selectOption('mini');
  await menu(page, 'Look').selectOption('classic');
  await page.reload();
  await page.locator('figcaption').getByText('<i>Ann</i> × 3').waitFor();
  const { bytes } = await downloaded(page);
  const { canvas } = await renderPage(await openPdf(bytes.slice()), 1, 20);
  assert.deepEqual((await textOf(bytes)).match(/Ann|fâché/gi), ['Ann', 'Ann', 'Ann', 'fâché']);
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  const colours = new Set(
    Array.from({ length: data.length / 4 }, (_, at) =>
      [0, 1, 2].map((step) => Math.round(data[4 * at + step] / 85)).join(''),
    ),
  );
  assert.ok(colours.isSupersetOf(new Set(['300', '030', '003'])));
});

void test("Make cards: a game's zip opens for printing", async () => {
  await using page = await visit('?job=cards');
  const names = globSync('beach/**/*.*', { cwd: root }).filter((name) => statSync(join(root, name)).isFile());
  const zip = zipSync(
    Object.fromEntries(
      names.map((name) => [name, Buffer.from(readFileSync(join(root, name), 'utf8').replace('Starfish', 'Urchin'))]),
    ),
  );
  await page.getByLabel('Choose files').setInputFiles(file('broken.zip', zip.subarray(0, 99)));
  await page.getByText('broken.zip is damaged').waitFor();
  await page.getByLabel('Choose files').setInputFiles(file('mine.zip', zip));
  await printedOn(page, 'Low Tide').waitFor();
  assert.match(await textOf((await downloaded(page)).bytes), /Urchin/);
});

void test('after one visit it prints with its host gone, and says what it lacks', async () => {
  const own = await serveFolder(join(root, 'out', 'site'));
  await using page = await visit('?game=beach', {}, own);
  await page.getByText('now works offline').waitFor();
  await own[Symbol.asyncDispose]();
  await page.goto(`${own.url}?game=beach&players=2`);
  assert.match(await textOf((await downloaded(page)).bytes), /Play 6 tides/);
  await page.goto(`${own.url}?lang=de&fill=quick-start`);
  await printedOn(page, 'Personen').waitFor();
  await page.goto(`${own.url}?lang=ja`);
  await page.getByRole('alert').getByText('could not be fetched').waitFor();
});

void test('Translate: a string shows as it is typed, outlasts its tab, and goes out and in as a file', async () => {
  await using first = await visit('?game=beach&job=translate');
  await first.getByLabel('Start a new language').fill('Polish');
  await button(first, 'Start').click();
  const box = (page, source) => page.getByRole('textbox', { name: source, exact: true });
  await box(first, 'Starfish').fill('Rozgwiazda');
  await printedOn(first, 'Rozgwiazda').waitFor();
  await box(first, 'Scallop').fill('Przegrzebek '.repeat(40));
  await first
    .locator('.string', { has: box(first, 'Scallop') })
    .getByText(/fit/)
    .waitFor();
  await button(first, 'Not fitting 1').click();
  assert.equal(await first.locator('.string').count(), 1);
  await box(first, 'Scallop').fill('<b>Małż');
  const [address, page] = [first.url(), await first.context().newPage()];
  await first.close();

  await page.goto(address);
  await page.getByText(/^2 of \d+ done/).waitFor();
  assert.match((await textOf((await downloaded(page)).bytes)).replaceAll(/\s/g, ''), /<b>Małż[^]*Rozgwiazda/i);
  const { name, bytes } = await downloaded(page, button(page, 'Download translation'));
  writeFileSync(join(root, name), bytes);
  assert.match(String(kitpress('translate', 'beach', '--lang', name)), /2 of \d+ strings done/);
  assert.equal(readFileSync(join(root, name), 'utf8'), new TextDecoder().decode(bytes));

  await using other = await visit('?game=beach&job=translate');
  await other.getByLabel('Open a file').setInputFiles(join(root, name));
  assert.equal(await box(other, 'Starfish').inputValue(), 'Rozgwiazda');
});
