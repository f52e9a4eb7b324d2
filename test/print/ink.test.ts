import { basename } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { buildAndRead } from '../support/game.ts';
import { inkOf } from '../support/pdf.ts';
import { halves, picture, print, WEDGE } from './pieces.ts';

const low = { ink: 'low', bleed: '0', paper: 'a6', sides: 'single' };
const isGrey = ({ data }) => data.every((value, at) => at % 4 > 1 || Math.abs(value - data[at + 1]) < 2);
/** The share of pixels inside an even tint, as opposed to the soft edge of a black line. */
function tinted({ data, width }) {
  let count = 0;
  for (let at = 0; at < data.length - 8 * width - 8; at += 4)
    if (data[at] > 20 && data[at] < 245 && data[at] === data[at + 8 * width + 8] && data[at] === data[at + 8]) count++;
  return (4 * count) / data.length;
}

let color, thrifty;
beforeAll(async () => {
  const options = { players: 3, only: ['cover', 'sheets/shadow', 'tokens'] };
  color = await buildAndRead('heart-of-the-rose', options);
  thrifty = await buildAndRead('heart-of-the-rose', { ...options, ink: 'low' });
});

test('it has the same words, in a file of another name', () => {
  expect(thrifty.pages.map(({ text }) => text)).toEqual(color.pages.map(({ text }) => text));
  expect(basename(thrifty.path)).toBe(basename(color.path).replace('.pdf', '-low-ink.pdf'));
});

test('pages are black only, with no tints, and an ornate one takes less ink', async () => {
  const [cover, flap] = [await picture(thrifty.path, 1, 100), await picture(thrifty.path, 3, 100)];
  for (const page of [cover, flap]) expect([isGrey(page), tinted(page) < 0.002]).toEqual([true, true]);
  expect(tinted(await picture(color.path, 3, 100))).toBeGreaterThan(0.002);
  // pdf.js draws no line thinner than a pixel, so ink is measured at a printer's resolution.
  const ink = async ({ path }) => inkOf(await picture(path, 1, 400));
  expect(await ink(thrifty)).toBeLessThan(0.9 * (await ink(color)));
});

test('every bit of the flap and of the backs of tokens is busy with lines', async () => {
  const flap = await picture(thrifty.path, 3, 300);
  const backs = await picture(thrifty.path, thrifty.pages.length, 300);
  for (let step = 0; step < 8; step++)
    for (const [page, y] of [
      [flap, 245],
      [backs, 20],
    ])
      expect(page.darkness({ x: 150 + 4 * step, y: y + 2 * step, width: 4, height: 4 })).toBeGreaterThan(0.15);
});

test('an emblem is hollow, but not as a symbol in text', async () => {
  const icon = (size) => `<icon name="plain-square" width="${size}mm" position="absolute"/>`;
  const middle = async (card) => {
    const { path } = await print(card, { ...low, paper: 'a7', sides: 'long-edge' });
    return Math.round((await picture(path, 1, 100)).darkness({ x: 36, y: 51.5, width: 2, height: 2 }));
  };
  expect(await middle(`<card size="50x80mm">${icon(20)}</card>`)).toBe(0);
  expect(await middle(`<card size="50x80mm">${icon(5)}</card>`)).toBe(1);
  expect(await middle(`<card size="50x80mm" secret="true">${icon(20)}<back/></card>`)).toBe(0);
});

test('a secret numeral is hollow, so that little of it shows through', async () => {
  const inkOfCard = async (secret) => {
    const card = `<card size="50x80mm" secret="${secret}"><text font-size="120pt" font-weight="bold">I</text><back/></card>`;
    const { path, pages } = await print(card, { ...low, paper: 'a7', sides: 'long-edge' });
    const { x, y, width } = pages[0].runs.find(({ text }) => text === 'I');
    return (await picture(path, 1, 200)).darkness({ x, y: y - 28, width, height: 28 });
  };
  expect((await inkOfCard(true)) / (await inkOfCard(false))).toBeCloseTo(0.1, 1);
});

test.each([
  ['a dark card', 'background="#203050"', ''],
  ['a dark box', '', 'background="#203050"'],
  ['a dense pattern', '', 'background="black" pattern="wedge"'],
])('white text on %s becomes black on white', async (_, card, box) => {
  const template = (cardGround, boxGround, ink) => `${WEDGE}<card ${cardGround} color="${ink}" padding="5mm">
    <box ${boxGround} padding="5mm"><text font-size="30pt">Words</text></box></card>`;
  const [dark, plain] = [await print(template(card, box, 'white'), low), await print(template('', '', 'black'), low)];
  const { x, y, width } = plain.pages[0].runs[0];
  const words = { x: x + 0.5, y: y - 7, width: width - 1, height: 8 };
  const ink = async ({ path }) => (await picture(path, 1, 100)).darkness(words);
  expect(await ink(plain)).toBeGreaterThan(0.1);
  expect(await ink(dark)).toBeCloseTo(await ink(plain), 2);
});

test('a picture becomes the lines of its edges', async () => {
  const files = { 'content/a.png': halves('image/png'), 'templates/a.png': halves('image/png') };
  const { path } = await print(
    '<card size="60x40mm"><image src="a.png" width="60mm"/></card>',
    { ...low, paper: '80x60mm' },
    files,
  );
  const page = await picture(path, 1, 100);
  expect(isGrey(page)).toBe(true);
  expect(page.darkness({ x: 15, y: 20, width: 15, height: 20 })).toBe(0);
  expect(page.darkness({ x: 39, y: 20, width: 2, height: 20 })).toBeGreaterThan(0.1);
});

test('a picture keeps a light shape that lay on a dark one, and hollows a shape beside its mirror image', async () => {
  const layer = (fill, d) => `<path position="absolute" width="50mm" view-box="50 80" fill="${fill}" d="${d}"/>`;
  const { path } = await print(
    `<symbol name="art" width="50mm" height="80mm">
      ${layer('navy', 'M5 5H45V35H5Z')}${layer('ivory', 'M15 15H35V25H15Z')}
      ${layer('navy', 'M5 50H20V70H5ZM45 50H30V70H45Z')}
    </symbol>
    <card size="50x80mm"><icon name="art" width="50mm"/></card>`,
    { ...low, paper: 'a7', sides: 'long-edge' },
  );
  const page = await picture(path, 1, 200);
  // The card is in the middle of the paper.
  const darkness = (x, y) => page.darkness({ x: 11 + x, y: 11.5 + y, width: 2, height: 2 });
  expect(darkness(25, 15)).toBeGreaterThan(0.02);
  expect([darkness(25, 20), darkness(12, 60), darkness(38, 60)]).toEqual([0, 0, 0]);
});
