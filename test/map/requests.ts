import * as fc from 'fast-check';
import { MM, rectPath } from '../../src/core/geometry.ts';
import { groundsFor, SYMBOLS } from '../../src/map/kinds.ts';

const USUAL_GROUND = { peaks: 'highland', mounds: 'upland', reeds: 'lowland', spring: 'lowland', cavern: 'slope' };

export const emblem = {
  width: 512,
  height: 512,
  items: [{ kind: 'path', fill: 'current', path: rectPath({ x: 0, y: 0, width: 512, height: 512 }) }],
};

export function measure(text, role) {
  const size = role === 'title' ? 20 : role === 'caption' ? 8.5 : 11;
  return { width: text.length * size * 0.45, height: size * 1.2 };
}

export function feature(symbol, name) {
  const grounds = groundsFor(symbol);
  return {
    symbol,
    name,
    kindName: symbol,
    ground: grounds.length > 1 ? (USUAL_GROUND[symbol] ?? 'plain') : grounds[0],
  };
}

export function request(symbols, changes = {}, [width, height] = [180, 200]) {
  const features = symbols.map((symbol) => feature(symbol));
  return {
    width: width * MM,
    height: height * MM,
    seed: 'test',
    features,
    places: [],
    north: 'N',
    measure,
    ...changes,
  };
}

/** The boxes that a map gets, in mm. */
export const SHEETS = { a4: [281, 191], letter: [263, 197], a3: [404, 278], tiled: [537, 378], kit: [180, 219] };

const name = fc.option(fc.stringMatching(/^[a-z]{3,16}$/), { nil: undefined, freq: 3 });
const symbol = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...SYMBOLS) },
  fc.constantFrom('stream', 'track', 'port'),
);
const requests = fc
  .record({
    size: fc.constantFrom(...Object.values(SHEETS)),
    seed: fc.nat().map(String),
    title: name,
    features: fc.array(
      fc.tuple(symbol, name).map((pair) => feature(...pair)),
      { minLength: 3, maxLength: 7 },
    ),
    places: fc.array(
      fc.record({
        name,
        portal: fc.boolean(),
        ground: fc.constantFrom('plain', 'upland', 'lowland'),
        isAt: fc.boolean(),
      }),
      { minLength: 1, maxLength: 3 },
    ),
  })
  .map(({ size, places, ...changes }) => {
    const sited = places.map(({ isAt, ...place }, index) => ({ ...place, emblem, at: isAt ? index : undefined }));
    return request([], { ...changes, places: sited }, size);
  });

/** Varied requests, the same on every run. */
export function sampleRequests(count, seed = 1) {
  return fc.sample(requests, { numRuns: count, seed });
}
