// What has been laid on a land so far. Lengths are map units: about a millimetre on a page of A4.
import { grown, type Rect, overlaps } from '../../core/geometry.ts';
import { Random } from '../../core/random.ts';
import { gapTo, insetIn } from '../boxes.ts';
import type { Line, Point } from '../curves.ts';
import { FAR } from '../land/distance.ts';
import { createNoise, type Noise } from '../land/noise.ts';
import type { Field, Raster } from '../land/raster.ts';

/** Ends a try that has run out of room. Its message names what found none. */
export class NoRoom extends Error {}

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
  /** Where things may be put: the heart of the land, or all that one sheet shows of it. */
  bounds: Rect;
  /** The side of a square as large as the heart. */
  readonly span: number;
  readonly raster: Raster;
  random: Random;
  readonly noise: Noise;
  /** The distance to the nearest shore: above zero on land. */
  shore: Field;
  coasts: Line[] = [];
  /** Above zero in the sea. */
  sea: Field;
  /** The cells of the main body of land that lie in its heart. */
  mainland: number[] = [];
  /** The distance to the edge of a nearby river or road. */
  ways: Field;
  /** How much ranges and hills raise each cell, up to about 1. */
  readonly relief: Field;
  /** Which feature has spread over each cell, or -1. */
  readonly owner: Field;
  /** Above zero in and just around what features have spread over. */
  readonly claimed: Field;
  /** 1 where trees, peaks and the like are drawn. */
  readonly planted: Field;
  /** 1 under peaks and fields, which are large and few: hiding one leaves a hole. */
  readonly spared: Field;
  /** Boxes that nothing else may touch: landmarks, places, bridges, and the room kept for lettering. */
  taken: Rect[] = [];

  constructor(raster: Raster, seed: string) {
    this.bounds = raster.heart;
    this.span = Math.sqrt(raster.heart.width * raster.heart.height);
    this.raster = raster;
    this.random = new Random(seed);
    this.noise = createNoise(this.random);
    this.shore = this.raster.filled(FAR);
    this.sea = this.raster.filled(-FAR);
    this.ways = this.raster.filled(FAR);
    this.relief = this.raster.filled(0);
    this.claimed = this.raster.filled(0);
    this.owner = this.raster.filled(-1);
    this.planted = this.raster.filled(0);
    this.spared = this.raster.filled(0);
  }

  /** A copy that can take more boxes and roads, and leaves this one as it is. */
  fork(seed: string): Survey {
    const own = { random: new Random(seed), taken: [...this.taken], ways: this.ways.slice() };
    return Object.assign(Object.create(Survey.prototype) as Survey, this, own);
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

  isInBounds({ x, y, width, height }: Rect, margin: number): boolean {
    return Math.min(insetIn(this.bounds, [x, y]), insetIn(this.bounds, [x + width, y + height])) >= margin;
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

  /** The share of a box that lies over peaks and fields. */
  sparedIn(box: Rect): number {
    return this.shareOf(box, (cell) => this.spared[cell]! > 0);
  }

  /** The share of a box's cells that pass a test. */
  shareOf(box: Rect, test: (cell: number) => boolean): number {
    let [passed, count] = [0, 0];
    this.raster.everyIn(box, (cell) => {
      if (test(cell)) passed++;
      return ++count;
    });
    return passed / count;
  }
}
