// Where a board's cells lie, with the width of a cell as the unit.
import { elementsIn, type Element } from '../../template/element.ts';
import type { LayoutContext } from '../context.ts';

export interface Place {
  /** As `at` knows it: `C2`, or on a route the number of its step. */
  readonly name: string;
  readonly x: number;
  readonly y: number;
  cell?: Element;
}

type Spot = readonly [column: number, row: number];

const HEX_PITCH = Math.sqrt(3) / 2;
const MOST_ACROSS = 100;

const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index);
const lettersOf = (column: number): string =>
  (column >= 26 ? lettersOf(Math.floor(column / 26) - 1) : '') + String.fromCodePoint(65 + (column % 26));
const COLUMN_NAMES = upTo(MOST_ACROSS).map(lettersOf);

/** `c2` and `3,2` are both `C2`. */
function nameOf(at: string): string {
  const [, column, row] = /^(\d+)\s*,\s*(\d+)$/.exec(at.trim()) ?? [];
  return row ? `${COLUMN_NAMES[Number(column) - 1]}${row}` : at.trim().toUpperCase();
}

/** Clockwise from the top left, so many cells in from the edge. */
function ring(columns: number, rows: number, inset: number): Spot[] {
  const [right, bottom] = [columns - 1 - inset, rows - 1 - inset];
  const [across, down] = [right - inset, bottom - inset];
  const out = [
    ...upTo(across + 1).map((step): Spot => [inset + step, inset]),
    ...upTo(down).map((step): Spot => [right, inset + 1 + step]),
  ];
  if (across === 0 || down === 0) return out;
  return [
    ...out,
    ...upTo(across).map((step): Spot => [right - 1 - step, bottom]),
    ...upTo(down - 1).map((step): Spot => [inset, bottom - 1 - step]),
  ];
}

function spotsOf(route: Element['props']['route'], columns: number, rows: number): Spot[] {
  if (route === 'loop') return ring(columns, rows, 0);
  if (route === 'spiral')
    return upTo(Math.ceil(Math.min(columns, rows) / 2)).flatMap((inset) => ring(columns, rows, inset));
  return upTo(rows).flatMap((row) =>
    upTo(columns).map((step): Spot => [route && row % 2 ? columns - 1 - step : step, row]),
  );
}

function hexagonOf(rings: number): Place[] {
  return upTo(2 * rings - 1).flatMap((row) => {
    const short = Math.abs(row - rings + 1);
    return upTo(2 * rings - 1 - short).map((column) => ({
      name: `${COLUMN_NAMES[column]}${row + 1}`,
      x: column + short / 2,
      y: row * HEX_PITCH,
    }));
  });
}

/** Columns and rows that are not given are as many as the cells need. */
export function emptyPlaces({ props, children }: Element): Place[] {
  const { grid, route, rings } = props;
  if (rings) return hexagonOf(rings);
  const cells = elementsIn(children);
  const named = cells.map((cell) => /^([A-Z]*)(\d+)$/.exec(nameOf(cell.props.at ?? '')) ?? []);
  const [widest, lowest] = named.reduce(
    ([across, down], [, letters = '', digits = 0]) => [
      Math.max(across, COLUMN_NAMES.indexOf(letters) + 1),
      Math.max(down, Number(digits)),
    ],
    [0, 0],
  );
  const count = Math.max(1, cells.length, route ? lowest : 0);
  const square = route === 'loop' ? Math.ceil(count / 4) + 1 : Math.ceil(Math.sqrt(count));
  const columns = Math.min(MOST_ACROSS, props.columns?.length ?? (widest || square));
  const needed = route === 'loop' ? Math.max(2, Math.ceil(count / 2) - columns + 2) : Math.ceil(count / columns);
  const rows = props.rows ?? Math.min(MOST_ACROSS, route ? needed : lowest + needed);
  return spotsOf(route, columns, rows).map(([column, row], step) => ({
    name: route ? String(step + 1) : `${COLUMN_NAMES[column]}${row + 1}`,
    x: grid === 'hex' ? column + (row % 2) / 2 : column,
    y: grid === 'hex' ? row * HEX_PITCH : row,
  }));
}

/** A cell without `at` follows the one before it. */
export function placesOf(board: Element, cells: readonly Element[], { report }: LayoutContext): Place[] {
  const { rows, rings, route, columns, grid } = board.props;
  if (rings && ((rows ?? columns ?? route) !== undefined || grid === 'square'))
    report.error({
      message: 'rings make a hexagon of hexes, which has no columns, rows or route',
      hint: 'keep one or the other',
      at: board.at,
    });
  const places = emptyPlaces(board);
  const byName = new Map(places.map(({ name }, index) => [name, index]));
  let last = -1;
  for (const cell of cells) {
    const { at } = cell.props;
    const index = at === undefined ? last + 1 : (byName.get(nameOf(at)) ?? -1);
    const place = places[index];
    if (place && !place.cell) [place.cell, last] = [cell, index];
    else
      report.error({
        message: place
          ? `two cells are at ${place.name}`
          : at === undefined
            ? `the board has ${places.length} places, and no more for this cell`
            : `the board has no place "${at}"`,
        hint: place
          ? 'move one of them'
          : `its places run from ${places[0]!.name} to ${places.at(-1)!.name}: keep to those, or make it larger`,
        at: cell.from?.at ?? cell.at,
      });
  }
  if ((rows ?? rings) !== undefined || route === 'loop' || cells.length === 0) return places;
  return route ? places.slice(0, places.findLastIndex(({ cell }) => cell) + 1) : places.filter(({ cell }) => cell);
}
