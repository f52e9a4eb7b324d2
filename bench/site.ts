// node bench/site.ts: a site of the bundled games, from a plain file server on loopback, in Chromium.
import { execFileSync } from 'node:child_process';
import { mkdtempDisposableSync, readFileSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { launchChromium } from '../test/browser/chromium.ts';
import { downloadButton, printedOn } from '../test/browser/page.ts';
import { KITPRESS, serveFolder } from '../test/browser/serve.ts';
import { watchPaint } from './repaint.ts';

const VISITS = 5;
const LETTERS = 'Sie halten dich für die Äbtissin';
const PAUSE = 300;

using folder = mkdtempDisposableSync(join(tmpdir(), 'kitpress-bench-'));
const kitpress = (...args: string[]) => execFileSync(process.execPath, [KITPRESS, ...args], { cwd: folder.path });
kitpress('site');
await using server = await serveFolder(join(folder.path, 'out', 'site'));
await using browser = await launchChromium();
const newPage = () => browser.newPage({ viewport: { width: 1440, height: 900 }, locale: 'en-GB' });

async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Runs in the page before its scripts. */
function watchFirstPage(): void {
  const { promise, resolve } = Promise.withResolvers();
  const look = () =>
    requestAnimationFrame(document.querySelector('.art svg') ? () => resolve(performance.now()) : look);
  look();
  Object.assign(window, { firstPage: promise });
}

async function firstVisit(): Promise<Record<'page' | 'bytes' | 'pdf' | 'cli', number>> {
  await using page = await newPage();
  await page.addInitScript(watchFirstPage);
  server.sent.length = 0;
  await page.goto(server.url);
  const time = await page.evaluate<number>('firstPage');
  await page.getByText('now works offline').waitFor();
  // What the site then stores for offline use is not needed for the first page.
  const needed = server.sent.slice(
    0,
    server.sent.findIndex((path) => path.endsWith('kitpress-offline.js')),
  );
  const bytes = needed.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
  const pdf = await timed(() => Promise.all([page.waitForEvent('download'), downloadButton(page).click()]));
  return { page: time, bytes, pdf, cli: await timed(() => kitpress('build', '--paper', 'a4')) };
}

async function keystrokes(): Promise<number[]> {
  await using page = await newPage();
  await page.goto(`${server.url}?job=translate&lang=de`);
  await page.getByRole('textbox', { name: 'Who people take you for.' }).fill('Q');
  await page.locator('figure', { hasText: 'Page 7' }).locator('.art [aria-label$="Q"]').waitFor();
  await page.evaluate(() => addEventListener('keydown', () => Object.assign(window, { pressed: Date.now() })));
  const times: number[] = [];
  for (const letter of LETTERS.replaceAll(/[^a-z]/gi, '')) {
    await setTimeout(PAUSE);
    await page.evaluate(watchPaint);
    await page.keyboard.press(letter);
    times.push(await page.evaluate<number>('painted.then((time) => time - pressed)'));
  }
  await printedOn(page, 'btissin').waitFor();
  return times;
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;
const load = loadavg()[0]!.toFixed(1);
const visits: Awaited<ReturnType<typeof firstVisit>>[] = [];
while (visits.length < VISITS) visits.push(await firstVisit());
const [page, bytes, pdf, cli] = (['page', 'bytes', 'pdf', 'cli'] as const).map((name) =>
  Math.round(median(visits.map((visit) => visit[name]))),
);
const typing = await keystrokes();
console.log(`First page: ${page} ms, ${(bytes! / 1e6).toFixed(1)} MB compressed
PDF: ${pdf} ms, against ${cli} ms on the command line
Keystroke: ${median(typing)} ms, and ${Math.min(...typing)} ms at the least
Load before: ${load}`);
