// The last resort for a name: away from what it names, with a line that points there.
import { grown, type Rect } from '../../core/geometry.ts';
import { gapTo, gapToAny, nearestIn } from '../boxes.ts';
import { resampled, type Line } from '../curves.ts';
import type { Legend, Spot } from './lettering.ts';
import { isLegible, MOST_HIDDEN, sampled, trespass } from './spots.ts';
import { best, type Survey } from './survey.ts';

/** A line to write on is large, so it may have to go farther than a name. */
const LONGEST = { name: 30, blank: 90 };
const STEP = 3;

/** The nearest clear box to some points from which a line reaches them without crossing other `names`. */
export function withLeader(survey: Survey, legend: Legend, all: Line, names: readonly Rect[]): Spot | undefined {
  const points = sampled(all);
  const { x, y, width, height } = survey.bounds;
  const options: { box: Rect; gap: number }[] = [];
  for (let top = y + 2; top + legend.height < y + height; top += STEP) {
    for (let left = x + 2; left + legend.width < x + width; left += STEP) {
      const box = { x: left, y: top, width: legend.width, height: legend.height };
      const gap = gapToAny(box, points);
      if (gap < (legend.blank ? LONGEST.blank : LONGEST.name)) options.push({ box, gap });
    }
  }
  options.sort((a, b) => a.gap - b.gap);
  const first = (isFit: (box: Rect) => boolean): Spot | undefined => {
    for (const { box } of options) {
      if (!isFit(box)) continue;
      const target = best(points, (point) => -gapTo(box, point))!;
      const leader = [nearestIn(grown(box, 0.5), target), target];
      const steps = resampled(leader, 1);
      if (names.every((name) => gapToAny(name, steps) > 0.6)) return { boxes: [box], leader };
    }
    return undefined;
  };
  const clear = first((box) => isLegible(survey, box) && trespass(survey, box, -1) <= MOST_HIDDEN);
  if (clear || !legend.blank) return clear;
  const plate = first((box) => survey.isInBounds(box, 2) && survey.isUntaken(box, 2.5) && gapToAny(box, points) > 3);
  return plate && { ...plate, isPlate: true };
}
