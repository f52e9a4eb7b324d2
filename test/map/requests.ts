import { MM, rectPath } from '../../src/core/geometry.ts';
import { groundsFor } from '../../src/map/kinds.ts';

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
