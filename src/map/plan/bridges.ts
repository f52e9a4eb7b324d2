import type { Rect } from '../../core/geometry.ts';
import { boxAround } from '../boxes.ts';
import { distance, headingAt, type Line, type Point } from '../curves.ts';
import type { River } from '../land/rivers.ts';
import { best, type Survey } from './survey.ts';

export interface Bridge {
  readonly at: Point;
  readonly angle: number;
  readonly span: number;
  readonly box: Rect;
}

/** A bridge for each spot where a road crosses a river. */
export function bridgesOn(survey: Survey, road: Line, rivers: readonly River[]): Bridge[] {
  const bridges: Bridge[] = [];
  for (const { course, halves } of rivers) {
    const gaps = road.map((point) => {
      if (survey.raster.sample(survey.ways, point) > 2) return { gap: Infinity, near: 0 };
      const near = best(course.keys(), (at) => -distance(course[at]!, point))!;
      return { gap: distance(course[near]!, point), near };
    });
    gaps.forEach(({ gap, near }, at) => {
      const isCrossing = gap < 0.9 && gaps.slice(Math.max(0, at - 3), at + 4).every((other) => other.gap >= gap);
      if (!isCrossing) return;
      const span = 2 * halves[near]! + 3.2;
      bridges.push({
        at: road[at]!,
        angle: headingAt(road, at),
        span,
        box: boxAround(road[at]!, { width: span, height: span }),
      });
    });
  }
  return bridges;
}
