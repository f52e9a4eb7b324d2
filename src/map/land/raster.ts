import { contours } from 'd3-contour';
import type { Rect, Size } from '../../core/geometry.ts';
import { boxAround, insetIn } from '../boxes.ts';
import { clamp, type Line, type Point } from '../curves.ts';

/** A number for each cell of a raster. */
export type Field = Float32Array;

/** Cells reach this far past the edge of the land, so that outlines close out of sight. */
const OVERHANG = 2;

/** The square cells on which a land is worked out. */
export class Raster {
  /** The whole land, which is square. */
  readonly world: Rect;
  /** The middle of the land, which holds every feature and place, and which every sheet shows. */
  readonly heart: Rect;
  readonly step: number;
  readonly columns: number;
  readonly rows: number;
  readonly count: number;
  /** The centre of each cell. */
  readonly points: Point[] = [];

  constructor(side: number, heart: Size, step: number) {
    this.world = { x: 0, y: 0, width: side, height: side };
    this.heart = boxAround([side / 2, side / 2], heart);
    this.step = step;
    this.columns = this.rows = Math.ceil(side / step) + 2 * OVERHANG + 1;
    this.count = this.columns * this.rows;
    for (let row = 0; row < this.rows; row++) {
      for (let column = 0; column < this.columns; column++) {
        this.points.push([(column - OVERHANG) * step, (row - OVERHANG) * step]);
      }
    }
  }

  filled(value: number): Field {
    return new Float32Array(this.count).fill(value);
  }

  field(valueAt: (point: Point, cell: number) => number): Field {
    const field = new Float32Array(this.count);
    for (let cell = 0; cell < this.count; cell++) field[cell] = valueAt(this.points[cell]!, cell);
    return field;
  }

  cellsWhere(test: (point: Point, cell: number) => boolean): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < this.count; cell++) if (test(this.points[cell]!, cell)) cells.push(cell);
    return cells;
  }

  cellAt(point: Point): number {
    const column = clamp(Math.round(point[0] / this.step) + OVERHANG, 0, this.columns - 1);
    return clamp(Math.round(point[1] / this.step) + OVERHANG, 0, this.rows - 1) * this.columns + column;
  }

  /** Whether all the cells whose squares touch a box pass a test. */
  everyIn({ x, y, width, height }: Rect, test: (cell: number) => unknown): boolean {
    const first = this.cellAt([x, y]);
    const last = this.cellAt([x + width, y + height]);
    const across = (last % this.columns) - (first % this.columns);
    for (let start = first; start <= last; start += this.columns) {
      for (let cell = start; cell <= start + across; cell++) if (!test(cell)) return false;
    }
    return true;
  }

  cellsIn(box: Rect): number[] {
    const cells: number[] = [];
    this.everyIn(box, (cell) => cells.push(cell));
    return cells;
  }

  /** How far inside the heart a point lies. */
  inset(point: Point): number {
    return insetIn(this.heart, point);
  }

  /** How far past the edge of the land a point lies. */
  overshoot(point: Point): number {
    return -insetIn(this.world, point);
  }

  sample(field: Field, point: Point): number {
    const x = clamp(point[0] / this.step + OVERHANG, 0, this.columns - 1.001);
    const y = clamp(point[1] / this.step + OVERHANG, 0, this.rows - 1.001);
    const cell = Math.floor(y) * this.columns + Math.floor(x);
    const across = x - Math.floor(x);
    const above = field[cell]! * (1 - across) + field[cell + 1]! * across;
    const below = field[cell + this.columns]! * (1 - across) + field[cell + this.columns + 1]! * across;
    return above + (below - above) * (y - Math.floor(y));
  }

  /** The rings around all that is at least `level`. Holes wind the other way. */
  outlines(field: Field, level: number): Line[] {
    const { coordinates } = contours()
      .size([this.columns, this.rows])
      .contour(field as unknown as number[], level);
    const placed = (value: number): number => (value - 0.5 - OVERHANG) * this.step;
    return coordinates.flat().map((ring) => ring.map((point): Point => [placed(point[0]!), placed(point[1]!)]));
  }

  /** The joined groups of cells where a field times `sign` is above zero, largest first. */
  pieces(field: Field, sign: 1 | -1): number[][] {
    const seen = new Uint8Array(this.count);
    const pieces: number[][] = [];
    const visit = (cell: number, piece: number[]): void => {
      if (cell < 0 || cell >= this.count || seen[cell] || field[cell]! * sign <= 0) return;
      seen[cell] = 1;
      piece.push(cell);
    };
    for (let start = 0; start < this.count; start++) {
      if (seen[start] || field[start]! * sign <= 0) continue;
      const piece: number[] = [];
      visit(start, piece);
      for (let at = 0; at < piece.length; at++) {
        const cell = piece[at]!;
        if (cell % this.columns > 0) visit(cell - 1, piece);
        if ((cell + 1) % this.columns > 0) visit(cell + 1, piece);
        visit(cell - this.columns, piece);
        visit(cell + this.columns, piece);
      }
      pieces.push(piece);
    }
    return pieces.sort((a, b) => b.length - a.length);
  }
}

/** The value that a share of the given cells lie below. */
export function quantile(field: Field, cells: readonly number[], share: number): number {
  const values = new Float32Array(cells.length);
  for (let at = 0; at < cells.length; at++) values[at] = field[cells[at]!]!;
  return values.sort()[Math.floor(share * (cells.length - 1))] ?? 0;
}
