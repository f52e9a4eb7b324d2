import { grown } from '../../core/geometry.ts';
import { bearing, beside, distance, headingAt, relaxed, resampled, type Line, type Point } from '../curves.ts';
import { markLine } from '../land/distance.ts';
import { flood, pathBack } from '../land/flood.ts';
import type { Field } from '../land/raster.ts';
import type { River } from '../land/rivers.ts';
import type { Site } from './sites.ts';
import { best, boxAround, found, gapTo, nearestIn, NoRoom, type Survey } from './survey.ts';

export interface Bridge {
  readonly at: Point;
  readonly angle: number;
  readonly span: number;
}

export interface Roads {
  /** Every stretch of the network. Each ends on an earlier one. */
  readonly lines: Line[];
  /** The points of each road that was asked for. */
  readonly highways: Point[][];
  readonly bridges: Bridge[];
}

export const ROAD_HALF_WIDTH = 0.6;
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
    const hemmed = Math.max(0, 16 - raster.inset(point)) * 0.8;
    return 2 + 1.7 * noise(point, 21) + 22 * relief[cell]! + (owner[cell]! >= 0 ? 3 : 0) + wet + hemmed;
  });
  // One bridge cannot span a fork, and a spring is easier to go around.
  for (const end of rivers.flatMap(({ course }) => [course[0]!, course.at(-1)!])) {
    for (const cell of raster.cellsIn(boxAround(end, { width: 11, height: 11 }))) going[cell]! += 30;
  }
  for (const box of survey.taken) {
    for (const cell of raster.cellsIn(grown(box, 3.5))) going[cell]! += 2;
    for (const cell of raster.cellsIn(grown(box, 1))) going[cell] = Infinity;
  }
  return going;
}

function bridgesOn(survey: Survey, road: Line, rivers: readonly River[]): Bridge[] {
  const bridges: Bridge[] = [];
  for (const { course, halves } of rivers) {
    const gaps = road.map((point) => {
      if (survey.raster.sample(survey.ways, point) > 2) return { gap: Infinity, near: 0 };
      const near = best(course.keys(), (at) => -distance(course[at]!, point))!;
      return { gap: distance(course[near]!, point), near };
    });
    gaps.forEach(({ gap, near }, at) => {
      const isCrossing = gap < 0.9 && gaps.slice(Math.max(0, at - 3), at + 4).every((other) => other.gap >= gap);
      if (isCrossing) bridges.push({ at: road[at]!, angle: headingAt(road, at), span: 2 * halves[near]! + 3.2 });
    });
  }
  return bridges;
}

/** Lays `count` roads that come in from the frame and, between them, reach every stop. */
export function layRoads(survey: Survey, count: number, stops: readonly Site[], rivers: readonly River[]): Roads {
  const { raster, frame } = survey;
  const going = goingOf(survey, rivers);
  const open =
    raster.pieces(
      going.map((cost) => (cost === Infinity ? -1 : 1)),
      1,
    )[0] ?? [];
  const isOpen = new Set(open);
  const gateOf = ({ at, box }: Site): number => {
    const near = raster.cellsIn(grown(box, 1 + 2 * raster.step)).filter((cell) => isOpen.has(cell));
    return found(
      best(near, (cell) => -distance(raster.points[cell]!, at) - going[cell]! / 3),
      'a road',
    );
  };
  const middle: Point = [frame.width / 2, frame.height / 2];
  const gates = stops.map(gateOf);
  const hub = found(
    best(gates.length > 0 ? gates : open, (cell) => -distance(raster.points[cell]!, middle) - going[cell]!),
    'a road',
  );

  const doors = new Map(stops.map(({ box }, at) => [gates[at]!, nearestIn(box, raster.points[gates[at]!]!)]));
  const obstacles = survey.taken.map((box) => (stops.some((stop) => stop.box === box) ? grown(box, -2) : box));
  const isPassable = (point: Point): boolean =>
    survey.shoreAt(point) > 0.8 && obstacles.every((box) => gapTo(box, point) > 0.9);

  const network = [hub];
  const built: Point[] = [doors.get(hub) ?? raster.points[hub]!];
  const build = (goal: number): Line => {
    const cells = pathBack(flood(raster, network, going, { goal }), goal);
    const points = cells.map((cell) => raster.points[cell]!);
    if (doors.has(goal)) points.unshift(doors.get(goal)!);
    // Smoothing has moved the older road off its cells.
    points[points.length - 1] = best(built, (point) => -distance(point, points.at(-1)!))!;
    const even = resampled(points, raster.step * 0.8);
    // A path over square cells runs dead straight for long stretches; a cart does not.
    const wander = (at: number): number =>
      Math.min(1, at / 4, (even.length - 1 - at) / 4) * survey.noise(even[at]!, 17);
    const eased = EASINGS.values().map(([sway, rounds]) =>
      resampled(
        relaxed(
          beside(even, (_, at) => sway * wander(at)),
          rounds,
        ),
        0.7,
      ),
    );
    const road = found(
      eased.find((line) => line.every(isPassable)),
      'a road',
    );
    network.push(...cells.filter((cell) => raster.inset(raster.points[cell]!) > 8));
    built.push(...road);
    return road;
  };

  const edge = open.filter((cell) => raster.inset(raster.points[cell]!) < -raster.step / 2);
  const { levels } = flood(raster, [hub], going, {});
  const exits: number[] = [];
  const leave = (): Line => {
    const center = raster.points[hub]!;
    const exit = best(edge, (cell) => {
      const point = raster.points[cell]!;
      const turns = exits.map((other) => 1 - Math.cos(bearing(center, point) - bearing(center, raster.points[other]!)));
      const reach = distance(center, point);
      const cornered = Math.min(Math.abs(point[0] / middle[0] - 1), Math.abs(point[1] / middle[1] - 1));
      return 4 * Math.min(1.5, ...turns) - levels[cell]! / reach + (3 * reach) / survey.span - 3 * cornered ** 3;
    });
    exits.push(found(exit, 'a road'));
    return build(exit!);
  };

  // The first road crosses the map; each other one branches off to an edge of its own.
  const halves = [leave(), leave()];
  const highways = [halves, ...Array.from({ length: count - 1 }, () => [leave()])];
  if (highways.some((parts) => parts.flat().length < 20)) throw new NoRoom('a road');

  const lanes: Line[] = [];
  const waiting = new Set(gates);
  waiting.delete(hub);
  while (waiting.size > 0) {
    const next = best(
      waiting,
      (cell) => -built.reduce((least, point) => Math.min(least, distance(point, raster.points[cell]!)), Infinity),
    )!;
    waiting.delete(next);
    lanes.push(build(next));
  }

  const lines = [...highways.flat(), ...lanes];
  const crossings = lines.flatMap((road) => bridgesOn(survey, road, rivers));
  const bridges = crossings.filter(({ at }, index) =>
    crossings.slice(0, index).every((other) => distance(other.at, at) > 2.5),
  );
  if (bridges.some(({ at, span }) => survey.roomAt(at) < span / 2 + 0.8)) throw new NoRoom('a bridge');
  for (const road of lines) markLine(raster, survey.ways, road, ROAD_HALF_WIDTH);
  survey.taken.push(...bridges.map(({ at, span }) => boxAround(at, { width: span, height: span })));
  return { lines, highways: highways.map((parts) => parts.flat()), bridges };
}
