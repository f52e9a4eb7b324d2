import { grown } from '../../frame/geometry.ts';
import { bearing, distance, headingAt, relaxed, resampled, TURN, type Line, type Point } from '../curves.ts';
import { markLine } from '../land/distance.ts';
import { flood, pathBack } from '../land/flood.ts';
import type { Field } from '../land/raster.ts';
import type { River } from '../land/rivers.ts';
import type { Site } from './sites.ts';
import { best, found, NoRoom, type Survey } from './survey.ts';

export interface Bridge {
  readonly at: Point;
  readonly angle: number;
  readonly span: number;
}

export interface Roads {
  /** One for each road that was asked for. */
  readonly highways: Line[];
  /** The ways from these to the stops that they do not pass. */
  readonly lanes: Line[];
  readonly bridges: Bridge[];
}

export const ROAD_HALF_WIDTH = 0.6;

/** What it costs to build on each cell. Roads wind, shun ranges, and cross rivers squarely and seldom. */
function goingOf(survey: Survey): Field {
  const { raster, shore, ways, relief, owner, noise } = survey;
  const going = raster.field((point, cell) => {
    if (shore[cell]! < raster.step) return Infinity;
    const wet = Math.max(0, 5 - ways[cell]!) * 4 + Math.max(0, 6 - shore[cell]!);
    const hemmed = Math.max(0, 10 - raster.inset(point));
    return 2 + 1.5 * noise(point, 26) + 22 * relief[cell]! + (owner[cell]! >= 0 ? 2 : 0) + wet + hemmed;
  });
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
  const going = goingOf(survey);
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

  const network = [hub];
  const built: Point[] = [raster.points[hub]!];
  const build = (goal: number): Line => {
    const cells = pathBack(flood(raster, network, going, { goal }), goal);
    const points = cells.map((cell) => raster.points[cell]!);
    // Smoothing has moved the older road off its cells.
    points[points.length - 1] = best(built, (point) => -distance(point, points.at(-1)!))!;
    const eased = [9, 4, 1, 0]
      .values()
      .map((rounds) => resampled(relaxed(resampled(points, raster.step * 0.8), rounds), 0.7));
    const road = eased.find((line) => line.every((point) => survey.roomAt(point) > 0.8 && survey.shoreAt(point) > 0.8));
    network.push(...cells);
    built.push(...found(road, 'a road'));
    return road!;
  };

  const edge = open.filter((cell) => raster.inset(raster.points[cell]!) < -raster.step / 2);
  const exits: Point[] = [];
  const leave = (): Line => {
    const exit = best(edge, (cell) => {
      const point = raster.points[cell]!;
      const turns = exits.map((other) => 1 - Math.cos(bearing(middle, point) - bearing(middle, other)));
      const cornered = Math.min(Math.abs(point[0] - middle[0]) / middle[0], Math.abs(point[1] - middle[1]) / middle[1]);
      return Math.min(1.6, ...turns) * TURN - going[cell]! / 3 - 4 * cornered ** 3 + survey.random.next();
    });
    exits.push(raster.points[found(exit, 'a road')]!);
    return build(exit!);
  };

  const lanes: Line[] = [];
  const waiting = new Set(gates);
  waiting.delete(hub);
  while (waiting.size > 0) {
    const next = best(waiting, (cell) => -Math.min(...built.map((point) => distance(point, raster.points[cell]!))))!;
    waiting.delete(next);
    lanes.push(build(next));
  }
  const [inward, outward] = [leave(), leave()];
  const highways = [inward.length > outward.length ? inward : outward, ...Array.from({ length: count - 1 }, leave)];
  lanes.push(highways[0] === inward ? outward : inward);
  if (highways.some((road) => road.length < 20)) throw new NoRoom('a road');

  const bridges = [...highways, ...lanes].flatMap((road) => bridgesOn(survey, road, rivers));
  if (bridges.some(({ at, span }) => survey.roomAt(at) < span / 2 + 0.8)) throw new NoRoom('a bridge');
  for (const road of [...highways, ...lanes]) markLine(raster, survey.ways, road, ROAD_HALF_WIDTH);
  return { highways, lanes, bridges };
}
