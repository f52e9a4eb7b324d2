import type { Random } from '../../core/random.ts';
import { boundsOf, distance, mix, resampled, through, type Line, type Point } from '../curves.ts';
import { FIGURES } from '../motifs/figures.ts';
import type { Scatter } from './scatter.ts';
import type { Survey } from './survey.ts';
import type { Zone } from './zones.ts';

/** Fields lie flat, so they are foreshortened. */
const TILT = 0.72;

/** Splits four-sided land across its length, again and again, until the fields are small enough. */
function divided(land: Line, random: Random, longest: number): Line[] {
  const [first, second, third, fourth] = land as [Point, Point, Point, Point];
  const width = distance(first, second) + distance(third, fourth);
  const depth = distance(second, third) + distance(fourth, first);
  if (depth > width) return divided([second, third, fourth, first], random, longest);
  if (width < 2 * longest * random.between(0.8, 1.2)) return [land];
  const share = random.between(0.4, 0.6);
  const [top, bottom] = [mix(first, second, share + random.sway(0.04)), mix(fourth, third, share + random.sway(0.04))];
  return [
    ...divided([first, top, bottom, fourth], random, longest),
    ...divided([top, second, third, bottom], random, longest),
  ];
}

/** Divides a zone into a patchwork of fields, with bushes in their hedges, and says how many there are. */
export function layPlots(survey: Survey, scatter: Scatter, { blob, depth }: Pick<Zone, 'blob' | 'depth'>): number {
  const { raster, random, noise } = survey;
  const angle = random.between(0.3, 0.7) * (random.chance(0.5) ? 1 : -1);
  const reach = blob.long * 1.6;
  const laid = ([x, y]: Point): Point => {
    const point: Point = [
      x * Math.cos(angle) - y * Math.sin(angle),
      (x * Math.sin(angle) + y * Math.cos(angle)) * TILT,
    ];
    return [blob.center[0] + point[0] + 1.6 * noise(point, 54), blob.center[1] + point[1] + 1.6 * noise(point, 57)];
  };
  const isClear = (point: Point): boolean => survey.dryAt(point) > 0.7 && survey.roomAt(point) > 1;
  const estate = through(-reach, -reach, reach, -reach, reach, reach, -reach, reach);
  const plots = divided(estate, random, blob.short > 14 ? 12.5 : blob.short > 10 ? 10 : 8)
    .map((corners) => corners.map(laid))
    .filter((corners) => {
      const middle = mix(corners[0]!, corners[2]!, 0.5);
      if (raster.sample(depth, middle) <= 0 || !survey.isInBounds(boundsOf(corners), 1)) return false;
      return isClear(middle) && resampled([...corners, corners[0]!], 1).every(isClear);
    });
  for (const [first, second, third] of plots as [Point, Point, Point][]) {
    if (random.chance(0.12)) scatter.stand(FIGURES.haystack, mix(first, third, 0.55), 0.9, 1);
    else if (random.chance(0.2)) scatter.stand(FIGURES.broadleaf, first, 0.75, 0.8);
    else if (random.chance(0.3)) {
      for (const share of [0, 0.2, 0.4]) scatter.stand(FIGURES.bush, mix(first, second, share), 0.9, 0.5);
    }
  }
  scatter.plots.push(...plots);
  return plots.length;
}
