import { boundsOf, mix, resampled, type Line, type Point } from '../curves.ts';
import { FIGURES } from '../motifs/figures.ts';
import type { Scatter } from './scatter.ts';
import type { Survey } from './survey.ts';
import type { Zone } from './zones.ts';

const [WIDTH, DEPTH] = [8.2, 7];
/** Fields lie flat, so they are foreshortened. */
const TILT = 0.74;

/** Divides a zone into a patchwork of four-sided fields, with bushes in their hedges. */
export function layPlots(survey: Survey, scatter: Scatter, { blob, depth }: Zone): Line[] {
  const { raster, random, noise } = survey;
  const angle = random.between(0.25, 0.6) * (random.chance(0.5) ? 1 : -1);
  const reach = Math.ceil((blob.long * 1.4) / (DEPTH * TILT));
  const corner = (column: number, row: number): Point => {
    const x = (column + 0.3 * noise([column, row * 0.25], 1.7)) * WIDTH;
    const y = (row + 0.28 * noise([column * 0.25, row], 1.9)) * DEPTH;
    const point: Point = [
      x * Math.cos(angle) - y * Math.sin(angle),
      (x * Math.sin(angle) + y * Math.cos(angle)) * TILT,
    ];
    return [blob.center[0] + point[0] + 2 * noise(point, 44), blob.center[1] + point[1] + 2 * noise(point, 47)];
  };
  const plots: Line[] = [];
  for (let row = -reach; row < reach; row++) {
    for (let column = -reach; column < reach; column++) {
      if (raster.sample(depth, corner(column + 0.5, row + 0.5)) <= 0) continue;
      const corners = [
        corner(column, row),
        corner(column + 1, row),
        corner(column + 1, row + 1),
        corner(column, row + 1),
      ];
      const rim = [...resampled([...corners, corners[0]!], 1.5), mix(corners[0]!, corners[2]!, 0.5)];
      const isClear = (point: Point): boolean => survey.dryAt(point) > 0.7 && survey.roomAt(point) > 1;
      if (survey.isFramed(boundsOf(corners), 1) && rim.every(isClear)) plots.push(corners);
    }
  }
  for (const corners of plots) {
    if (random.chance(0.12)) scatter.stand(FIGURES.haystack, mix(corners[0]!, corners[2]!, 0.6), 0.9, 1);
    else if (random.chance(0.2)) scatter.stand(FIGURES.broadleaf, corners[0]!, 0.75, 0.8);
    else if (random.chance(0.3))
      for (const share of [0, 0.22, 0.44]) scatter.stand(FIGURES.bush, mix(corners[0]!, corners[1]!, share), 0.9, 0.5);
  }
  return plots;
}
