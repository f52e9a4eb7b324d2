import { describe, expect, test } from 'vitest';
import { grown, MM } from '../../src/core/geometry.ts';
import { distance } from '../../src/map/curves.ts';
import { gridLines } from '../../src/map/draw/grid.ts';
import { drawMap, MapError } from '../../src/map/index.ts';
import { SYMBOLS } from '../../src/map/kinds.ts';
import { planMap } from '../../src/map/plan/plan.ts';
import { emblem, feature, measure, request } from './requests.ts';
import { inkMeter } from './svg.ts';

const places = [
  { name: 'Tower', emblem },
  { name: 'Gate', emblem, portal: true },
];

async function expectClearLettering({ drawing, labels, blanks }) {
  const inkIn = await inkMeter(drawing);
  for (const box of [...labels.filter(({ course }) => !course), ...blanks])
    expect(inkIn(grown(box, -1)), box.text).toBeLessThan(0.002);
  for (const { course, text } of labels.filter((label) => label.course)) {
    for (const [x, y] of course) expect(inkIn({ x: x - 2, y: y - 2, width: 4, height: 4 }), text).toBe(0);
  }
  for (const blank of blanks) {
    expect(blank.width).toBeGreaterThan(29.99 * MM);
    expect(blank.height).toBeGreaterThan(7.99 * MM);
    expect(inkIn({ ...blank, y: blank.y + blank.height - 1, height: 4 })).toBeGreaterThan(0.05);
  }
}

const SIXES = Array.from({ length: SYMBOLS.length / 6 }, (_, at) =>
  SYMBOLS.filter((_symbol, index) => index % 3 === at),
);

test.each(SIXES)(
  '%s and five more symbols can each be drawn twice, with no ink under their names',
  async (...symbols) => {
    const features = symbols.flatMap((symbol) => [feature(symbol, 'Named'), feature(symbol)]);
    const map = drawMap(request([], { features }, [194, 129]));
    expect(map.labels.map(({ text }) => text)).toEqual(['N', ...symbols.flatMap((symbol) => ['Named', symbol])]);
    expect(map.blanks).toHaveLength(7);
    await expectClearLettering(map);
  },
);

test.each([
  ['A4', [281, 191], 'hex'],
  ['Letter', [263, 197], 'square'],
])('every symbol fits on one sheet of %s, under a grid', async (_, size, shape) => {
  const map = drawMap(request(SYMBOLS, { title: 'The Land', grid: { shape, cell: 20 * MM } }, size));
  expect(map.labels.filter(({ role }) => role === 'caption').map(({ text }) => text)).toEqual(SYMBOLS);
  expect(map.clearLand).toBeGreaterThanOrEqual(1 / 3);
  await expectClearLettering(map);
});

test.each(['a', 'b'])('a map of landmarks alone is filled out, and leaves room to draw (seed %s)', (seed) => {
  const { land } = planMap(request(['columns', 'mesa', 'cavern'], { seed }));
  expect(land.brooks.length).toBeGreaterThan(0);
  expect(land.roads.network.lines.length).toBeGreaterThan(2);
  expect(land.clearLand).toBeGreaterThan(0.6);
  expect(land.clearLand).toBeLessThan(0.9);
});

test('the mirror world is fainter, and has its portals in the same spots', async () => {
  const asked = request(['peaks', 'trees', 'waves'], { places, title: 'Here', mirrorTitle: 'Somewhere Else' });
  const [plain, mirror] = [drawMap(asked), drawMap({ ...asked, mirror: true })];
  const [plainInk, mirrorInk] = [await inkMeter(plain.drawing), await inkMeter(mirror.drawing)];
  const [tower, gate] = plain.places;
  expect(mirror.places).toEqual(plain.places);
  expect(mirrorInk(gate)).toBeCloseTo(plainInk(gate), 2);
  expect(mirrorInk(tower)).toBeLessThan(plainInk(tower) / 2);
  expect(mirrorInk()).toBeLessThan(plainInk() * 0.8);
  expect(mirror.labels.map(({ text }) => text)).toEqual(['Somewhere Else', 'N', 'Gate']);
  expect(mirror.labels.at(-1)).toEqual(plain.labels.at(-1));
  await expectClearLettering(mirror);
});

test('a long name is set smaller, in a box of its measured shape', () => {
  const name = 'The Tower of the Seven Sisters Who Waited for Rain';
  const label = drawMap(request([], { places: [{ name, emblem }] })).labels.at(-1);
  expect(label.scale).toBeLessThan(0.9);
  expect(label.width).toBeCloseTo(measure(name, 'place').width * label.scale);
});

test('grid cells have the stated size', () => {
  const frame = { width: 100, height: 80 };
  const [left, right] = gridLines(frame, { shape: 'square', cell: 25 });
  expect(right[0][0] - left[0][0]).toBe(25);
  for (const [foot, shoulder, top, otherShoulder] of gridLines(frame, { shape: 'hex', cell: 25 })) {
    expect(distance(shoulder, otherShoulder)).toBeCloseTo(25);
    expect(distance(foot, shoulder)).toBeCloseTo(distance(shoulder, top));
  }
});

describe('a request that cannot be met', () => {
  test.each([
    ['too-small', request([], {}, [200, 40]), /at least 70 mm/],
    ['too-small', request([], { width: NaN }), /at least 70 mm/],
    ['too-crowded', request(SYMBOLS, {}, [100, 80]), /larger/],
    ['name-too-long', request([], { title: 'long '.repeat(40) }), /shorten it, or make the map at least \d+ mm wide/],
    ['wrong-ground', request([], { features: [{ symbol: 'trees', ground: 'basin' }] }), /plain, or lowland/],
    ['wrong-ground', request([], { places: [{ emblem, ground: 'route' }] }), /shore/],

    ['bad-grid', request([], { grid: { shape: 'hex', cell: 0 } }), /3 to 180 mm/],
  ])('is refused as %s, with a hint', (problem, asked, hint) => {
    expect(() => drawMap(asked)).toThrow(
      expect.objectContaining({ constructor: MapError, problem, hint: expect.stringMatching(hint) }),
    );
  });
});
