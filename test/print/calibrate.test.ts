import { expect, test } from 'vitest';
import { calibrate } from '../../src/index.ts';
import { scratch } from '../support/game.ts';
import { readPdf } from '../support/pdf.ts';
import { labels, numbered, picture, POKER, print } from './pieces.ts';

const DPI = 254;
const NUMBER = /^[−+]?\d(\.5)?$/;

/** The place, within 7 mm of `middle`, where `ink` is greatest. */
function darkest(middle, ink) {
  const places = Array.from({ length: 141 }, (_, step) => middle - 7 + step / 10);
  const inks = places.map(ink);
  const best = places.filter((_, at) => inks[at] > 0.9 * Math.max(...inks));
  expect(Math.max(...inks)).toBeGreaterThan(0.2);
  return (best[0] + best.at(-1)) / 2;
}

/** What a person reads against the light, from a printer that puts its backs `drift` mm right and down. */
async function reading(path, sides, drift) {
  const [, page] = await readPdf(path);
  const [front, back] = [await picture(path, 1, DPI), await picture(path, 2, DPI)];
  const around = (x, y, size) => ({ x: x - size / 2, y: y - size / 2, width: size, height: size });
  const through = (x, y) =>
    front.darkness(
      sides === 'long-edge'
        ? around(page.width - x - drift.x, y + drift.y, 0.2)
        : around(x + drift.x, page.height - y - drift.y, 0.2),
    );
  const [middleX, middleY] = [page.width / 2, page.height / 2];
  const numbers = page.runs.filter(({ text, y }) => NUMBER.test(text) && y < middleY + 15);
  const dot = (x, y) => back.darkness(around(x, y, 0.8));
  const misses = numbers.map(({ text, x, y, width }) => {
    const onX = y < middleY - 15;
    const [across, down] = [x + width / 2, y - 0.8];
    const miss = onX
      ? darkest(middleX, (at) => dot(at, down)) - darkest(middleX, (at) => through(at, down))
      : darkest(middleY, (at) => dot(across, at)) - darkest(middleY, (at) => through(across, at));
    return { text, onX, miss: Math.abs(miss) };
  });
  const nearest = (onX) => misses.filter((mark) => mark.onX === onX).sort((a, b) => a.miss - b.miss)[0].text;
  expect(numbers).toHaveLength(42);
  return `${nearest(true)},${nearest(false)}`;
}

test.each([
  ['a4', 'long-edge', { x: 2.4, y: -1.1 }],
  ['letter', 'short-edge', { x: -3.6, y: 4 }],
])('on %s, %s, the reading cancels a drift of %o', async (paper, sides, drift) => {
  const { files } = await calibrate({ paper, sides, out: scratch() });
  const offset = await reading(files[0].path, sides, drift);

  const [front, back] = (await print(numbered(1), { paper, sides, offset })).pages;
  const [[face], [behind]] = [labels(front, 'F'), labels(back, 'B')];
  const across = face.x + POKER.width - 10;
  const [x, y] = sides === 'long-edge' ? [front.width - across, face.y] : [across, front.height - face.y];
  expect(Math.abs(behind.x + drift.x - x)).toBeLessThan(0.3);
  expect(Math.abs(behind.y + drift.y - y)).toBeLessThan(0.3);
});

test.each(['pseudo', 'pseudo-rtl'])('it fits A5 in %s, with its scales the same way round', async (lang) => {
  const [own, other] = await Promise.all(
    [undefined, lang].map(async (each) => {
      const { files } = await calibrate({ paper: 'a5', lang: each, out: scratch() });
      return (await readPdf(files[0].path))[1].runs.filter(({ text, y }) => NUMBER.test(text) && y < 120);
    }),
  );
  expect(other).toEqual(own);
  expect(own).toHaveLength(42);
});

test('it refuses what has no backs, or no room', async () => {
  await expect(calibrate({ sides: 'fold', out: scratch() })).rejects.toThrow('prints no backs');
  await expect(calibrate({ paper: 'a6', out: scratch() })).rejects.toThrow('do not fit on A6');
});
