import { expect, test } from 'vitest';
import { buildAndRead } from '../support/game.ts';
import { boxOf, colorAt, labels, MARGIN, numbered, picture, POKER, print } from './pieces.ts';

const single = { sides: 'single' };
const inked = (red, green, blue) => red + green + blue < 700;

test.each([
  ['a4', 210, 297, 9],
  ['letter', 215.9, 279.4, 9],
  ['legal', 215.9, 355.6, 9],
  ['a3', 420, 297, 18],
  ['tabloid', 431.8, 279.4, 18],
  ['a5', 148, 210, 4],
  ['a6', 148, 105, 2],
  ['200x150mm', 150, 200, 4],
])('%s is %d x %d mm and takes %d poker cards, with no page after a full sheet', async (paper, width, height, each) => {
  const { pages } = await print(numbered(4 * each), { paper, ...single });
  expect(pages.map((page) => labels(page, 'F').length)).toEqual([each, each, each, each]);
  expect(pages[0].width).toBeCloseTo(width, 1);
  expect(pages[0].height).toBeCloseTo(height, 1);
});

test('cards lie in the same places on every sheet, in whole rows', async () => {
  const { pages } = await print(numbered(22), single);
  const places = pages.map((page) => labels(page, 'F').map(({ x, y }) => [x, y]));
  expect(places[1]).toEqual(places[0]);
  expect(places[2]).toEqual(places[0].slice(0, 4));
  expect(places[0][1][0] - places[0][0][0]).toBeCloseTo(POKER.width, 1);
  expect(places[0][3][1] - places[0][0][1]).toBeCloseTo(POKER.height, 1);
});

test('a card measures its size to 0.1 mm', async () => {
  const { path } = await print('<card size="63x88mm" background="#ff0000"/>', { paper: 'a6', bleed: '0' });
  const { left, top, right, bottom } = boxOf(await picture(path, 1, 508), 508, (red, green) => red - green > 127);
  expect(Math.abs(right - left - 63)).toBeLessThan(0.1);
  expect(Math.abs(bottom - top - 88)).toBeLessThan(0.1);
});

test.each([
  ['letter', 'long-edge', 'rect'],
  ['a4', 'fold', 'rect'],
  ['a5', 'long-edge', 'hex'],
])('on %s, %s, marks and captions of %s pieces keep out of the margin', async (paper, sides, shape) => {
  const { path, pages } = await print(
    numbered(9, { set: `shape="${shape}" text-align="center"`, front: 'justify="center"', back: 'justify="center"' }),
    { paper, sides },
  );
  const { left, top, right, bottom } = boxOf(await picture(path, 1, 127), 127, inked);
  expect(Math.min(left, top, pages[0].width - right, pages[0].height - bottom)).toBeGreaterThan(MARGIN - 0.3);
});

test.each(['#ffffff', '#000000'])(
  'on a ground of %s, every strip that is cut keeps marks for the next cuts',
  async (ground) => {
    const { path } = await print(`<card count="9" background="${ground}"/>`, { paper: 'letter' });
    const sheet = await picture(path, 1, 254);
    const plain = sheet.darkness({ x: 40, y: 40, width: 1, height: 1 });
    for (let column = 0; column < 3; column++) {
      for (let row = 0; row <= 3; row++) {
        // Just inside each edge of the strip, where the long cuts have not been.
        for (const x of [0.5, POKER.width - 1.1]) {
          const mark = {
            x: 12.7 + column * POKER.width + x,
            y: MARGIN + row * POKER.height - 0.2,
            width: 0.6,
            height: 0.4,
          };
          expect(Math.abs(sheet.darkness(mark) - plain)).toBeGreaterThan(0.15);
        }
      }
    }
  },
);

test('--bleed gives each card its own ground on every side', async () => {
  const cards = '<card background="#ff0000"><text>F1</text></card><card background="#0000ff"><text>F2</text></card>';
  const { path, pages } = await print(cards, { bleed: '3mm' });
  const [first, second] = labels(pages[0], 'F');
  expect(second.x - first.x).toBeCloseTo(POKER.width + 6, 1);
  const sheet = await picture(path, 1, 100);
  const along = [-3.5, -2.5, 66, 67, 135.5, 136.5].map((x) => colorAt(sheet, 100, first.x + x, first.y + 30).join());
  expect(along).toEqual(['255,255,255', '255,0,0', '255,0,0', '0,0,255', '0,0,255', '255,255,255']);
});

test.each([
  ['round', 40],
  ['hex', 46.19],
])('a %s piece has an outline of its size to cut on', async (shape, height) => {
  const { path } = await print(`<card size="40mm" shape="${shape}"/>`, { paper: 'a6' });
  const sheet = await picture(path, 1, 254);
  // Without the caption at the foot.
  const box = boxOf({ ...sheet, data: sheet.data.subarray(0, 4 * sheet.width * 1200) }, 254, inked);
  expect(Math.abs(box.right - box.left - 40)).toBeLessThan(0.3);
  expect(Math.abs(box.bottom - box.top - height)).toBeLessThan(0.3);
  expect(sheet.darkness({ x: box.left, y: box.top, width: 4, height: 4 })).toBe(0);
});

test.each([
  ['3x5in', 76.2, 127],
  ['4x6in', 101.6, 152.4],
  ['a7', 74, 105],
])('on %s, Element cards print one to an index card, clear of its margin', async (paper, width, height) => {
  const { pages, path } = await buildAndRead('heart-of-the-rose', {
    paper,
    players: 3,
    only: ['cards/elements'],
    ...single,
  });
  expect(pages[0].width).toBeCloseTo(width, 1);
  expect(pages[0].height).toBeCloseTo(height, 1);
  for (const { text } of pages) expect(text.match(/Made by the Thorn/g)).toHaveLength(1);
  const { left, top, right, bottom } = boxOf(await picture(path, pages.length, 127), 127, inked);
  expect(Math.min(left, top, width - right, height - bottom)).toBeGreaterThan(MARGIN - 0.3);
});

test('backs are not dropped in silence where there is no room to fold', async () => {
  await expect(print(numbered(1, { size: 'a7' }), { paper: 'a7', sides: 'fold' })).rejects.toThrow(/does not fit/);
});

test("a part printed alone carries the icons' credit, and never on a back", async () => {
  const { pages, credit } = await buildAndRead('heart-of-the-rose', { players: 3, only: ['tokens'] });
  expect(pages[0].text).toContain('game-icons.net');
  expect(pages.at(-1).text).toBe('');
  expect(credit).toBeUndefined();
  const uncut = await print('<card size="a7"><icon name="rose"/><back/></card>', { paper: 'a7' });
  expect(uncut.pages.map(({ text }) => text)).toEqual(['', '']);
  expect(uncut.credit).toContain('game-icons.net');
});

test('index cards with no backs print one-sided, unless both sides are asked for', async () => {
  const cards = '<card size="index" count="3"><text>A</text></card>';
  const [usual, asked] = [await print(cards, { paper: 'a7' }), await print(cards, { paper: 'a7', sides: 'long-edge' })];
  expect([usual.sides, usual.pages.length, asked.sides, asked.pages.length]).toEqual(['single', 3, 'long-edge', 5]);
});
