import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { buildAndRead, smallGame } from '../support/game.ts';

const page = (word, attributes = '') =>
  `<pages ${attributes}><text position="absolute" bottom="9mm"><page-number/></text>${word}</pages>`;
const flow = (...words) => words.map((word) => `<text break-before="page">${word}</text>`).join('');
const game = smallGame(
  [
    page('<text>Cover {{kit.onPaper.sheets}}</text>'),
    page(flow('A', 'B', 'C'), 'follow="true"'),
    page(flow('Alone'), 'id="alone" sides="one"'),
    page(flow('D'), 'follow="true"'),
    '<card><text>Face</text><back><text>Back</text></back></card>',
  ].join(''),
);
const printed = async (options) => (await buildAndRead(game, options)).pages.map(({ text }) => text);

test.each([
  [{ pages: '1' }, ['Cover 5 1', 'A 2']],
  [{ pages: 4 }, ['B 3', 'C 4']],
  [{ pages: '7, 5–6, 5' }, ['Alone 5', '', 'D 7']],
  [{ pages: '3-7', only: ['main/alone'] }, ['Alone 5']],
  [{ pages: '2,5', sides: 'single' }, ['A 2', 'Alone 5']],
])('%j prints whole sheets, as they are in the kit', async (options, expected) => {
  expect(await printed(options)).toEqual(expected);
});

test('a sheet of pieces keeps its back and its number, and the file is named for the pages', async () => {
  const { pages, path } = await buildAndRead(game, { pages: '7-8,10' });
  expect(pages.map(({ text }) => text)).toEqual([
    'D 7',
    '',
    expect.stringMatching(/Face.*page 9/),
    expect.stringContaining('Back'),
  ]);
  expect(basename(path)).toMatch(/-en-pages-7-8_10\.pdf$/);
});

test.each([
  [{ pages: '11' }, 'from 1 to 10'],
  [{ pages: '0' }, '5-6,9'],
  [{ pages: '6-5' }, '5-6,9'],
  [{ pages: '' }, '5-6,9'],
  [{ pages: '1', format: 'png' }, '--format pdf'],
  [{ pages: '1', tile: '2x2' }, '--only'],
])('%j is wrong usage', async (options, hint) => {
  await expect(printed(options)).rejects.toMatchObject({ name: 'UsageError', hint: expect.stringContaining(hint) });
});
