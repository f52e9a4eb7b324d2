// docs/gallery.md and docs/spreadsheet-to-box.md: their commands work, and the pictures show what is printed today.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, onTestFinished, test, vi } from 'vitest';
import { drawSpread, SPREADS } from '../../scripts/gallery.ts';
import { createProgram } from '../../src/cli/program.ts';
import { deck } from '../../src/index.ts';
import { editFile, ROOT, scratch } from '../support/game.ts';
import { readPdf } from '../support/pdf.ts';

const page = (name) => readFileSync(join(ROOT, 'docs', name), 'utf8');
const commandsIn = (name) => [...page(name).matchAll(/^```sh\n(.*?)\n```/gms)].flatMap(([, body]) => body.split('\n'));

/** Each pixel is the mean of a square of eight, which hides how machines differ but not a changed design. */
const coarse = async (bytes) => {
  const { width } = await sharp(bytes).metadata();
  return sharp(bytes)
    .removeAlpha()
    .resize(Math.round(width / 8))
    .raw()
    .toBuffer();
};

test.each(Object.entries(SPREADS))(
  'the picture of %s is up to date (node scripts/doc-images.ts)',
  async (name, spread) => {
    expect(page('gallery.md')).toContain(`(images/${name}.webp)`);
    const fresh = await coarse(await drawSpread(spread));
    const stored = await coarse(readFileSync(join(ROOT, 'docs', 'images', `${name}.webp`)));
    expect(stored).toHaveLength(fresh.length);
    expect(fresh.filter((value, at) => Math.abs(value - stored[at]) > 24)).toHaveLength(0);
  },
);

test('the gallery gives the commands that drew its pictures', () => {
  const commands = Object.values(SPREADS).map(({ job: { command, game, file, template } }) =>
    `kitpress ${command} ${game ?? `${file} --template ${template}`}`
      .replaceAll('\\', '/')
      .replaceAll(`${ROOT.replaceAll('\\', '/')}/`, ''),
  );
  expect(commandsIn('gallery.md')).toEqual(commands);
});

test('the deck has 52 cards, and each number has as many pips', async () => {
  const { file, template } = SPREADS.playing.job;
  const { cards, files } = await deck({ file, template, paper: 'a4', out: scratch() });
  const indices = (await readPdf(files[0].path)).flatMap(({ runs }) => runs.filter(({ size }) => size > 20));
  expect([cards, indices.length]).toEqual([52, 104]);
  const rows = readFileSync(file, 'utf8').split('\n').slice(2, 11);
  const places = (cell) => cell.split(' ').filter(Boolean).length;
  for (const [rank, sides, middle] of rows.map((row) => row.split(',')))
    expect(2 * places(sides) + places(middle)).toBe(Number(rank));
});

test('a game can be followed from spreadsheet to box', async () => {
  const home = process.cwd();
  onTestFinished(() => (vi.restoreAllMocks(), process.chdir(home)));
  process.chdir(scratch());
  let output = '';
  for (const stream of ['log', 'error']) vi.spyOn(console, stream).mockImplementation((text) => (output += text));

  for (const line of commandsIn('spreadsheet-to-box.md')) {
    const [program, ...words] = line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
    if (words.includes('--since')) editFile('content/thistledown/cards.csv', 'Fly up to 4', 'Fly up to 5');
    if (program === 'cd') process.chdir(words[0]);
    else if (program === 'cp') copyFileSync(...words);
    else await createProgram().parseAsync(words, { from: 'user' });
    expect(output, line).not.toMatch(/error:|warning:/);
  }
  const [changes] = await readPdf(/\S+changes\S*\.pdf/.exec(output)[0]);
  expect(changes.text.match(/up to \d/g)).toEqual(['up to 5', 'up to 5', 'up to 5']);
  expect(await readPdf('out/thistledown-4p-a4-en.pdf')).toHaveLength(19);
});
