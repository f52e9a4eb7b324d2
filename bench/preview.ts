// node bench/preview.ts [NAME...]: from a save to the repaint in Chromium, with the built CLI.
import { execFileSync } from 'node:child_process';
import { mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { launchChromium } from '../test/browser/chromium.ts';
import { KITPRESS, startPreview } from '../test/browser/serve.ts';
import { paintedCards, writeRows, type Kind } from './paintings.ts';
import { watchPaint } from './repaint.ts';
import { asCsv, asYaml, cardsFor, writeIcons } from './workloads.ts';

const SAVES = 31;
const PAUSE = 300;

interface Workload {
  readonly args: string[];
  readonly file: string;
  /** Each save types a new word after these, which the file holds. */
  readonly after: string;
  /** From the caption of the page that prints them. */
  readonly caption: string;
}

using folder = mkdtempDisposableSync(join(tmpdir(), 'kitpress-bench-'));

function deck(name: string, write: (cards: object[]) => string, options: string[]): Workload {
  const file = join(folder.path, name);
  const cards = cardsFor(String(Date.now()), 1000);
  cards[499]!.body = `Edited ${cards[499]!.body}`;
  writeIcons(folder.path);
  writeFileSync(file, write(cards));
  return { args: [file, ...options], file, after: 'Edited ', caption: 'Page 111' };
}

function kit(file: string, after: string, caption: string): Workload {
  const game = join(folder.path, crypto.randomUUID(), 'rose');
  execFileSync(process.execPath, [KITPRESS, 'new', game, '--from', 'heart-of-the-rose']);
  return { args: [game], file: join(game, 'content', 'heart-of-the-rose', file), after, caption };
}

async function painted(kind: Kind): Promise<Workload> {
  const own = join(folder.path, kind);
  const rows = await paintedCards(own, String(Date.now()), kind, 54);
  rows[22]!.body = `Edited ${rows[22]!.body}`;
  const file = writeRows(own, rows);
  return {
    args: [file, '--template', join(import.meta.dirname, 'painted.hbs')],
    file,
    after: 'Edited ',
    caption: 'Page 5',
  };
}

const WORKLOADS: Record<string, () => Workload | Promise<Workload>> = {
  card: () => deck('cards.yaml', asYaml, ['--template', join(import.meta.dirname, 'deck.hbs')]),
  'default-card': () => deck('cards.csv', asCsv, []),
  sheet: () => kit('powers/shadow.yaml', 'Who people take ', 'The Shadow: character'),
  png: () => painted('png'),
  alpha: () => painted('alpha'),
  jpeg: () => painted('jpeg'),
};

async function timeSaves({ args, file, after, caption }: Workload): Promise<number[]> {
  const original = readFileSync(file, 'utf8');
  await using server = await startPreview(args);
  await using browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(`${server.url}?paper=a4`);
  const figure = page.locator('figure').filter({ hasText: caption }).first();
  await figure.evaluate((element) => element.scrollIntoView());
  await figure.locator('.art svg').first().waitFor({ state: 'attached' });
  const times: number[] = [];
  for (let save = 0; save < SAVES; save++) {
    await setTimeout(PAUSE);
    await page.evaluate(watchPaint);
    const text = original.replace(after, `${after}x${save} `);
    const saved = Date.now();
    writeFileSync(file, text);
    times.push((await page.evaluate<number>('painted')) - saved);
    if ((await figure.locator(`[aria-label*="x${save}"]`).count()) === 0) throw new Error('the edit did not show');
  }
  return times;
}

console.log('| Work | Median | Least | Most | First save | Load before |\n|---|---|---|---|---|---|');
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(WORKLOADS)) {
  const load = loadavg()[0]!.toFixed(1);
  const times = await timeSaves(await WORKLOADS[name]!());
  const sorted = times.toSorted((a, b) => a - b);
  const cells = [sorted[SAVES >> 1], sorted[0], sorted.at(-1), times[0]].map((time) => `${time} ms`);
  console.log(`| ${[name, ...cells, load].join(' | ')} |`);
}
