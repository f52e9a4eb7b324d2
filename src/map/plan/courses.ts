// Finds a gentle curve beside a river, a road or a range, for its name to follow.
import type { Size } from '../../core/geometry.ts';
import { boxAround, boxesAlong } from '../boxes.ts';
import {
  bearing,
  beside,
  boundsOf,
  headingAt,
  lengthOf,
  mix,
  pointAlong,
  relaxed,
  resampled,
  toward,
  trace,
  type Line,
} from '../curves.ts';
import { pointOn, type Blob } from '../land/blob.ts';
import { STEEP } from '../scripts.ts';
import type { Spot } from './lettering.ts';
import { SPACING, trespass } from './spots.ts';
import { best, type Survey } from './survey.ts';

const STEP = 2;
/** On a tighter curve than this radius, letters would crowd or gape. */
const TIGHTEST = 26;

/** A long line that a name may follow part of, with points `STEP` apart. */
export interface Guide {
  readonly line: Line;
  /** Up to 0: the nearer to what it names, the higher. */
  readonly merit: number;
  /** The feature whose ground it may cross. */
  readonly id: number;
}

/** Lines on both sides of a river or a road, which leave out its small bends. */
export function guidesBeside(way: Line): Guide[] {
  const smooth = relaxed(resampled(way, STEP), 45);
  return [5, 6, 7, 8.5, 10].flatMap((gap) =>
    [gap, -gap].map((by) => ({
      line: resampled(
        beside(smooth, () => by),
        STEP,
      ),
      merit: -gap / 2.5,
      id: -1,
    })),
  );
}

/** Lines that bend as a range does. Those along its southern foot are best, since peaks rise away from them. */
export function guidesAlong(blob: Blob, id: number): Guide[] {
  const reach = Math.max(0.9, 40 / blob.long);
  const guides: Guide[] = [];
  for (let by = -blob.short * 1.3 - 12; by < blob.short * 1.3 + 10; by += 2) {
    const line = trace(24, (share) => pointOn(blob, (2 * share - 1) * reach, by / blob.short));
    guides.push({ line: resampled(line, STEP), merit: -Math.abs(by) / 7 - (by < 0 ? 0.5 : 0), id });
  }
  return guides;
}

/** So much of the middle of a line, in reading order: to the right, or downward if it is steep and `descends`. */
export function courseOf(line: Line, length: number, isStraight: boolean, descends: boolean): Line {
  const start = (lengthOf(line) - length) / 2;
  const curved = trace(Math.ceil(length / STEP), (share) => pointAlong(line, start + share * length));
  const angle = bearing(curved[0]!, curved.at(-1)!);
  const isBackward = descends && Math.abs(Math.sin(angle)) > Math.sin(STEEP) ? angle < 0 : Math.cos(angle) < 0;
  const course = isStraight ? straightened(curved) : curved;
  return isBackward ? course.toReversed() : course;
}

/** The straight line that strays least from an arc. */
function straightened(arc: Line): Line {
  const [first, last] = [arc[0]!, arc.at(-1)!];
  const middle = mix(mix(first, last, 0.5), arc[arc.length >> 1]!, 0.5);
  const [angle, length] = [bearing(first, last), lengthOf(arc)];
  return trace(arc.length - 1, (share) => toward(middle, angle, (share - 0.5) * length));
}

/** The spot of letters so tall along a course, if nothing is in their way. */
export function spotAlong(survey: Survey, course: Line, height: number): Spot | undefined {
  if (course.some((point) => survey.dryAt(point) < height / 2 + 0.5)) return undefined;
  const boxes = boxesAlong(course, height);
  return boxes.every((box) => survey.isInBounds(box, 2) && survey.isUntaken(box, SPACING))
    ? { course, boxes }
    : undefined;
}

function isGentle(line: Line): boolean {
  for (let at = 3; at < line.length - 1; at++) {
    if (Math.cos(headingAt(line, at) - headingAt(line, at - 2)) < Math.cos((2 * STEP) / TIGHTEST)) return false;
  }
  return Math.cos(headingAt(line, 0) - headingAt(line, line.length - 1)) > 0.35;
}

/** The best clear stretch of any guide for a name of this size. `shaped` makes a course of a stretch. */
export function findCourse(
  survey: Survey,
  guides: readonly Guide[],
  size: Size,
  shaped: (line: Line) => Line,
): Spot | undefined {
  const { raster, planted, span } = survey;
  const count = Math.ceil(size.width / STEP) + 2;
  const options: { line: Line; id: number; score: number }[] = [];
  for (const { line: whole, merit, id } of guides) {
    // How much of the trees and peaks a letter would hide at each point; infinite where none can lie.
    const hides = whole.map((point) =>
      raster.overshoot(point) > 0 || survey.dryAt(point) < size.height / 2
        ? Infinity
        : survey.shareOf(boxAround(point, { width: 1, height: size.height }), (cell) => planted[cell]! > 0),
    );
    for (let from = 0; from + count <= whole.length; from += 2) {
      const hidden = hides.slice(from, from + count).reduce((sum, share) => sum + share, 0) / count;
      const line = whole.slice(from, from + count);
      if (hidden === Infinity || !isGentle(line)) continue;
      const middle = line[count >> 1]!;
      const tilt = Math.abs(Math.sin(bearing(line[0]!, line.at(-1)!)));
      const offCenter = Math.abs((2 * from + count) / whole.length - 1);
      const framed = Math.min(0.6, (4 * raster.inset(middle)) / span);
      options.push({
        line,
        id,
        score: merit - 14 * hidden - 1.2 * tilt ** 3 - (id < 0 ? 0.5 : 3) * offCenter + framed,
      });
    }
  }
  const likely = options
    .sort((a, b) => b.score - a.score)
    .values()
    .flatMap(({ line, id, score }) => {
      const spot = spotAlong(survey, shaped(line), size.height);
      return spot ? [{ spot, score: score - 4 * trespass(survey, boundsOf(line), id) }] : [];
    })
    .take(12);
  return best(likely, ({ score }) => score)?.spot;
}
