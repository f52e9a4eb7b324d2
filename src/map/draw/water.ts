import type { Rect } from '../../core/geometry.ts';
import { centerOf, gapTo, insetIn } from '../boxes.ts';
import { beside, distance, headingAt, resampled, rounded, stretches, type Line, type Point } from '../curves.ts';
import { hatchLines } from '../ink/hatching.ts';
import type { Pen } from '../ink/pen.ts';
import { banks } from '../motifs/waters.ts';
import type { Plan } from '../plan/plan.ts';

/** How far out each ripple line runs, how bold it is, and how much of it the pen skips (-1 is none). */
const RIPPLES = [
  { offset: 1.25, width: 0.2, skip: -1.5 },
  { offset: 2.7, width: 0.18, skip: -0.7 },
  { offset: 4.6, width: 0.17, skip: -0.3 },
  { offset: 7.1, width: 0.16, skip: 0.1 },
];
const BANK = 0.27;

/** What shows of a ring. It laps its own start, so that no seam shows. */
function inView({ view }: Plan, ring: Line): Point[][] {
  return stretches([...ring, ...ring.slice(1, 3)], (point) => insetIn(view, point) > -1.5);
}

/** Whether ink at a point would touch a name or a place. */
function isLettered({ names, places }: Plan, point: Point): boolean {
  const touches = (box: Rect): boolean => gapTo(box, point) < 0.8;
  return names.some(({ boxes }) => boxes.some(touches)) || places.some(({ box }) => touches(box));
}

function drawRipples(pen: Pen, plan: Plan): void {
  const { survey, landmarks } = plan.land;
  const { raster, noise, sea, shore } = survey;
  if (!sea.some((value) => value > 0)) return;
  const spared = landmarks.filter(({ at }) => survey.shoreAt(at) < 0).map(({ box }) => box);
  const rose = centerOf(plan.compass);
  const isSpared = (point: Point): boolean =>
    distance(point, rose) < plan.compass.height / 2 + 2.5 ||
    spared.some((box) => gapTo(box, point) < 0.8) ||
    isLettered(plan, point);
  const offshore = shore.map((value, cell) => (sea[cell]! > 0 ? -value : -Math.abs(value)));
  for (const { offset, width, skip } of RIPPLES) {
    const isInked = (point: Point): boolean =>
      insetIn(plan.view, point) > -1 && noise(point, 9 + offset) > skip && !isSpared(point);
    for (const ring of raster.outlines(offshore, offset)) {
      for (const stretch of stretches(resampled(rounded(ring), 0.9), isInked)) {
        if (stretch.length > 3) pen.line(stretch, width);
      }
    }
  }
}

/** Level lines that reach out from a lake's shores, farther from the shaded one. */
function drawLakes(pen: Pen, plan: Plan): void {
  const { survey, lakes } = plan.land;
  for (const { blob, cells } of lakes.values()) {
    const isLake = new Set(cells);
    const reach = blob.long * 1.5;
    const square = [-1, 1, 1, -1].map((x, at): Point => [
      blob.center[0] + x * reach,
      blob.center[1] + (at < 2 ? -reach : reach),
    ]);
    for (const row of hatchLines(square, 0, 0.8, pen.random)) {
      const [west, east] = [pen.random.between(2.5, 7), pen.random.between(1, 3.2)];
      const isInked = (point: Point): boolean => {
        const depth = -survey.shoreAt(point);
        if (depth < 0.55 || !isLake.has(survey.raster.cellAt(point)) || isLettered(plan, point)) return false;
        const isShaded = -survey.shoreAt([point[0] + 1, point[1] + 1]) > depth;
        return (
          depth < (isShaded ? west : east) * Math.min(1, blob.short / 13) ||
          survey.noise([point[0] / 14, point[1]], 1.5) > 0.5
        );
      };
      for (const stretch of stretches(resampled(row, 0.5), isInked)) pen.stroke([stretch[0]!, stretch.at(-1)!], 0.21);
    }
  }
}

export function drawWater(pen: Pen, plan: Plan): void {
  const { survey, brooks } = plan.land;
  const rivers = [...plan.land.rivers.values(), ...brooks];
  for (const { course, halves } of rivers) pen.fill(banks(course, halves));
  // The water hides the ends of the rivers; then their white middles open the coast at each mouth.
  if (rivers.length > 0) pen.blankRings(survey.coasts);
  for (const coast of survey.coasts.flatMap((ring) => inView(plan, ring))) {
    // The pen presses harder where the land casts its shadow.
    pen.ribbon(coast, (_, at) => 0.5 + 0.2 * Math.cos(headingAt(coast, at) - 2.4));
  }
  for (const { course, halves } of rivers) {
    const from = halves.findIndex((half) => half > BANK + 0.1);
    if (from >= 0)
      pen.blank(
        banks(
          course.slice(from),
          halves.slice(from).map((half, at) => Math.min(half, BANK + at / 50)),
          BANK,
        ),
      );
  }
  for (const { course, halves } of rivers) {
    const current = beside(course, (_, at) => 0.3 * halves[at]! * survey.noise(course[at]!, 8));
    const isInked = (point: Point, at: number): boolean =>
      halves[at]! > 0.85 && at % 11 < 6 && survey.shoreAt(point) > 0;
    for (const stretch of stretches(current, isInked)) pen.stroke(stretch, 0.15);
  }
  drawRipples(pen, plan);
  drawLakes(pen, plan);
  for (const point of survey.coasts.flat()) {
    const spot: Point = [point[0] + pen.random.sway(2.4), point[1] + pen.random.sway(2.4)];
    const isSandy = survey.noise(point, 30) > -0.2 && insetIn(plan.view, spot) > 0 && survey.dryAt(spot) > 0.7;
    if (isSandy && !isLettered(plan, spot)) pen.dot(spot, 0.1);
  }
}
