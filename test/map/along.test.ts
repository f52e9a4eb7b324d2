import { expect, test } from 'vitest';
import { setAlong } from '../../src/map/along.ts';
import { arc, distance, through } from '../../src/map/curves.ts';

const face = {
  wordOf(text, glyphs) {
    return { face: this, text, glyphs, width: glyphs.reduce((sum, { advance }) => sum + advance, 0) / 1000 };
  },
  unitsPerEm: 1000,
  advanceOf: () => 250,
};
const wordOf = (text) => ({
  face,
  text,
  width: Array.from(text).length,
  glyphs: Array.from(text, (letter) => ({
    id: 1,
    text: letter,
    advance: /\p{M}/u.test(letter) ? 0 : 1000,
    dx: 0,
    dy: 0,
  })),
});

/** Sets letters that are 10 wide, and gives each group with its angle in degrees. */
function set(text, course) {
  const items = [{ kind: 'text', x: 0, y: 8, size: 10, color: '#000000', words: [wordOf(text)] }];
  const label = { text, width: 10 * text.replaceAll(/\p{M}/gu, '').length, height: 10, scale: 1 };
  return setAlong(items, wordOf(' '), label, course).map((group) => {
    const [cos, sin] = group.transform;
    return { ...group, degrees: Math.round((Math.atan2(sin, cos) * 180) / Math.PI) + 0 };
  });
}

const HILL = arc([0, 0], 100, 100, 0.7, 0.8);

test('each letter stands on the curve, turned to it, and keeps its marks', () => {
  const letters = set('Rhône'.normalize('NFD'), HILL).slice(0, -1);
  expect(letters.map(({ items }) => items[0].words[0].glyphs.length)).toEqual([1, 1, 2, 1, 1]);
  letters.forEach(({ transform: [a, b, c, d, x, y], degrees }, at) => {
    const middle = 10 * at + 5;
    expect(distance([a * middle + c * 5 + x, b * middle + d * 5 + y], [0, 0])).toBeCloseTo(100, 0);
    expect(Math.abs(degrees - (-18 + (middle * 180) / Math.PI / 100))).toBeLessThan(2);
  });
});

test('letters that join are turned as one', () => {
  expect(set('نهر', through(0, 0, 20, 5, 40, 40)).map(({ degrees }) => degrees)).toEqual([45]);
});

test('Japanese that runs down the page stays upright, but for its long vowel mark', () => {
  const letters = set('バー川', through(0, 0, 0, 30)).slice(0, -1);
  expect(letters.map(({ degrees }) => degrees)).toEqual([0, 90, 0]);
});
