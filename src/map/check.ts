import { MM } from '../core/geometry.ts';
import { LIMITS, pastLimit } from '../core/limits.ts';
import { groundsFor, SITE_GROUNDS, type Ground } from './kinds.ts';
import { MapError, type MapRequest, type Subject } from './request.ts';

/** In millimetres. */
const [SHORTEST_SIDE, SMALLEST_CELL] = [70, 3];

function checkGround(what: string, ground: Ground, suited: readonly Ground[], subject: Subject): void {
  if (suited.includes(ground)) return;
  const hint = `give it the ground ${new Intl.ListFormat('en', { type: 'disjunction' }).format(suited)}`;
  throw new MapError('wrong-ground', `${what} cannot stand on the ground "${ground}"`, hint, subject);
}

/** Refuses what no layout could meet. */
export function checkRequest({ width, height, grid, features, places }: MapRequest): void {
  const side = Math.min(width, height);
  if (!(side >= SHORTEST_SIDE * MM) || !Number.isFinite(width * height)) {
    const message = `a map cannot be ${Math.round(width / MM)} x ${Math.round(height / MM)} mm`;
    throw new MapError('too-small', message, `make each side at least ${SHORTEST_SIDE} mm`);
  }
  if (grid && !(grid.cell >= SMALLEST_CELL * MM && grid.cell <= side)) {
    const message = `a grid cell of ${Number((grid.cell / MM).toFixed(1))} mm does not suit this map`;
    throw new MapError('bad-grid', message, `use a cell of ${SMALLEST_CELL} to ${Math.floor(side / MM)} mm`);
  }
  if (grid && (width * height) / grid.cell ** 2 > LIMITS['grid cells'].most)
    throw new MapError('bad-grid', pastLimit('grid cells', undefined, 'the grid').message, 'use a larger cell');
  features.forEach(({ symbol, ground }, index) => {
    checkGround(`the symbol "${symbol}"`, ground, groundsFor(symbol), { list: 'features', index });
  });
  places.forEach(({ ground = 'plain' }, index) =>
    checkGround('a place', ground, SITE_GROUNDS, { list: 'places', index }),
  );
}
