import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildAndRead, ROOT, scratch, writeFiles } from '../support/game.ts';
import { openPdf, renderPage, toMm } from '../support/pdf.ts';
import { printDeck, refusal } from './decks.ts';
import { otf } from './otf.ts';

const sans = (face) => readFileSync(join(ROOT, 'node_modules/pdfjs-dist/standard_fonts', `LiberationSans-${face}.ttf`));
const card = (size) => `<card padding="5mm"><text font-family="Own" font-size="${size}">{{rich title}}</text></card>`;

test('TTF files in fonts/ make a family', async () => {
  const fonts = { 'fonts/Own-Regular.ttf': sans('Regular'), 'fonts/Own-Bold.ttf': sans('Bold') };
  const { pages } = await printDeck({ 'a.csv': 'title\nŻółw\n**bbb**\n', 'card.hbs': card('12pt'), ...fonts });
  const { runs } = pages[0];
  // The advances of Liberation Sans at 12 pt: "Żółw" is 2.11 em, and a bold "bbb" is 1.833.
  const [regular, bold] = ['Żółw', 'bbb'].map((word) => runs.find((run) => run.text.trim() === word).width / toMm(12));
  expect(regular).toBeCloseTo(2.11, 1);
  expect(bold).toBeCloseTo(1.833, 2);
});

test.each([
  ['named glyphs', undefined],
  ['numbered glyphs', [1, 2]],
  ['glyphs whose numbers are not their places', [700, 41]],
])('an OTF with %s is drawn, and copies as typed', async (_, cids) => {
  const files = {
    'a.csv': 'title\nBA\n',
    'card.hbs': card('20mm'),
    'type/h.otf': otf(cids),
    'theme.yaml': 'fonts:\n  Own: { regular: type/h.otf }',
  };
  const { path, pages } = await printDeck(files);
  const { x, y, width } = pages[0].runs.find(({ text }) => text === 'BA');
  expect(width).toBeCloseTo(40, 0);
  const { darkness } = await renderPage(await openPdf(path), 1, 40);
  const quarters = [
    [5, -17],
    [25, -17],
    [5, -7],
    [25, -7],
  ].map(([right, down]) => darkness({ x: x + right, y: y + down, width: 8, height: 4 }));
  expect(quarters).toEqual([1, 0, 0, 1]);
});

test('fonts/ beside the data fills in for the default card, and a file that is no font is refused', async () => {
  const table = { 'a.csv': 'body\n\uf001\n' };
  expect(await refusal(table)).toMatchObject([{ line: 2, hint: expect.stringContaining('fonts') }]);
  expect((await printDeck({ ...table, 'fonts/Own.ttf': sans('Regular') })).diagnostics).toEqual([]);
  expect(await refusal({ 'a.csv': 'title\nA\n', 'fonts/Own.otf': 'wOF2' })).toMatchObject([
    { line: 1, message: expect.stringContaining('not a font') },
  ]);
});

test('a font that is cut short is refused, and a family with no bold names the file to add', async () => {
  const files = { 'a.csv': 'title\n**b**\n', 'card.hbs': card('12pt') };
  expect(await refusal({ ...files, 'fonts/Own.ttf': sans('Regular').subarray(0, 70_000) })).toContainEqual(
    expect.objectContaining({ message: expect.stringContaining('cut short') }),
  );
  expect((await printDeck({ ...files, 'fonts/Own-Regular.ttf': sans('Regular') })).diagnostics).toMatchObject([
    { severity: 'warning', hint: expect.stringContaining('Own-Bold') },
  ]);
});

test('a bundled game takes fonts from beside a fill file, and its hint says so', async () => {
  const folder = scratch({ 'mine.yaml': 'players: 2\ncharacters:\n  - name: \uf001\n' });
  const print = () => buildAndRead('lights', { fill: join(folder, 'mine.yaml') });
  await expect(print()).rejects.toMatchObject({
    diagnostics: [{ line: 3, hint: expect.stringContaining(join(folder, 'fonts')) }],
  });
  writeFiles(folder, { 'fonts/Own.ttf': sans('Regular') });
  expect((await print()).pages.map(({ text }) => text).join()).toContain('\uf001');
});
