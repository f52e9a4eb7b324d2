// A network of roads that grows one stretch at a time. A new stretch never moves an older one.
import { grown, type Rect, overlaps } from '../../core/geometry.ts';
import { boxAround, gapTo, nearestIn } from '../boxes.ts';
import { beside, boundsOf, clamp, distance, relaxed, resampled, type Line, type Point } from '../curves.ts';
import { markLine } from '../land/distance.ts';
import { flood, pathBack } from '../land/flood.ts';
import type { Field } from '../land/raster.ts';
import type { River } from '../land/rivers.ts';
import { bridgesOn, type Bridge } from './bridges.ts';
import type { Site } from './sites.ts';
import { best, type Survey } from './survey.ts';

export const ROAD_HALF_WIDTH = 0.6;
/** How near the middle of a road may come to a symbol or a name. */
export const VERGE = 0.9;
/** How far a road sways and how often it is smoothed, from the most graceful to the surest to fit. */
const EASINGS = [
  [2, 7],
  [1, 5],
  [0, 4],
  [0, 1],
  [0, 0],
] as const;

/** What it costs to build on each cell. Roads wind, shun ranges, and cross rivers squarely and seldom. */
function goingOf(survey: Survey, rivers: readonly River[]): Field {
  const { raster, shore, ways, relief, owner, noise } = survey;
  const going = raster.field((point, cell) => {
    if (shore[cell]! < raster.step) return Infinity;
    const wet = Math.max(0, 5 - ways[cell]!) * 4 + Math.max(0, 6 - shore[cell]!);
    const hemmed = clamp(16 - raster.inset(point), 0, 12) * 0.25;
    return (2 + 1.7 * noise(point, 21)) * (1 + hemmed) + 22 * relief[cell]! + (owner[cell]! >= 0 ? 3 : 0) + wet;
  });
  // One bridge cannot span a fork, and a spring is easier to go around.
  for (const end of rivers.flatMap(({ course }) => [course[0]!, course.at(-1)!])) {
    for (const cell of raster.cellsIn(boxAround(end, { width: 11, height: 11 }))) going[cell]! += 30;
  }
  return going;
}

export class Network {
  /** Every stretch. Each ends on an earlier one. */
  readonly lines: Line[] = [];
  readonly bridges: Bridge[] = [];
  /** What it costs to build on each cell. */
  readonly going: Field;
  readonly #survey: Survey;
  readonly #rivers: readonly River[];
  /** Where a new stretch may join. */
  readonly #cells: number[] = [];
  readonly #points: Point[] = [];
  #avoided = 0;

  /** Given an `older` network, it carries on from there and leaves that one as it is. */
  constructor(survey: Survey, rivers: readonly River[], older?: Network) {
    this.#survey = survey;
    this.#rivers = rivers;
    this.going = older?.going.slice() ?? goingOf(survey, rivers);
    if (older) {
      this.lines.push(...older.lines);
      this.bridges.push(...older.bridges);
      this.#cells.push(...older.#cells);
      this.#points.push(...older.#points);
      this.#avoided = older.#avoided;
      // The older roads were laid before anything was planted.
      survey.spared.forEach((isSpared, cell) => (this.going[cell]! += 60 * isSpared));
    }
    this.#avoidTaken();
  }

  /** Closes the boxes that have been taken since the last stretch. Bridges stay open. */
  #avoidTaken(): void {
    const { raster, taken } = this.#survey;
    for (const box of taken.slice(this.#avoided)) {
      if (this.#isBridge(box)) continue;
      for (const cell of raster.cellsIn(grown(box, 3.5))) this.going[cell]! += 2;
      for (const cell of raster.cellsIn(grown(box, 1))) this.going[cell] = Infinity;
    }
    this.#avoided = taken.length;
  }

  #isBridge(box: Rect): boolean {
    return this.bridges.some((bridge) => bridge.box === box);
  }

  /** The cell where a road to a site would start, of those that pass a test. */
  gateOf({ at, box }: Site, isOpen: (cell: number) => boolean): number | undefined {
    const { raster } = this.#survey;
    const near = raster.cellsIn(grown(box, 1 + 2 * raster.step)).filter(isOpen);
    return best(near, (cell) => -distance(raster.points[cell]!, at) - this.going[cell]! / 3);
  }

  /** Begins the network on a cell, or at the site whose gate that is. */
  begin(cell: number, site: Site | undefined): void {
    const point = this.#survey.raster.points[cell]!;
    this.#cells.push(cell);
    this.#points.push(site ? nearestIn(site.box, point) : point);
  }

  /** How far a point is from the network. */
  gapTo(point: Point): number {
    return this.#points.reduce((least, other) => Math.min(least, distance(other, point)), Infinity);
  }

  /** Joins a site to the network. If no road can reach it, the network stays as it was. */
  reach(site: Site): Line | undefined {
    const [going, avoided] = [this.going.slice(), this.#avoided];
    this.#avoidTaken();
    const road = this.#roadTo(site);
    if (road) return road;
    this.going.set(going);
    this.#avoided = avoided;
    return undefined;
  }

  #roadTo(site: Site): Line | undefined {
    const { raster } = this.#survey;
    const gate = this.gateOf(site, (cell) => this.going[cell] !== Infinity);
    const direct = gate === undefined ? undefined : this.extend(gate, site);
    if (direct) return direct;
    // The nearest gate may be shut in between other things.
    const { levels } = flood(raster, this.#cells, this.going, {});
    const other = this.gateOf(site, (cell) => levels[cell] !== Infinity);
    return other === undefined || other === gate ? undefined : this.extend(other, site);
  }

  /** Builds a stretch from a cell, or from the site whose gate that is, to the network. */
  extend(goal: number, site?: Site): Line | undefined {
    const survey = this.#survey;
    const { raster } = survey;
    // A road to the edge of the land branches off well inside it, or it would be only a stub.
    const joins = this.#cells.filter((cell, at) => site || at === 0 || raster.inset(raster.points[cell]!) > 30);
    const spread = flood(raster, joins, this.going, { goal });
    if (spread.levels[goal] === Infinity) return undefined;
    const cells = pathBack(spread, goal);
    const points = cells.map((cell) => raster.points[cell]!);
    if (site) points.unshift(nearestIn(site.box, points[0]!));
    // Smoothing has moved the older road off its cells.
    points[points.length - 1] = best(this.#points, (point) => -distance(point, points.at(-1)!))!;
    const road = this.#eased(points);
    if (!road) return undefined;

    for (const bridge of bridgesOn(survey, road, this.#rivers)) {
      if (this.bridges.some(({ at }) => distance(at, bridge.at) <= 2.5)) continue;
      this.bridges.push(bridge);
      survey.taken.push(bridge.box);
    }
    this.#cells.push(...cells.filter((cell) => raster.inset(raster.points[cell]!) > 8));
    this.#points.push(...road);
    this.lines.push(road);
    markLine(raster, survey.ways, road, ROAD_HALF_WIDTH);
    return road;
  }

  /** A path over square cells runs dead straight for long stretches. This bends it as far as there is room to. */
  #eased(points: Line): Line | undefined {
    const survey = this.#survey;
    const ends = [points[0]!, points.at(-1)!];
    const area = grown(boundsOf(points), 6);
    const obstacles = survey.taken
      .filter((box) => overlaps(box, area) && !this.#isBridge(box))
      // A road may touch the site that it ends at.
      .map((box) => (ends.some((end) => gapTo(box, end) <= VERGE) ? grown(box, -2) : box));
    const isPassable = (point: Point): boolean =>
      survey.shoreAt(point) > 0.8 && obstacles.every((box) => gapTo(box, point) > VERGE);
    const even = resampled(points, survey.raster.step * 0.8);
    const wander = (at: number): number =>
      Math.min(1, at / 4, (even.length - 1 - at) / 4) * survey.noise(even[at]!, 17);
    const swayed = (sway: number): Line => beside(even, (_, at) => sway * wander(at));
    return EASINGS.values()
      .map(([sway, rounds]) => resampled(relaxed(swayed(sway), rounds), 0.7))
      .find((line) => line.every(isPassable));
  }
}
