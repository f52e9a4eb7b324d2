// The three jobs in Firefox. Playwright drives only its own build of it, so this uses Puppeteer.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { launch } from 'puppeteer-core';
import sharp from 'sharp';
import { render } from '../../dist/index.js';
import { readPdf } from '../support/pdf.ts';
import { findProgram } from './chromium.ts';
import { KITPRESS, serveFolder } from './serve.ts';

const root = mkdtempSync(join(tmpdir(), 'kitpress-'));
for (const args of [
  ['new', 'beach'],
  ['site', 'beach'],
])
  execFileSync(process.execPath, [KITPRESS, ...args], { cwd: root });
const server = await serveFolder(join(root, 'out', 'site'));
const browser = await launch({
  browser: 'firefox',
  executablePath: findProgram('FIREFOX', ['firefox', 'firefox-esr']),
  defaultViewport: { width: 1440, height: 900 },
  extraPrefsFirefox: {
    'browser.download.folderList': 2,
    'browser.download.dir': root,
    'browser.download.alwaysOpenPanel': false,
    'pdfjs.disabled': true,
    'intl.accept_languages': 'en-GB',
  },
});
const page = await browser.newPage();

after(async () => {
  await browser.close();
  await server[Symbol.asyncDispose]();
  rmSync(root, { recursive: true });
});

const shows = (words) => page.waitForSelector(`.art [aria-label*="${words}"]`);

async function downloaded(name) {
  await page.locator('footer button::-p-text(Download PDF)').click();
  await page.waitForSelector(`::-p-text(Saved as ${name})`);
  const path = join(root, name);
  while (!existsSync(path) || statSync(path).size === 0) await setTimeout(50);
  await page.bringToFront();
  return readPdf(new Uint8Array(readFileSync(path)));
}

const options = { timeout: 90_000 };

void test('Print, in Firefox', options, async () => {
  await page.goto(`${server.url}?players=3&paper=a4`);
  await shows('Low Tide');
  const [made] = (await render({ command: 'build', game: join(root, 'beach'), players: 3, paper: 'a4' })).files;
  assert.deepEqual(await downloaded(made.name), await readPdf(made.bytes));
});

void test('Translate, in Firefox', options, async () => {
  await page.goto(`${server.url}?job=translate&paper=a4`);
  await page.locator('#new-language').fill('pl');
  await page.locator('button.primary').click();
  await page.locator('::-p-xpath(//label[.="Starfish"]/../textarea)').fill('Rozgwiazda');
  await shows('Rozgwiazda');
  assert.match((await downloaded('beach-4p-a4-pl.pdf')).map(({ text }) => text).join(), /Rozgwiazda/);
});

void test('Make cards, in Firefox', options, async () => {
  writeFileSync(join(root, 'crew.csv'), 'name,image,text\nAnn,a.png,Gain :crown:\n');
  await sharp({ create: { width: 1500, height: 1500, channels: 3, background: 'red' } }).toFile(join(root, 'a.png'));
  await page.goto(`${server.url}?job=cards&paper=a4`);
  await (await page.waitForSelector('input[type=file]')).uploadFile(join(root, 'crew.csv'), join(root, 'a.png'));
  await page.waitForSelector('.art image');
  assert.match((await downloaded('crew-a4.pdf'))[0].text, /Ann/i);
});
