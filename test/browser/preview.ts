// The preview in real Chromium, as a designer uses it: npm run test:browser
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, beforeEach, test } from 'node:test';
import { launchChromium } from './chromium.ts';
import { downloadButton } from './page.ts';
import { KITPRESS, startPreview } from './serve.ts';

const root = mkdtempSync(join(tmpdir(), 'kitpress é '));
const folder = join(root, 'beach');
execFileSync(process.execPath, [KITPRESS, 'new', folder]);
const deck = join(folder, 'content', 'beach', 'deck.yaml');
const original = readFileSync(deck, 'utf8');
const browser = await launchChromium();
const editor = join(root, 'editor');
writeFileSync(editor, '#!/bin/sh\necho "$@" > "$0.log"\n', { mode: 0o755 });
process.env.LAUNCH_EDITOR = editor;
let server = await startPreview([folder]);
const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, locale: 'en-GB' });
context.setDefaultTimeout(20_000);
const page = await context.newPage();
const faults = [];
page.on('pageerror', (error) => faults.push(error.message));

const saveByRename = (from, to) => {
  writeFileSync(`${deck}.new`, original.replace(from, to));
  renameSync(`${deck}.new`, deck);
};
/** A line of print. */
const printed = (words) => page.locator(`.art [aria-label*="${words}"]`).first();
const shows = (words) => printed(words).waitFor();
const position = () => page.evaluate(() => [desk.scrollTop, desk.style.getPropertyValue('--zoom')]);
const menu = (name) => page.getByRole('combobox', { name });
const toCards = () => menu('Go to').selectOption('Beach cards');

beforeEach(async () => {
  if (page.url() !== 'about:blank') await page.evaluate(() => sessionStorage.clear());
  writeFileSync(deck, original);
  await page.goto(`${server.url}?paper=a4`);
  await shows('Low Tide');
});

after(async () => {
  await browser.close();
  await server[Symbol.asyncDispose]();
  rmSync(root, { recursive: true });
  assert.deepEqual(faults, []);
});

void test('a save redraws one card, and leaves scroll, zoom and the other cards alone', async () => {
  assert.equal(await printed('Lost Anchor').count(), 0, 'a page out of view is not drawn');
  await page.keyboard.press('+');
  await toCards();
  await shows('Starfish');
  const [before, neighbour] = [await position(), await printed('Starfish').elementHandle()];
  assert.ok(before[0] > 0);
  saveByRename('Scallop', 'Cockle');
  await shows('Cockle');
  assert.equal(await printed('Scallop').count(), 0);
  assert.deepEqual(await position(), before);
  assert.ok(await neighbour.evaluate((element) => element.isConnected));
});

void test('an error shows over the last good pages, and clears', async () => {
  await toCards();
  await shows('Starfish');
  saveByRename('sea-star', 'sea-starr');
  await page.getByRole('alert').getByText('icon: sea-starr').waitFor();
  assert.match(await page.getByRole('alert').innerText(), /deck\.yaml:\d+:9[^]*did you mean "sea-star"/i);
  assert.ok(await printed('Starfish').isVisible());
  saveByRename('Starfish', 'Urchin');
  await shows('Urchin');
  assert.ok(await page.locator('#problems').isHidden());
});

void test('a click shows both lines, and they follow an edit', async () => {
  await toCards();
  await shows('Starfish');
  const { x, y, width, height } = await printed('Starfish').boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  const line = original.split('\n').indexOf('- title: Starfish') + 1;
  await page.locator('#sources .content').getByText(`deck.yaml:${line}:`).waitFor();
  assert.match(await page.locator('#sources .template').innerText(), /cards\.hbs:\d+[^]*\{\{title\}\}/);
  saveByRename('- title', '\n\n- title');
  await page
    .locator('#sources .content')
    .getByText(`deck.yaml:${line + 2}:`)
    .waitFor();
});

void test('markup in content stays text', async () => {
  const markup = '<img src=x><b id=own>';
  await page.keyboard.press('v');
  saveByRename('Scallop', markup);
  await page.locator('figcaption').getByText(markup).waitFor();
  saveByRename('icon: scallop', `icon: ${markup}`);
  await page.getByRole('alert').getByText(`icon: ${markup}`).waitFor();
  assert.equal(await page.locator('img, #own').count(), 0);
});

void test('the switches change the pages and the download, and survive a reload', async () => {
  const coloured = page.locator('.art [fill="#1d6a86"]').first();
  await coloured.waitFor();
  await menu('Players').selectOption('2');
  await shows('2 players');
  await menu('Paper').selectOption('letter');
  await page.locator('figure > svg[viewBox="0 0 612 792"]').first().waitFor();
  await menu('Ink').selectOption('low');
  await coloured.waitFor({ state: 'detached' });
  await menu('Language').selectOption('pseudo');
  await printed('Low Tide').waitFor({ state: 'detached' });
  await page.reload();
  const [download] = await Promise.all([page.waitForEvent('download'), downloadButton(page).click()]);
  assert.equal(download.suggestedFilename(), 'beach-2p-letter-pseudo-low-ink.pdf');
  assert.equal(readFileSync(await download.path(), 'latin1').slice(0, 5), '%PDF-');
});

void test('it works by keyboard', async () => {
  await page.keyboard.press('n');
  await shows('Starfish');
  assert.ok((await position())[0] > 0);
  await page.keyboard.press('v');
  await page.locator('figcaption').getByText('Scallop × 4').waitFor();
  for (const [key, overlay] of Object.entries({ t: 'trim', b: 'bleed', s: 'safe', x: 'boxes' })) {
    const lines = page.locator(`.guides .${overlay}`).first();
    assert.ok(await lines.isHidden());
    await page.keyboard.press(key);
    await lines.waitFor();
  }
  await page.keyboard.press('.');
  await page.locator('#sources .template').getByText('cards.hbs').waitFor();
  await page.keyboard.press('Escape');
  assert.ok(await page.locator('#inspector').isHidden());
  await page.keyboard.press('/');
  await page.keyboard.type('lost anch');
  await page
    .getByRole('search')
    .getByText(/^1 of \d/)
    .waitFor();
  await page.locator('.spotlight[d^=M]').waitFor();
});

void test('after a menu is used, a shortcut leaves it alone', async () => {
  await menu('Language').focus();
  await page.keyboard.press('p');
  await page.keyboard.press('v');
  await page.locator('figcaption').getByText('Scallop × 4').waitFor();
  assert.equal(await menu('Language').inputValue(), 'en');
});

void test('the place outlasts other players, sides, a zoom, a reload and another view', async () => {
  const isAtPearls = async () => {
    await page.getByText('Up to date').waitFor();
    assert.equal(await menu('Go to').inputValue(), 'Pearls');
    assert.ok((await position())[0] > 0);
  };
  await menu('Go to').selectOption('Pearls');
  for (const change of [
    () => menu('Players').selectOption('2'),
    () => menu('Sides').selectOption('single'),
    () => page.getByLabel('Zoom in').click(),
    () => page.reload(),
    () => page.keyboard.press('v'),
    () => page.keyboard.press('v'),
  ]) {
    await change();
    await isAtPearls();
  }
});

void test('a clicked text is saved to its file, but not over a newer one, and its line opens the editor', async () => {
  await toCards();
  await printed('Starfish').click({ force: true });
  const text = page.getByRole('textbox', { name: 'Text' });
  await text.fill('Star: "fish"');
  await text.press('Enter');
  await shows('Star:');
  assert.equal(readFileSync(deck, 'utf8'), original.replace('title: Starfish', `title: 'Star: "fish"'`));
  await text.fill('Too late');
  saveByRename('Starfish', 'Urchin');
  await shows('Urchin');
  await text.press('Enter');
  await page.getByText('has changed since').waitFor();
  assert.equal(readFileSync(deck, 'utf8'), original.replace('Starfish', 'Urchin'));
  await Promise.all([page.waitForResponse('**/openEditor'), page.getByRole('button', { name: 'deck.yaml' }).click()]);
  assert.match(readFileSync(`${editor}.log`, 'utf8'), /deck\.yaml/);
});

void test("a translation is saved to the game's file, with its comments, and not over another's change", async () => {
  const file = join(folder, 'content', 'beach', 'locales', 'fr.yaml');
  const edit = (from, to) => writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));
  await page.getByRole('button', { name: 'Translate' }).click();
  await page.getByLabel('Start a new language').fill('fr');
  await page.keyboard.press('Enter');
  const box = page.getByRole('textbox', { name: 'Starfish', exact: true });
  await box.waitFor();
  edit(/(source: Starfish\n.*)""/, '$1"Astérie" # mine');
  await box.fill('Étoile');
  await box.press('Enter');
  await page.getByText('changed elsewhere').waitFor();
  assert.match(readFileSync(file, 'utf8'), /"Astérie"/);
  await Promise.all([page.waitForResponse('**/saveString'), page.getByRole('button', { name: 'Save mine' }).click()]);
  assert.match(readFileSync(file, 'utf8'), /# mine\n[^"]*source: Starfish\n.*"Étoile"/);
  rmSync(file);
});

void test('with seven tabs open, a double click downloads once, and a failure is told', async () => {
  const tabs = await Promise.all(Array.from({ length: 6 }, () => context.newPage()));
  for (const tab of tabs) await tab.goto(server.url).then(() => tab.getByText('Up to date').waitFor());
  let downloads = 0;
  page.on('download', () => downloads++);
  await downloadButton(page).dblclick();
  await page.getByText('Saved as beach-4p-a4-en.pdf').waitFor();
  saveByRename('sea-star', 'sea-starr');
  await page.getByRole('alert').waitFor();
  await page.getByRole('button', { name: 'Close' }).click();
  await page.locator('#problems').waitFor({ state: 'detached' });
  await menu('Players').selectOption('3');
  await downloadButton(page).click();
  await page.getByText('Nothing was downloaded').waitFor();
  assert.equal(downloads, 1);
  await Promise.all(tabs.map((tab) => tab.close()));
});

void test('it says when the server is gone, and finds it again', async () => {
  await server[Symbol.asyncDispose]();
  await page.getByRole('status').getByText('Not connected').waitFor();
  server = await startPreview([folder], new URL(server.url).port);
  await page.getByRole('status').getByText('Up to date').waitFor();
});
