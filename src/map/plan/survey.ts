// The state of one try at laying out a map. Lengths are map units: about a millimetre on a page of A4.
import { grown, type Rect, type Size } from '../../core/geometry.ts';
import { Random } from '../../core/random.ts';
import { clamp, type Line, type Point } from '../curves.ts';
import { FAR } from '../land/distance.ts';
import { createNoise, type Noise } from '../land/noise.ts';
import { Raster, type Field } from '../land/raster.ts';

const CELLS = 11_000;
const FINEST_STEP = 1.7;

/** Ends a try that has run out of room. Its message names what found none. */
export class NoRoom extends Error {}

export function overlaps(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function boxAround([x, y]: Point, { width, height }: Size): Rect {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function centerOf({ x, y, width, height }: Rect): Point {
  return [x + width / 2, y + height / 2];
}

export function nearestIn({ x, y, width, height }: Rect, point: Point): Point {
  return [clamp(point[0], x, x + width), clamp(point[1], y, y + height)];
}

export function gapTo({ x, y, width, height }: Rect, point: Point): number {
  const across = Math.max(x - point[0], 0, point[0] - x - width);
  const down = Math.max(y - point[1], 0, point[1] - y - height);
  return Math.sqrt(across * across + down * down);
}

/** The option with the highest score. A score of minus infinity rules an option out. */
export function best<T>(options: Iterable<T>, scoreOf: (option: T) => number): T | undefined {
  let winner: T | undefined;
  let top = -Infinity;
  for (const option of options) {
    const score = scoreOf(option);
    if (score > top) [winner, top] = [option, score];
  }
  return winner;
}

export function found<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new NoRoom(what);
  return value;
}

export class Survey {
  readonly frame: Size;
  /** The side of a square as large as the frame. */
  readonly span: number;
  readonly raster: Raster;
  readonly random: Random;
  readonly noise: Noise;
  /** The distance to the nearest shore: above zero on land. */
  shore: Field;
  coasts: Line[] = [];
  /** Above zero in the sea. */
  sea: Field;
  /** The cells of the main body of land that lie inside the frame. */
  mainland: number[] = [];
  /** The distance to the edge of a nearby river or road. */
  readonly ways: Field;
  /** How much ranges and hills raise each cell, up to about 1. */
  readonly relief: Field;
  /** Which feature has spread over each cell, or -1. */
  readonly owner: Field;
  /** Above zero in and just around what features have spread over. */
  readonly claimed: Field;
  /** Boxes that nothing else may touch: labels, landmarks, the cartouche and the compass. */
  readonly taken: Rect[] = [];

  constructor(frame: Size, seed: string) {
    this.frame = frame;
    this.span = Math.sqrt(frame.width * frame.height);
    this.raster = new Raster(frame, Math.max(FINEST_STEP, Math.min(3, this.span / Math.sqrt(CELLS))));
    this.random = new Random(seed);
    this.noise = createNoise(this.random);
    this.shore = this.raster.filled(FAR);
    this.sea = this.raster.filled(-FAR);
    this.ways = this.raster.filled(FAR);
    this.relief = this.raster.filled(0);
    this.claimed = this.raster.filled(0);
    this.owner = this.raster.filled(-1);
  }

  shoreAt(point: Point): number {
    return this.raster.sample(this.shore, point);
  }

  /** How far a point is from water, rivers and roads. */
  dryAt(point: Point): number {
    return Math.min(this.shoreAt(point), this.raster.sample(this.ways, point));
  }

  /** How far a point is from every taken box. */
  roomAt(point: Point): number {
    let room = FAR;
    for (const box of this.taken) room = Math.min(room, gapTo(box, point));
    return room;
  }

  /** Points on some of the cells, drawn at random. */
  spots(cells: readonly number[], count: number): Point[] {
    if (cells.length === 0) return [];
    return Array.from({ length: count }, () => this.raster.points[cells[this.random.below(cells.length)]!]!);
  }

  isFramed({ x, y, width, height }: Rect, margin: number): boolean {
    return Math.min(x, y, this.frame.width - x - width, this.frame.height - y - height) >= margin;
  }

  isUntaken(box: Rect, margin: number): boolean {
    const spaced = grown(box, margin);
    return !this.taken.some((other) => overlaps(spaced, other));
  }

  /** Whether a box lies wholly on land (1) or water (-1), clear of shores, rivers and roads. */
  isOn(side: 1 | -1, box: Rect, margin = 0): boolean {
    const least = margin + this.raster.step * 0.71;
    const isClear = (cell: number): boolean =>
      this.shore[cell]! * side > least && (side < 0 || this.ways[cell]! > least);
    return this.raster.everyIn(box, isClear);
  }

  /** The share of a box's cells that pass a test. */
  shareOf(box: Rect, test: (cell: number) => boolean): number {
    const cells = this.raster.cellsIn(box);
    return cells.filter(test).length / cells.length;
  }
}
