// The light marks that make blank paper read as land or sea. They are sparse enough to draw over.
import type { Point } from '../curves.ts';
import type { Body } from '../land/waters.ts';
import { FIGURES } from '../motifs/figures.ts';
import type { Scatter } from './scatter.ts';
import type { Survey } from './survey.ts';

export function dressIsland({ random }: Survey, scatter: Scatter, { blob, cells }: Body): void {
  for (const at of [blob.center, ...scatter.strewn(cells, 130)])
    scatter.stand(FIGURES.mound, at, random.between(0.7, 0.95), 0.75);
  for (const at of scatter.strewn(cells, 28)) scatter.stand(FIGURES.broadleaf, at, random.between(0.65, 0.8), 0.65);
  for (const at of scatter.strewn(cells, 50)) scatter.stand(FIGURES.tuft, at, 0.9, 1.4);
}

/** Knolls behind a spot, to show that it lies in a hillside. */
export function dressSlope({ random }: Survey, scatter: Scatter, [x, y]: Point, reach: number): void {
  for (let tries = 0; tries < 30; tries++) {
    const at: Point = [x + random.sway(reach + 9), y - random.between(0, reach + 3)];
    scatter.stand(FIGURES.mound, at, random.between(0.65, 0.95), 1);
  }
}

export function dressLand(survey: Survey, scatter: Scatter, bare: readonly number[]): void {
  const { random, noise, raster, relief } = survey;
  const near = ([x, y]: Point, reach: number): Point => [x + random.sway(reach), y + random.sway(reach / 2)];
  for (const at of scatter.strewn(bare, 190)) {
    const rough = noise(at, 55) + 6 * raster.sample(relief, at);
    if (rough > 0.3) {
      scatter.stand(FIGURES.swell, at, random.between(0.8, 1.15), 1.6);
      if (random.chance(0.15)) scatter.stand(FIGURES.pebbles, near(at, 7), 0.9, 1.5);
    } else if (rough < -0.15) {
      for (let left = 1 + random.below(3); left > 0; left--)
        scatter.stand(FIGURES.tuft, near(at, 4), random.between(0.7, 1), 1.5);
      if (random.chance(0.4)) scatter.stand(FIGURES.stipple, near(at, 4), 1, 1.2);
      if (!random.chance(0.1)) continue;
      for (let left = 1 + random.below(3); left > 0; left--)
        scatter.stand(FIGURES.broadleaf, near(at, 4), random.between(0.65, 0.85), 0.7);
    }
  }
}

export function dressSea({ raster, sea, shore, random }: Survey, scatter: Scatter): void {
  const open = raster.cellsWhere((_, cell) => sea[cell]! > 0 && shore[cell]! < -10);
  for (const at of scatter.strewn(open, 130)) {
    scatter.stand(random.chance(0.55) ? FIGURES.wavelet : FIGURES.calm, at, random.between(0.8, 1.1), 3.5, true);
  }
}
