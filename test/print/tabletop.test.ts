import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { deck } from '../../src/index.ts';
import { MANIFEST, scratch } from '../support/game.ts';
import { readPdf } from '../support/pdf.ts';
import { numbered, readImage, write } from './pieces.ts';

const objectsOf = ({ files }) => JSON.parse(readFileSync(files[0].path, 'utf8')).ObjectStates;
const table = async (template, options, files) =>
  objectsOf(await write(template, { format: 'tts', dpi: 30, ...options }, files));
const pathOf = (url) => url.slice('file://'.length);
const summary = (objects) =>
  objects.map(({ Name, Nickname, ContainedObjects }) => [Name, Nickname, ContainedObjects?.length]);

test('cards are a deck, tokens are in bags, a board is locked, and pages to read are a PDF', async () => {
  const objects = await table(`<pages><text>One</text></pages><pages><text>Two</text></pages>
    <pieces title="Spells"><card count="2"/><card title="[b]Zap"/></pieces>
    <pieces size="20mm" shape="round"><card title="Coin" count="5"/><card title="Wound" count="3"/></pieces>
    <card title="Harbour" size="400x300mm"/>`);
  expect(summary(objects)).toEqual([
    ['Custom_PDF', 'Main', undefined],
    ['DeckCustom', 'Spells', 3],
    ['Bag', 'Coin', 5],
    ['Bag', 'Wound', 3],
    ['Custom_Tile', 'Harbour', undefined],
  ]);
  const [book, spells, coins, , board] = objects;
  expect((await readPdf(pathOf(book.CustomPDF.PDFUrl))).map(({ text }) => text)).toEqual(['One', 'Two']);
  expect(spells.ContainedObjects.map(({ Nickname }) => Nickname)).toEqual(['Spells 1', 'Spells 1', '［b］Zap']);
  expect(coins.ContainedObjects[0]).toMatchObject({ Name: 'Custom_Tile', CustomImage: { CustomTile: { Type: 2 } } });
  expect([board.Locked, board.Transform.scaleX / coins.ContainedObjects[0].Transform.scaleX]).toEqual([
    true,
    expect.closeTo(15, 1),
  ]);
});

test('secret tokens give nothing away, and those written alike share a picture', async () => {
  const [bag] = await table(`<pieces title="Omens" size="20mm" secret="true"><back background="#000080"/>
    {{#each (range 6)}}<card title="{{mod this 2}}"><text>{{mod this 2}}</text></card>{{/each}}</pieces>`);
  expect(bag.Bag).toEqual({ Order: 2 });
  for (const tile of bag.ContainedObjects) expect(tile).toMatchObject({ Nickname: 'Omens', Transform: { rotZ: 180 } });
  expect(new Set(bag.ContainedObjects.map(({ CustomImage }) => CustomImage.ImageURL)).size).toBe(2);
});

test("each player's sheets lie together, and all fit the table without overlapping", async () => {
  const game = { 'content/game.yaml': `${MANIFEST}handouts:\n  each player: { holds: ["main/seat{n}"] }\n` };
  const objects = await table(
    `{{#each (range 3) as |n|}}{{#each (range 2)}}<pages id="seat{{n}}" title="Seat {{n}}"><text>A</text></pages>{{/each}}{{/each}}
     {{#each (range 20)}}<pages sides="one"><text>{{this}}</text></pages>{{/each}}`,
    { players: 3 },
    game,
  );
  const boxes = objects.map(({ Transform: { posX, posZ, scaleZ } }) => ({
    x: posX,
    z: posZ,
    across: (scaleZ * 210) / 297,
    along: scaleZ,
  }));
  expect(boxes).toHaveLength(26);
  for (const box of boxes) {
    expect([Math.abs(box.x) + box.across <= 27.01, Math.abs(box.z) + box.along <= 17.51]).toEqual([true, true]);
    expect(
      boxes.filter(({ x, z }) => Math.abs(x - box.x) < 2 * box.across && Math.abs(z - box.z) < 2 * box.along),
    ).toEqual([box]);
  }
  for (const at of [0, 2, 4]) {
    const [first, second] = boxes.slice(at);
    expect([second.z, Math.abs(second.x - first.x) < 2.2 * first.across]).toEqual([first.z, true]);
    expect(Math.abs(first.z)).toBeGreaterThan(Math.max(...boxes.slice(6).map(({ z }) => Math.sign(first.z) * z)));
  }
});

test('a single page keeps its resolution, at a path that is not escaped', async () => {
  const out = join(scratch(), 'mon jeu é 100%');
  const [{ CustomImage }] = await table('<pages><text>A</text></pages>', { dpi: 300, out });
  expect(CustomImage.ImageURL).toContain('/mon jeu é 100%/');
  expect(existsSync(pathOf(CustomImage.ImageURL))).toBe(true);
  expect(await readImage(pathOf(CustomImage.ImageURL))).toMatchObject({ width: 2480, height: 3507 });
});

test('only landscape cards are sideways', async () => {
  const decks = await table(numbered(2, { size: '88x63mm' }) + numbered(2));
  expect(decks.map((each) => [each.SidewaysCard, each.ContainedObjects[0].SidewaysCard])).toEqual([
    [true, true],
    [false, false],
  ]);
});

test("a card with no title takes its row's", async () => {
  const folder = scratch({
    'sea.csv': 'cost,name\n1,Gull\n2,Seal\n',
    'a.hbs': '<card><text>{{name}} {{cost}}</text></card>',
  });
  const options = {
    file: join(folder, 'sea.csv'),
    template: join(folder, 'a.hbs'),
    format: 'tts',
    dpi: 30,
    out: scratch(),
  };
  const [{ Nickname, ContainedObjects }] = objectsOf(await deck(options));
  expect([Nickname, ...ContainedObjects.map((card) => card.Nickname)]).toEqual(['sea', 'Gull', 'Seal']);
});

test('a booklet is a PDF, a grid is a board, an outline is a token, a standee stands, and a box is left out', async () => {
  const result = await write(
    `<pages size="a5" booklet="true" title="Rules"><text>One</text><text break-before="page">Two</text></pages>
    <pages title="Track"><board columns="3" rows="3" cell="20mm"/></pages>
    <card title="Shield" outline="M0 0H20L10 25Z" size="50mm" background="#ff0000"/>
    <card title="Guard" shape="standee" size="25x40mm" background="#ff0000"><back background="#0000ff"/></card>
    <tuck-box cards="20"/>`,
    { format: 'tts', dpi: 50 },
  );
  const [
    book,
    board,
    {
      ContainedObjects: [token],
    },
    {
      ContainedObjects: [figure],
    },
    ...others
  ] = objectsOf(result);
  expect([book.Name, board.Locked, token.Name, figure.Name, others]).toEqual([
    'Custom_PDF',
    true,
    'Custom_Token',
    'Figurine_Custom',
    [],
  ]);
  expect((await readPdf(pathOf(book.CustomPDF.PDFUrl))).slice(0, 2).map(({ text }) => text)).toEqual([
    'One 1',
    'Two 2',
  ]);
  const [shield, front, back] = await Promise.all(
    [token.CustomImage.ImageURL, figure.CustomImage.ImageURL, figure.CustomImage.ImageSecondaryURL].map((url) =>
      readImage(pathOf(url)),
    ),
  );
  expect([shield.at(2, 90)[3], shield.at(39, 20)]).toEqual([0, [255, 0, 0, 255]]);
  expect([front.height, front.at(9, 1), back.at(9, 76)]).toEqual([78, [255, 0, 0, 255], [0, 0, 255, 255]]);
  expect(result.notes).toContain('Tuck boxes are left off the table.');
});
