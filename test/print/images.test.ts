import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createSVGWindow, HTMLParser } from 'svgdom';
import { expect, test } from 'vitest';
import { writeSvg } from '../../src/export/svg/write-svg.ts';
import { build } from '../../src/index.ts';
import { scratch, smallGame } from '../support/game.ts';
import { halves, labels, numbered, picture, POKER, print, readImage, WEDGE, write } from './pieces.ts';

const names = ({ files }) => files.map(({ path }) => basename(path));
const pictures = (name, bytes) => ({ [`content/${name}`]: bytes, [`templates/${name}`]: bytes });
function parsed(path) {
  const { document } = createSVGWindow();
  HTMLParser(readFileSync(path, 'utf8'), document.documentElement);
  return document.documentElement.firstChild;
}

test('a poker card is 750 x 1050, or 825 x 1125 with its bleed, and says its resolution', async () => {
  const card = '<card background="#ff0000"/>';
  const [plain, bled] = [await write(card, { format: 'png' }), await write(card, { format: 'png', bleed: '0.125in' })];
  expect(await readImage(plain.files[0].path)).toMatchObject({ width: 750, height: 1050 });
  const image = await readImage(bled.files[0].path);
  expect([image.width, image.height, image.at(0, 0), image.at(824, 1124)]).toEqual([
    825,
    1125,
    [255, 0, 0, 255],
    [255, 0, 0, 255],
  ]);
  const bytes = readFileSync(bled.files[0].path);
  expect(bytes.readUInt32BE(bytes.indexOf('pHYs') + 4) * 0.0254).toBeCloseTo(300, 1);
});

test('names sort in the order of the cards, and a common back is written once', async () => {
  const cards = names(await write('<pieces><back/><card title="Ace" count="1001"/></pieces>', { format: 'svg' }));
  expect(cards).toEqual(cards.toSorted());
  expect([cards.length, cards[0], cards.at(-1)]).toEqual([1002, 'main-0001-ace.svg', 'main-back.svg']);
  expect(names(await write(numbered(2), { format: 'svg' })).slice(0, 2)).toEqual([
    'main-001-card-1.svg',
    'main-001-card-1-back.svg',
  ]);
});

test.each(['png', 'svg'])('%s shows what the PDF shows', async (format) => {
  const card = `${WEDGE}<card size="2x3in" padding="5mm" gap="2mm" background="#ddeeff"><text font-size="20pt">Fjord <icon name="rose"/></text>
    <box height="12mm" pattern="wedge" color="#008000"/><image src="a.png" width="30mm"/><field name="a" value="Ink"/></card>`;
  const files = pictures('a.png', halves('image/png'));
  const image = await readImage(
    (await write(card, { format, ...(format === 'png' && { dpi: 96 }) }, files)).files[0].path,
  );
  const pdf = await picture(
    (await print(card, { format: 'press', bleed: '0' }, files)).path,
    1,
    (96 * image.width) / 192,
  );
  expect(image.height / image.width).toBeCloseTo(1.5, 1);
  let apart = 0;
  for (let y = 0; y < image.height - 1; y++)
    for (let x = 0; x < image.width - 1; x++)
      apart += Math.abs(image.at(x, y)[0] - pdf.data[4 * (y * pdf.width + x)]) > 110;
  expect(apart / (image.width * image.height)).toBeLessThan(0.004);
});

test('a picture that bleeds, on a front or a back, is drawn without its bleed too', async () => {
  const art = '<image src="a.png" height="30mm" object-fit="cover"/>';
  const { files } = await write(
    `<card>${art}<back>${art}</back></card>`,
    { format: 'png', dpi: 50 },
    pictures('a.png', halves('image/png')),
  );
  for (const { path } of files) expect((await readImage(path)).at(5, 5)).toEqual([255, 0, 0, 255]);
  expect(files).toHaveLength(2);
});

test('a photograph is turned as its EXIF says', async () => {
  const exif = Buffer.from('ffe1002245786966' + '00004d4d002a00000008000101120003000000010006000000000000', 'hex');
  const jpeg = halves('image/jpeg');
  const files = pictures('a.jpg', Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]));
  const {
    files: [{ path }],
  } = await write('<card size="2x3in"><image src="a.jpg" width="2in"/></card>', { format: 'png', dpi: 50 }, files);
  const image = await readImage(path);
  expect([image.at(90, 20)[0] > 200, image.at(10, 130)[2] > 200]).toEqual([true, true]);
});

test('a round piece has clear corners', async () => {
  const { files } = await write('<card size="1in" shape="round" background="#ff0000"/>', { format: 'png', dpi: 100 });
  const image = await readImage(files[0].path);
  expect([image.at(3, 3)[3], image.at(50, 50)]).toEqual([0, [255, 0, 0, 255]]);
});

test('an SVG is at true size, defines a glyph once, and holds words only as text', async () => {
  const words = { 'content/words.yaml': `text: 'aaa"><script>&'\n` };
  const { files } = await write(
    '<card title="{{words.text}}"><text>{{words.text}}</text></card>',
    { format: 'svg' },
    words,
  );
  const svg = parsed(files[0].path);
  expect([svg.getAttribute('width'), svg.getAttribute('height')]).toEqual(['63.5mm', '88.9mm']);
  expect(svg.querySelector('script')).toBeNull();
  expect(svg.querySelector('title').textContent).toBe('aaa"><script>&');
  expect(svg.querySelectorAll('use').length - svg.querySelectorAll('defs path').length).toBe(3);
});

test('SVGs with different prefixes share no id', () => {
  const items = [{ kind: 'use', drawing: { width: 1, height: 1, items: [] }, transform: [1, 0, 0, 1, 0, 0] }];
  const ids = ['a b', 'a_b', '"'].map(
    (idPrefix) => / id="([\w-]+)"/.exec(writeSvg({ width: 9, height: 9, items }, { idPrefix }))[1],
  );
  expect(new Set(ids).size).toBe(3);
});

test('Tabletop Simulator gets sheets of at most 69 cards, on which each id finds its card', async () => {
  const deck = `<pieces><back background="#0000ff"/>{{#each (range 100 174)}}
    <card title="{{this}}" count="{{#if @first}}2{{else}}1{{/if}}" background="#{{this}}000"/>{{/each}}</pieces>`;
  const { files } = await write(deck, { format: 'tts' });
  const [object] = JSON.parse(readFileSync(files[0].path, 'utf8')).ObjectStates;
  expect(object.Name).toBe('DeckCustom');
  expect(object.DeckIDs).toEqual([
    100,
    ...Array.from({ length: 69 }, (_, slot) => 100 + slot),
    200,
    201,
    202,
    203,
    204,
    205,
  ]);
  expect(object.CustomDeck[1]).toMatchObject({ NumWidth: 10, NumHeight: 7, UniqueBack: false, BackIsHidden: true });
  for (const [key, { FaceURL, BackURL, NumWidth, NumHeight }] of Object.entries(object.CustomDeck)) {
    const sheet = await readImage(fileURLToPath(FaceURL));
    expect([Math.max(sheet.width, sheet.height) <= 4096, sheet.width % NumWidth, sheet.height % NumHeight]).toEqual([
      true,
      0,
      0,
    ]);
    const corner = (slot) =>
      sheet.at(((slot % NumWidth) * sheet.width) / NumWidth, (Math.floor(slot / NumWidth) * sheet.height) / NumHeight);
    for (const { CardID, Nickname } of object.ContainedObjects.filter((card) => String(card.CardID)[0] === key))
      expect(Buffer.from(corner(CardID % 100)).toString('hex')).toBe(`${Nickname}000ff`);
    expect(corner(NumWidth * NumHeight - 1)).toEqual([0, 0, 255, 255]);
    expect((await readImage(fileURLToPath(BackURL))).at(9, 9)).toEqual([0, 0, 255, 255]);
  }
});

test('cards with backs of their own get a sheet of backs, and one card is no deck', async () => {
  const { files } = await write(numbered(3) + numbered(1), { format: 'tts', dpi: 30 });
  const [deck, card] = JSON.parse(readFileSync(files[0].path, 'utf8')).ObjectStates;
  expect(deck.CustomDeck[1]).toMatchObject({ UniqueBack: true, BackURL: expect.stringMatching(/backs\.png$/) });
  expect(card).toMatchObject({ Name: 'CardCustom', CardID: 200, Nickname: 'Card 1' });
});

const linesOf = (path, layer) =>
  parsed(path)
    .querySelectorAll(`#${layer} path`)
    .map((line) =>
      line
        .getAttribute('d')
        .match(/[\d.]+/g)
        .map((points) => (points * 25.4) / 72),
    );

test("cut lines lie on the PDF's cards, and run along a shared edge once", async () => {
  const cut = await write(numbered(10), { format: 'cut', paper: 'letter' });
  const { pages } = await print(numbered(10), { paper: 'letter' });
  expect(names(cut)).toEqual(['page-001-main.svg', 'page-003-main.svg']);
  expect(parsed(cut.files[0].path).getAttribute('width')).toBe('215.9mm');
  expect(linesOf(cut.files[0].path, 'page').map((line) => line.map(Math.round))).toEqual([
    [0, 0, 216, 0, 216, 279, 0, 279],
  ]);
  const lines = linesOf(cut.files[0].path, 'cut');
  expect(lines).toHaveLength(8);
  const { x } = labels(pages[0], 'F')[0];
  lines.slice(0, 4).forEach(([at, from, , to], column) => {
    expect(at).toBeCloseTo(x - 5 + column * POKER.width, 1);
    expect([from, to]).toEqual([expect.closeTo(6.35, 1), expect.closeTo(273.05, 1)]);
  });
});

test('a folded sheet has its fold on a layer of its own, and both halves cut', async () => {
  const { files } = await write(numbered(2, { size: '30mm', set: 'shape="round"' }), { format: 'cut', sides: 'fold' });
  expect(linesOf(files[0].path, 'fold')).toMatchObject([{ 0: expect.closeTo(105, 1), 2: expect.closeTo(105, 1) }]);
  expect(linesOf(files[0].path, 'cut')).toHaveLength(4);
});

test.each(['png', 'tts', 'atlas'])('%s replaces its earlier files, with the same bytes', async (format) => {
  const options = { format, dpi: 30, out: scratch(), game: smallGame(numbered(2)) };
  const contents = async () => (await build(options)).files.map(({ path }) => readFileSync(path));
  expect(await contents()).toEqual(await contents());
});
