import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { groundsFor, SYMBOLS } from '../../src/map/kinds.ts';
import { pickFeatures } from '../../src/map/pick.ts';
import { VIGNETTES } from '../../src/map/vignettes.ts';
import { inkMeter, toSvg } from './svg.ts';

test.each(SYMBOLS)('the vignette of %s is inked, and stays inside its square', async (symbol) => {
  const vignette = VIGNETTES.get(symbol);
  const side = vignette.width;
  expect(vignette.height).toBe(side);
  const items = [{ kind: 'use', drawing: vignette, transform: [1, 0, 0, 1, side, side] }];
  const inkIn = await inkMeter({ width: 3 * side, height: 3 * side, items });
  const inside = inkIn({ x: side, y: side, width: side, height: side });
  expect(inside).toBeGreaterThan(0.04);
  expect(inside).toBeLessThan(0.4);
  expect(inkIn() * 9).toBeCloseTo(inside, 3);
});

test('no two symbols share a vignette', () => {
  expect(new Set(SYMBOLS.map((symbol) => toSvg(VIGNETTES.get(symbol)))).size).toBe(SYMBOLS.length);
});

test('each bundled feature has a symbol of its own, on ground that suits it', () => {
  const features = Object.values(parse(readFileSync('content/heart-of-the-rose/features.yaml', 'utf8')));
  expect(new Set(features.map(({ symbol }) => symbol))).toEqual(new Set(SYMBOLS));
  for (const { symbol, ground } of features) expect(groundsFor(symbol)).toContain(ground);
});

test('picked features follow the seed, and repeat only when all are taken', () => {
  expect(pickFeatures(SYMBOLS, 5, 'a')).toEqual(pickFeatures(SYMBOLS, 5, 'a'));
  expect(pickFeatures(SYMBOLS, 5, 'a')).not.toEqual(pickFeatures(SYMBOLS, 5, 'b'));
  const picked = pickFeatures(['x', 'y', 'z'], 5, 'a');
  expect(picked).toHaveLength(5);
  expect(picked.slice(0, 3).sort()).toEqual(['x', 'y', 'z']);
  expect(pickFeatures([], 3, 'a')).toEqual([]);
});
