import type { Field, Raster } from './raster.ts';

/** A binary heap of cells, lowest level first. */
class Frontier {
  readonly #cells: number[] = [];
  readonly #levels: Float64Array;

  constructor(levels: Float64Array) {
    this.#levels = levels;
  }

  push(cell: number): void {
    let at = this.#cells.length;
    for (; at > 0 && this.#levels[this.#cells[(at - 1) >> 1]!]! > this.#levels[cell]!; at = (at - 1) >> 1) {
      this.#cells[at] = this.#cells[(at - 1) >> 1]!;
    }
    this.#cells[at] = cell;
  }

  pop(): number | undefined {
    const cells = this.#cells;
    const levels = this.#levels;
    const lowest = cells[0];
    const last = cells.pop()!;
    if (cells.length === 0) return lowest;
    let at = 0;
    for (let child = 1; child < cells.length; child = 2 * at + 1) {
      if (child + 1 < cells.length && levels[cells[child + 1]!]! < levels[cells[child]!]!) child++;
      if (levels[cells[child]!]! >= levels[last]!) break;
      cells[at] = cells[child]!;
      at = child;
    }
    cells[at] = last;
    return lowest;
  }
}

export interface Flood {
  /** What it took to reach each cell; infinite if nothing did. */
  readonly levels: Float64Array;
  /** The cell that each was reached from, or -1. Its level is always lower. */
  readonly from: Int32Array;
}

interface FloodOptions {
  /** The least level of each cell. */
  readonly floor?: Field;
  /** The flood stops once it has reached this cell. */
  readonly goal?: number;
}

const SIDEWAYS = [-1, 1, 0, 0, -1, 1, -1, 1];
const UPWARD = [0, 0, -1, 1, -1, -1, 1, 1];

/** Spreads from some cells, cheapest first. Each cell keeps the first way that reaches it. */
export function flood(raster: Raster, sources: readonly number[], cost: Field, { floor, goal }: FloodOptions): Flood {
  const { count, columns, step } = raster;
  const levels = new Float64Array(count).fill(Infinity);
  const from = new Int32Array(count).fill(-1);
  const frontier = new Frontier(levels);
  for (const cell of sources) {
    levels[cell] = 0;
    frontier.push(cell);
  }
  for (let cell = frontier.pop(); cell !== undefined && cell !== goal; cell = frontier.pop()) {
    for (let way = 0; way < 8; way++) {
      const column = (cell % columns) + SIDEWAYS[way]!;
      const next = cell + SIDEWAYS[way]! + UPWARD[way]! * columns;
      if (column < 0 || column >= columns || next < 0 || next >= count) continue;
      if (levels[next] !== Infinity || cost[next] === Infinity) continue;
      const level = levels[cell]! + cost[next]! * step * (way < 4 ? 1 : Math.SQRT2);
      levels[next] = floor ? Math.max(level, floor[next]!) : level;
      from[next] = cell;
      frontier.push(next);
    }
  }
  return { levels, from };
}

/** The cells from one back to where the flood began. */
export function pathBack({ from }: Flood, start: number): number[] {
  const path: number[] = [];
  for (let cell = start; cell >= 0; cell = from[cell]!) path.push(cell);
  return path;
}
