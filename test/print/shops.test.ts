import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { refusal } from '../deck/decks.ts';
import { numbered, print, readImage, write } from './pieces.ts';

const [RED, GREEN, BLUE, WHITE] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
  [255, 255, 255, 255],
];

async function listed(template, options) {
  const { files, diagnostics } = await write(template, options);
  const rows = Papa.parse(readFileSync(files[0].path, 'utf8'), { header: true, skipEmptyLines: true }).data;
  const open = (name) => readImage(join(dirname(files[0].path), name));
  return { rows, open, diagnostics, names: files.slice(1).map(({ path }) => basename(path)) };
}
const failure = (template, options) => write(template, options).catch((error) => error);

test.each([
  ['game-crafter', 'poker', 825, 1125],
  ['game-crafter', 'trading', 825, 1125],
  ['game-crafter', 'bridge', 750, 1125],
  ['game-crafter', 'tarot', 900, 1500],
  ['game-crafter', 'mini', 600, 825],
  ['makeplayingcards', 'poker', 822, 1122],
  ['makeplayingcards', '63.5x89mm', 822, 1122],
])('%s gets %s at %i x %i, with its ground to the edge', async (shop, size, width, height) => {
  const { rows, open } = await listed(`<card size="${size}" background="#ff0000"/>`, { shop });
  const [face, back] = [await open(rows[0].face), await open(rows[0].back)];
  expect([face.width, face.height, back.width, back.height]).toEqual([width, height, width, height]);
  expect([face.at(0, 0), face.at(width - 1, height - 1), back.at(99, 99)]).toEqual([RED, RED, WHITE]);
});

test('each back is written once, and the list gives each face its back and its copies', async () => {
  const { rows, names, open } = await listed(
    `<pieces size="1in">{{#each (range 4)}}<card title="=Ünit {{this}}" count="{{this}}">
      <back background="{{#if (mod this 2)}}#00ff00{{else}}#0000ff{{/if}}"/></card>{{/each}}</pieces>`,
    { shop: 'game-crafter' },
  );
  expect(names).toHaveLength(6);
  expect(rows[2]).toEqual({
    item: 'main',
    name: "'=Ünit 3",
    copies: '3',
    face: 'large-square-chit-face-003-ünit-3.png',
    back: 'large-square-chit-back-001.png',
    product: 'Large Square Chit',
  });
  expect(await Promise.all(rows.map(async ({ back }) => (await open(back)).at(5, 5)))).toEqual([
    GREEN,
    BLUE,
    GREEN,
    BLUE,
  ]);
});

test('a landscape card is turned upright, and its back the other way', async () => {
  const top = '<box height="10mm" background="#0000ff"/>';
  const { rows, open } = await listed(
    `<card size="3.5x2.5in" padding="0">${top}<back padding="0">${top}</back></card>`,
    { shop: 'game-crafter' },
  );
  const [face, back] = [await open(rows[0].face), await open(rows[0].back)];
  expect([face.width, face.at(820, 500), face.at(5, 500), back.at(5, 500)]).toEqual([825, BLUE, WHITE, BLUE]);
});

test('DriveThruCards gets every copy, back first, and a file for each size', async () => {
  const template = numbered(2, { front: 'count="{{this}}"' }) + numbered(1, { size: 'tarot' });
  const { pages, files } = await print(template, { shop: 'drivethrucards' });
  expect(pages.map(({ text }) => text)).toEqual(['B1', 'F1', 'B2', 'F2', 'B2', 'F2']);
  expect(files.map(({ path }) => /\w+-drivethrucards\.pdf$/.exec(path)[0])).toEqual([
    'poker-drivethrucards.pdf',
    'tarot-drivethrucards.pdf',
  ]);
});

test('a size that the shop does not make names its nearest, even in a draft', async () => {
  expect(
    (await failure('\n<card size="60x90mm"/>', { shop: 'makeplayingcards', draft: true })).diagnostics,
  ).toMatchObject([
    {
      line: 2,
      message: expect.stringContaining('the nearest is Bridge, 57.15x88.9mm'),
      hint: 'write size="57.15x88.9mm"',
    },
  ]);
  expect(await refusal({ 'a.csv': 'name\nA\n' }, { shop: 'game-crafter', size: 'a7', sides: undefined })).toMatchObject(
    {
      name: 'UsageError',
      hint: 'use --size 69.85x120.65mm',
    },
  );
});

test("text must keep the shop's safe zone, and pages are left out aloud", async () => {
  const { diagnostics } = await failure('<card padding="1mm"><text>Edge</text></card>', { shop: 'game-crafter' });
  expect(diagnostics).toMatchObject([{ hint: expect.stringContaining('for The Game Crafter, keep text 3.2 mm') }]);
  const mixed = await listed('<pages padding="0"><text>A</text></pages><card size="1in"/>', { shop: 'game-crafter' });
  expect([mixed.rows.length, mixed.diagnostics[0].message]).toEqual([
    1,
    expect.stringContaining('pages and boxes of main are left out'),
  ]);
});

test.each([{ bleed: 3 }, { format: 'pdf' }, { dpi: 600 }, { profile: 'swop' }])(
  'a shop refuses %o',
  async (options) => {
    expect((await failure('<card/>', { shop: 'game-crafter', ...options })).message).toMatch(/does not go with --shop/);
  },
);

test('an atlas keeps its resolution, and its list finds each face and back', async () => {
  const { rows, open, names } = await listed(
    `<pieces>{{#each (range 100 116)}}<card title="{{this}}" count="2" background="#{{this}}000">
      <back background="{{#if (mod this 2)}}#00ff00{{else}}#0000ff{{/if}}"/></card>{{/each}}</pieces>`,
    { format: 'atlas' },
  );
  expect(names).toEqual(['001-main-faces.png', '002-main-faces.png', '003-main-backs.png']);
  const sheets = Object.fromEntries(await Promise.all(names.map(async (name) => [name, await open(name)])));
  function colorOf(row, side) {
    const [sheet, cell, columns] = [sheets[row[side]], row[`${side}_cell`] - 1, row[`${side}_columns`]];
    expect([sheet.width / columns, sheet.height / row[`${side}_rows`]]).toEqual([750, 1050]);
    return sheet.at(750 * (cell % columns), 1050 * Math.floor(cell / columns));
  }
  expect(rows).toHaveLength(17);
  for (const row of rows)
    expect([Buffer.from(colorOf(row, 'face')).toString('hex'), colorOf(row, 'back'), row.copies]).toEqual([
      `${row.name}000ff`,
      row.name % 2 ? GREEN : BLUE,
      '2',
    ]);
});
