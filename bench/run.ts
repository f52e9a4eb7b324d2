// npm run bench [-- NAME...]: kitpress and Typst in turn, on the same new content. docs/performance.md has the figures.
import { cpSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { measure, type Measured } from './measure.ts';
import { assertSameWork } from './same-work.ts';
import { asYaml, cardsFor, sheetsFor, writeIcons } from './workloads.ts';

const here = (...parts: string[]): string => join(import.meta.dirname, ...parts);
const KITPRESS = here('..', 'dist', 'kitpress.js');
const folder = mkdtempSync(join(tmpdir(), 'kitpress-bench-'));
const inFolder = (...parts: string[]): string => join(folder, ...parts);
const seed = String(Date.now());

const typst = (name: string): string[] => [
  here('typst', 'compile.cjs'),
  inFolder(`${name}.typ`),
  inFolder('typst.pdf'),
];
const printed = (out: string): string[] => ['--paper', 'a4', '--out', inFolder(out)];
const pdfIn = (out: string): string => inFolder(out, readdirSync(inFolder(out))[0]!);

function row(work: string, ours: Measured, theirs: Measured): void {
  const cell = ({ seconds, mebibytes }: Measured): string => `${seconds.toFixed(3)} s, ${Math.round(mebibytes)} MiB`;
  console.log(
    `| ${work} | ${cell(ours)} | ${cell(theirs)} | ${(ours.seconds / theirs.seconds).toFixed(2)} | ${(ours.mebibytes / theirs.mebibytes).toFixed(2)} |`,
  );
}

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
  row(`${count.toLocaleString('en')} cards`, ours!, theirs!);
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
  row('16 sheets', ours!, theirs!);
  row(`Five-player kit (${Math.round(statSync(pdfIn('kit')).size / 1000)} KB), against the 16 sheets`, kit!, theirs!);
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
  row('`--help`, against `node -e 0`', help!, bare!);
  row('`--version`, against `node -e 0`', version!, bare!);
}

const WORKLOADS: Record<string, () => Promise<void> | void> = {
  '54': () => deck(54, 11),
  '1000': () => deck(1000, 7),
  '10000': () => deck(10_000, 3),
  sheets,
  start: startUp,
};

try {
  cpSync(here('typst'), folder, { recursive: true });
  cpSync(here('sheets'), inFolder('sheets'), { recursive: true });
  writeIcons(folder);
  console.log('| Work | kitpress | Typst | Time ratio | Memory ratio |\n|---|---|---|---|---|');
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(WORKLOADS)) await WORKLOADS[name]!();
} finally {
  rmSync(folder, { recursive: true });
}
