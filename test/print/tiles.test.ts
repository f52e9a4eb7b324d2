import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { buildAndRead } from '../support/game.ts';
import { boxOf, labels, picture, print } from './pieces.ts';

const red = (r, green) => r - green > 127;
const page = (attributes = '') => `<pages ${attributes} padding="6.35mm"><box grow="1" background="#ff0000">
  <text position="absolute" top="3mm" left="3mm">F1</text>
  <box position="absolute" width="4mm" height="4mm" background="#0000ff"/></box></pages>`;

test.each([
  ['', 210],
  ['orientation="landscape"', 297],
])('a page %s fills four sheets, drawn large and not blown up, and the sheets overlap', async (orientation, width) => {
  const { pages, path } = await print(page(orientation), { tile: '2x2' });
  expect(basename(path)).toMatch(/-2x2\.pdf$/);
  expect(pages.map(({ text }) => /row \d, column \d/.exec(text)[0])).toEqual([
    'row 1, column 1',
    'row 1, column 2',
    'row 2, column 1',
    'row 2, column 2',
  ]);
  expect(pages.map((each) => Math.round(each.width))).toEqual([width, width, width, width]);
  expect(labels(pages[0], 'F')[0].size).toBe(labels((await print(page())).pages[0], 'F')[0].size);
  for (const number of [1, 2, 3, 4]) {
    const sheet = await picture(path, number, 101.6);
    const printed = boxOf(sheet, 101.6, red);
    expect(printed.left).toBeCloseTo(6.35, 0);
    expect(printed.top).toBeCloseTo(6.35, 0);
    // The middle of the page is on all four, 5 mm inside the corner where they meet.
    const middle = boxOf(sheet, 101.6, (r, _, blue) => blue - r > 127);
    expect((middle.left + middle.right) / 2).toBeCloseTo(number % 2 ? printed.right - 5 : printed.left + 5, 0);
    expect((middle.top + middle.bottom) / 2).toBeCloseTo(number < 3 ? printed.bottom - 5 : printed.top + 5, 0);
  }
});

test('the marks of neighbours meet on their seam, and the key shows which sheet is which', async () => {
  const { path } = await print('<pages><text>A</text></pages>', { tile: '2x1' });
  const [left, right] = [await picture(path, 1, 127), await picture(path, 2, 127)];
  const rings = (sheet, x) =>
    Array.from({ length: 270 }, (_, y) => y + 8).filter(
      (y) => sheet.darkness({ x: x + 0.8, y, width: 2, height: 1 }) > 0.02,
    );
  expect(rings(left, 210 - 6.35 - 5)).toEqual(rings(right, 6.35 + 5));
  expect(rings(right, 6.35 + 5).length).toBeGreaterThan(4);
  const key = (sheet) => [7.5, 11.5].map((x) => Math.round(sheet.darkness({ x, y: 284, width: 2, height: 2 })));
  expect([key(left), key(right)]).toEqual([
    [1, 0],
    [0, 1],
  ]);
});

test('a board larger than the paper is tiled at its true size', async () => {
  const board = '<card size="360x250mm" background="#ff0000"/>';
  const { path, pages, tiled } = await print(board, { sides: 'single', bleed: '0' });
  expect([pages.length, tiled]).toEqual([2, true]);
  const [left, right] = [boxOf(await picture(path, 1, 127), 127, red), boxOf(await picture(path, 2, 127), 127, red)];
  expect(Math.abs(left.right - left.left + (right.right - right.left) - 10 - 360)).toBeLessThan(1);
  expect(Math.abs(left.bottom - left.top - 250)).toBeLessThan(1);
  await expect(print('<card size="600mm"/>', { tile: '2x2' })).rejects.toMatchObject({
    hint: expect.stringMatching(/--tile 4x3/),
  });
});

test('in a kit it needs --only, and pages keep their numbers', async () => {
  const [game, options] = ['heart-of-the-rose', { players: 3, only: ['mat'] }];
  await expect(buildAndRead(game, { tile: '2x2' })).rejects.toThrow('every page of the kit');
  const number = ({ pages }) => /players · (\d+)/i.exec(pages.at(-1).text)[1];
  expect(number(await buildAndRead(game, { ...options, tile: '2x2' }))).toBe(number(await buildAndRead(game, options)));
});
