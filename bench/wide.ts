// node bench/wide.ts [WORD...]: every command and format, on inputs that nothing was tuned to. A word picks the rows that hold it.
import { cpSync, mkdirSync, mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createCanvas } from '@napi-rs/canvas';
import { Random } from '../src/core/random.ts';
import { workbook } from '../test/deck/workbook.ts';
import { measure } from './measure.ts';
import { asCsv, asGrid, asYaml, cardsFor, sheetsFor, writeIcons } from './workloads.ts';

const DIST = join(import.meta.dirname, '..', 'dist');
const seed = String(Date.now());
const roll = new Random(seed).roll;
using folder = mkdtempDisposableSync(join(tmpdir(), 'kitpress-bench-'));
const out = join(folder.path, 'out');

function written(name: string, content: string | Buffer): string {
  writeFileSync(join(folder.path, name), content);
  return join(folder.path, name);
}

/** Cards with a picture each, of 1200 x 900 pixels, that compresses about as badly as a photograph. */
function pictured(count: number, type: 'jpeg' | 'png'): string {
  mkdirSync(join(folder.path, 'images'), { recursive: true });
  const cards = cardsFor(seed, count).map(({ title, body }, index) => {
    const canvas = createCanvas(1200, 900);
    const context = canvas.getContext('2d');
    for (let blot = 0; blot < 2000; blot++) {
      context.fillStyle = `rgba(${roll(256)},${roll(256)},${roll(256)},0.5)`;
      context.beginPath();
      context.arc(roll(1200), roll(900), 2 + roll(30), 0, 7);
      context.fill();
    }
    written(join('images', `${index}.${type}`), canvas.encodeSync(type as 'png'));
    return { title, body, image: `${index}.${type}` };
  });
  return written(`${type}.csv`, asCsv(cards));
}

/** The cards, with each Latin letter swapped for one of a run of code points. */
function inScript(name: string, first: number, count: number, space: string): string {
  const swap = (text: string): string =>
    text
      .slice(0, space ? undefined : 90)
      .replaceAll(/[a-z]/gi, (letter) =>
        String.fromCodePoint(first + (space ? letter.charCodeAt(0) % count : roll(count))),
      )
      .replaceAll(' ', space);
  const cards = cardsFor(seed, 1000).map(({ title, body }) => ({ title: swap(title.slice(0, 10)), body: swap(body) }));
  return written(`${name}.csv`, asCsv(cards));
}

function reference(pages: number): string {
  cpSync(join(import.meta.dirname, 'sheets'), join(folder.path, 'reference'), { recursive: true });
  written(join('reference', 'content', 'sheets.yaml'), asYaml(sheetsFor(seed, pages)));
  return join(folder.path, 'reference');
}

const cli = (...args: string[]): string[] => [join(DIST, 'kitpress.js'), ...args];
const printing = (...args: string[]): string[] => cli(...args, '--paper', 'a4', '--out', out);
const csv = (count: number): string => written('cards.csv', asCsv(cardsFor(seed, count)));
const library = (call: string): string[] => [
  written('program.mjs', `import * as kitpress from '${pathToFileURL(join(DIST, 'index.js')).href}'; ${call}`),
];
const kitInLibrary = `await kitpress.build(${JSON.stringify({ game: 'heart-of-the-rose', paper: 'a4', out })});`;

const WORKLOADS: Record<string, () => string[]> = {
  '`build`': () => printing('build'),
  '`build --lang de`': () => printing('build', '--lang', 'de'),
  '`build --lang ja`': () => printing('build', '--lang', 'ja'),
  '`build --lang ar`': () => printing('build', '--lang', 'ar'),
  '`build --fill quick-start`': () => printing('build', '--fill', 'quick-start'),
  '`build --fillable`': () => printing('build', '--fillable'),
  '`build --ink low`': () => printing('build', '--ink', 'low'),
  '`build lights`': () => printing('build', 'lights'),
  '`build`, a reference of 200 pages': () => printing('build', reference(200)),
  '`check`: each kit, example and map in 7 languages': () => cli('check', 'heart-of-the-rose'),
  '`rules --odds`': () => cli('rules', '--odds'),
  '`deal`': () => cli('deal'),
  '`translate`': () => cli('translate', '--lang', 'pl', '--out', join(folder.path, 'pl.yaml')),
  '`map --paper a3`': () => cli('map', '--paper', 'a3', '--out', out),
  '`deck`, 54 cards from CSV': () => printing('deck', csv(54)),
  '`deck`, 1,000 cards from CSV': () => printing('deck', csv(1000)),
  '`deck`, 1,000 cards from XLSX': () =>
    printing('deck', written('cards.xlsx', workbook({ Cards: asGrid(cardsFor(seed, 1000)) }))),
  '`deck`, 1,000 cards in Japanese': () => printing('deck', inScript('ja', 0x3041, 80, ''), '--lang', 'ja'),
  '`deck`, 1,000 cards in Arabic': () => printing('deck', inScript('ar', 0x627, 20, ' '), '--lang', 'ar'),
  '`deck`, 300 photographs': () => printing('deck', pictured(300, 'jpeg')),
  '`deck`, 54 PNGs with alpha': () => printing('deck', pictured(54, 'png')),
  '`deck --format press`, 1,000 cards': () => printing('deck', csv(1000), '--format', 'press'),
  '`deck --format svg`, 1,000 cards': () => printing('deck', csv(1000), '--format', 'svg'),
  '`deck --format cut`, 1,000 cards': () => printing('deck', csv(1000), '--format', 'cut'),
  '`deck --format png`, 54 cards': () => printing('deck', csv(54), '--format', 'png'),
  '`deck --format tts`, 54 cards': () => printing('deck', csv(54), '--format', 'tts'),
  'The library, one kit': () => library(kitInLibrary),
  'The library, ten kits': () => library(kitInLibrary.repeat(10)),
};

writeIcons(folder.path);
const words = process.argv.slice(2);
console.log('| Work | Time | Memory |\n|---|---|---|');
for (const [name, command] of Object.entries(WORKLOADS)) {
  if (words.length > 0 && !words.some((word) => name.includes(word))) continue;
  const { seconds, mebibytes } = measure([command()], 3)[0]!;
  console.log(`| ${name} | ${seconds.toFixed(2)} s | ${Math.round(mebibytes)} MiB |`);
}
