// npm run bench [-- NAME... --short]: kitpress and its peers in turn, on the same new content. docs/performance.md has the figures.
// --short leaves out the 540 painted cards.
import { cpSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { measure, printRow } from './measure.ts';
import { painted } from './painted.ts';
import { assertSameWork } from './same-work.ts';
import { asYaml, cardsFor, sheetsFor, writeIcons } from './workloads.ts';

const here = (...parts: string[]): string => join(import.meta.dirname, ...parts);
const KITPRESS = here('..', 'dist', 'kitpress.js');
const folder = mkdtempSync(join(tmpdir(), 'kitpress-bench-'));
const inFolder = (...parts: string[]): string => join(folder, ...parts);
const seed = String(Date.now());
const { values, positionals } = parseArgs({ options: { short: { type: 'boolean' } }, allowPositionals: true });
const long = !values.short;

const typst = (name: string): string[] => [
  here('typst', 'compile.cjs'),
  inFolder(`${name}.typ`),
  inFolder('typst.pdf'),
];
const printed = (out: string): string[] => ['--paper', 'a4', '--out', inFolder(out)];
const pdfIn = (out: string): string => inFolder(out, readdirSync(inFolder(out))[0]!);

async function deck(count: number, rounds: number): Promise<void> {
  const command = [
    KITPRESS,
    'deck',
    inFolder('cards.yaml'),
    '--template',
    here('deck.hbs'),
    '--size',
    '63x88mm',
    '--sides',
    'single',
    ...printed('deck'),
  ];
  const [ours, theirs] = measure([command, typst('deck')], rounds, (round) =>
    writeFileSync(inFolder('cards.yaml'), asYaml(cardsFor(seed + round, count))),
  );
  await assertSameWork(pdfIn('deck'), inFolder('typst.pdf'));
  printRow(`${count.toLocaleString('en')} cards`, ours!, theirs!);
}

async function sheets(): Promise<void> {
  const commands = [
    [KITPRESS, 'build', inFolder('sheets'), ...printed('text')],
    [KITPRESS, 'build', 'heart-of-the-rose', ...printed('kit')],
    typst('sheets'),
  ];
  const [ours, kit, theirs] = measure(commands, 11, (round) => {
    const text = asYaml(sheetsFor(seed + round, 16));
    for (const path of [inFolder('sheets.yaml'), inFolder('sheets', 'content', 'sheets.yaml')])
      writeFileSync(path, text);
  });
  await assertSameWork(pdfIn('text'), inFolder('typst.pdf'));
  printRow('16 sheets', ours!, theirs!);
  printRow(
    `Five-player kit (${Math.round(statSync(pdfIn('kit')).size / 1000)} KB), against the 16 sheets`,
    kit!,
    theirs!,
  );
}

function startUp(): void {
  const [help, version, bare] = measure(
    [
      [KITPRESS, '--help'],
      [KITPRESS, '--version'],
      ['-e', '0'],
    ],
    21,
  );
  printRow('`--help`, against `node -e 0`', help!, bare!);
  printRow('`--version`, against `node -e 0`', version!, bare!);
}

const WORKLOADS: Record<string, () => Promise<void> | void> = {
  '54': () => deck(54, 11),
  '1000': () => deck(1000, 7),
  '10000': () => deck(10_000, 3),
  sheets,
  start: startUp,
  png: () => painted(folder, seed, 'png', long),
  alpha: () => painted(folder, seed, 'alpha', long),
  jpeg: () => painted(folder, seed, 'jpeg', long),
};

try {
  cpSync(here('typst'), folder, { recursive: true });
  cpSync(here('sheets'), inFolder('sheets'), { recursive: true });
  writeIcons(folder);
  console.log('| Work | kitpress | Typst, or as named | Time ratio | Memory ratio |\n|---|---|---|---|---|');
  for (const name of positionals.length > 0 ? positionals : Object.keys(WORKLOADS)) await WORKLOADS[name]!();
} finally {
  rmSync(folder, { recursive: true });
}
