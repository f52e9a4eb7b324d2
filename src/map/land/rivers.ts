import { beside, distance, relaxed, resampled, type Line, type Point } from '../curves.ts';
import { best, type Survey } from '../plan/survey.ts';
import { markLine } from './distance.ts';
import { pathBack, type Flood } from './flood.ts';

export interface River {
  /** The cells that it drains through, from its source. */
  readonly bed: number[];
  /** Its middle line, from its source. It passes under any lake on its way. */
  readonly course: Line;
  /** Half its width at each point of the course. */
  readonly halves: number[];
  /** The river that it runs into. */
  readonly joins: River | undefined;
}

const STEP = 0.7;
const SHORTEST = 22;

/** Swings a line from side to side, less toward its ends. */
function meandered({ noise, random }: Survey, line: Line): Line {
  const even = resampled(line, STEP);
  let phase = random.between(0, 6);
  const swung = beside(even, (_, at) => {
    phase += 0.27 + 0.15 * noise(even[at]!, 11);
    const ease = Math.min(1, 0.3 + at / 50, (even.length - 1 - at) / 12);
    const swing = Math.sin(phase) * (1.35 + 1.3 * noise(even[at]!, 31)) + 2 * noise(even[at]!, 24);
    return ease * swing + 0.3 * noise(even[at]!, 4.5);
  });
  return resampled(relaxed(swung, 3), STEP);
}

/** The course as far as its first meeting with another river, and that river. */
function joined(course: Line, rivers: readonly River[], { raster, ways }: Survey): [Line, River | undefined] {
  for (const [at, point] of course.entries()) {
    if (raster.sample(ways, point) > 2.5) continue;
    for (const river of rivers) {
      const near = river.course.findLastIndex((other) => distance(other, point) < 4.2);
      if (near >= 0) return [resampled(relaxed([...course.slice(0, at + 1), river.course[near]!], 2), STEP), river];
    }
  }
  return [course, undefined];
}

/** Runs a river or a brook from high ground down the drainage, if there is room. A brook joins a river where there is one. */
export function runRiver(survey: Survey, drainage: Flood, rivers: readonly River[], brook: boolean): River | undefined {
  const { raster, ways, shore, relief, span } = survey;
  const mustJoin = brook && rivers.length > 0;
  const others = rivers.flatMap(({ course }) => course.filter((_, at) => at % 8 === 0));
  const apartAt = (point: Point): number => Math.min(span / 3, ...others.map((other) => distance(other, point)));
  const beds = survey.spots(survey.mainland, 140).flatMap((source) => {
    const cell = raster.cellAt(source);
    const isFit =
      raster.inset(source) > span / 14 &&
      shore[cell]! > 9 &&
      relief[cell]! < (brook ? 0.2 : 0.4) &&
      survey.roomAt(source) > 7;
    return isFit ? [pathBack(drainage, cell)] : [];
  });
  const bed = best(beds, (cells) => {
    const meeting = cells.findIndex((cell) => ways[cell]! < 2.5);
    const own = (meeting < 0 ? cells : cells.slice(0, meeting)).filter((cell) => shore[cell]! > 0);
    const length = own.filter((cell) => raster.inset(raster.points[cell]!) > 0).length * raster.step;
    if (length < SHORTEST || (mustJoin && meeting < 0)) return -Infinity;
    if (own.some((cell) => survey.roomAt(raster.points[cell]!) < 4.5)) return -Infinity;
    const apart = apartAt(raster.points[own[0]!]!) + 2 * apartAt(raster.points[own[own.length >> 1]!]!);
    return apart < 36 ? -Infinity : Math.sqrt(length) * apart * (relief[cells[0]!]! > 0.05 ? 1.6 : 1);
  });
  if (!bed) return undefined;

  const points = bed.map((cell) => raster.points[cell]!);
  const [before, mouth] = [points.at(-2)!, points.at(-1)!];
  const beyond: Point = [2 * mouth[0] - before[0], 2 * mouth[1] - before[1]];
  const [whole, joins] = joined(meandered(survey, relaxed([...points, beyond], 7)), rivers, survey);
  const atSea = whole.findIndex((point) => raster.sample(survey.sea, point) > 0 && survey.shoreAt(point) < -1.2);
  const course = atSea < 0 ? whole : whole.slice(0, atSea + 1);
  const river = { bed, course, joins: atSea < 0 ? joins : undefined };
  const isLost = !river.joins && raster.sample(survey.sea, course.at(-1)!) <= 0 && raster.overshoot(course.at(-1)!) < 0;
  if (isLost || (mustJoin && !river.joins) || course.some((point) => survey.roomAt(point) < 2)) return undefined;

  const widest = brook ? 0.2 : joins ? 0.75 : Math.min(1.45, 0.95 + course.length / 450);
  const halves = course.map((_, at) => {
    const flare = river.joins || brook ? 0 : Math.max(0, 1 - (course.length - at) / 14) ** 2;
    return 0.08 + widest * (at / course.length) ** (brook ? 0.7 : 0.58) + flare;
  });
  markLine(raster, ways, course, widest + 0.1);
  return { ...river, halves };
}
