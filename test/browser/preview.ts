// The preview in real Chromium, as a designer uses it: npm run test:browser
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, beforeEach, test } from 'node:test';
import { launchChromium } from './chromium.ts';
import { KITPRESS, startPreview } from './serve.ts';

const root = mkdtempSync(join(tmpdir(), 'kitpress é '));
const folder = join(root, 'beach');
execFileSync(process.execPath, [KITPRESS, 'new', folder]);
const deck = join(folder, 'content', 'beach', 'deck.yaml');
const original = readFileSync(deck, 'utf8');
const browser = await launchChromium();
let server = await startPreview([folder]);
const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
page.setDefaultTimeout(10_000);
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
const toCards = () => page.getByRole('button', { name: 'Beach cards' }).click();

beforeEach(async () => {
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
  assert.match(await page.getByRole('alert').innerText(), /deck\.yaml:\d+:9[^]*did you mean "sea-star"/);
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
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Download PDF').click()]);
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
  await page.keyboard.press('Shift+Tab');
  assert.match(await page.evaluate(() => document.activeElement.textContent), /Pearls/);
});

void test('it says when the server is gone, and finds it again', async () => {
  await server[Symbol.asyncDispose]();
  await page.getByRole('status').getByText('Not connected').waitFor();
  server = await startPreview([folder], new URL(server.url).port);
  await page.getByRole('status').getByText('Up to date').waitFor();
});
