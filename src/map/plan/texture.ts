// The light marks that make blank paper read as land or sea. They are sparse enough to draw over.
import type { Rect } from '../../core/geometry.ts';
import type { Point } from '../curves.ts';
import { reachOf } from '../land/blob.ts';
import type { Body } from '../land/waters.ts';
import { FIGURES, type Figure } from '../motifs/figures.ts';
import type { Scatter } from './scatter.ts';
import { best, type Survey } from './survey.ts';

export function dressIsland({ random, noise }: Survey, scatter: Scatter, { blob, cells }: Body): void {
  const [x, y] = blob.center;
  const crown: Point[] = [
    [x, y + 1],
    ...Array.from({ length: 8 }, (): Point => [x + random.sway(blob.short), y + random.sway(blob.short / 2)]),
  ];
  for (const at of crown) scatter.stand(FIGURES.mound, at, random.between(0.75, 1.1), 0.7);
  const wooded = scatter.strewn(cells, 6).filter((at) => noise(at, 18) > 0.1);
  for (const at of wooded) scatter.stand(FIGURES.broadleaf, at, random.between(0.62, 0.78), 0.68);
  for (const at of scatter.strewn(cells, 50)) scatter.stand(FIGURES.tuft, at, 0.9, 1.4);
}

export function dressLake(survey: Survey, scatter: Scatter, { blob }: Body): void {
  const { raster, random, noise, shore, claimed, sea } = survey;
  const isBank = (cell: number): boolean => shore[cell]! > 0 && shore[cell]! < 7 && sea[cell]! < -10 && !claimed[cell];
  for (const at of scatter.strewn(raster.cellsIn(reachOf(blob)).filter(isBank), 14)) {
    const growth = noise(at, 24);
    if (growth > 0.4) scatter.stand(FIGURES.conifer, at, random.between(0.7, 0.9), 0.75);
    else if (growth < -0.3) scatter.stand(FIGURES.tuft, at, 1, 1.6);
  }
}

/** Knolls behind a spot, to show that it lies in a hillside. */
export function dressSlope({ random }: Survey, scatter: Scatter, [x, y]: Point, reach: number): void {
  for (let tries = 0; tries < 24; tries++) {
    const at: Point = [x + random.sway(reach + 9), y - random.between(0, reach + 3)];
    scatter.stand(FIGURES.mound, at, random.between(0.65, 0.95), 1);
  }
}

/** A few trees, stones and tufts, so that a landmark stands in a setting and not on blank paper. */
export function dressSite({ random }: Survey, scatter: Scatter, { x, y, width, height }: Rect, wooded: boolean): void {
  for (let tries = 0; tries < 22; tries++) {
    const at: Point = [x + random.between(-7, width + 7), y + height * random.between(0.35, 1) + random.between(0, 4)];
    if (tries < 9)
      scatter.stand(wooded ? FIGURES.broadleaf : FIGURES.pebbles, at, random.between(0.65, 0.9), wooded ? 0.7 : 2.5);
    else scatter.stand(tries % 3 ? FIGURES.tuft : FIGURES.stipple, at, 0.85, 1.4);
  }
}

/** `openness` is the share of the land that is bare: the barer, the more marks it can take. */
export function dressLand(survey: Survey, scatter: Scatter, bare: readonly number[], openness: number): void {
  const { random, noise, raster, relief } = survey;
  const cluster = (figure: Figure, [x, y]: Point, most: number, reach: number, spacing: number): void => {
    for (let left = 1 + random.below(most); left > 0; left--) {
      scatter.stand(figure, [x + random.sway(reach), y + random.sway(reach / 3)], random.between(0.7, 0.95), spacing);
    }
  };
  for (const at of scatter.strewn(bare, 175 - 110 * openness)) {
    const rough = noise(at, 55) + 6 * raster.sample(relief, at);
    if (rough > 0.3) {
      scatter.stand(FIGURES.swell, at, random.between(0.8, 1.25), 1.5);
      if (random.chance(0.1)) cluster(FIGURES.pebbles, at, 1, 7, 1.5);
    } else if (rough < -0.15) {
      if (random.chance(0.16 * openness)) cluster(FIGURES.broadleaf, at, 6, 4.5, 0.65);
      cluster(FIGURES.tuft, at, 3, 4, 1.5);
      if (random.chance(0.4)) cluster(FIGURES.stipple, at, 1, 4, 1.2);
    }
  }
}

export function dressSea(survey: Survey, scatter: Scatter): void {
  const { raster, sea, shore, random } = survey;
  const solitudeAt = (point: Point): number =>
    Math.min(-survey.shoreAt(point), survey.roomAt(point), raster.inset(point) + 3);
  const lair = best(
    survey.spots(
      raster.cellsWhere((point, cell) => sea[cell]! > 0 && raster.inset(point) > 0),
      150,
    ),
    solitudeAt,
  );
  if (lair && solitudeAt(lair) > 19 && random.chance(0.55))
    scatter.stand(FIGURES.serpent, [lair[0], lair[1] + 3], 1, 1, true);
  const shoals = raster.cellsWhere((_, cell) => sea[cell]! > 0 && shore[cell]! < -7 && shore[cell]! > -10);
  for (const at of scatter.strewn(shoals, 380)) scatter.stand(FIGURES.skerry, at, random.between(0.7, 1), 1, true);
  const open = raster.cellsWhere((_, cell) => sea[cell]! > 0 && shore[cell]! < -10);
  for (const at of scatter.strewn(open, 130)) {
    scatter.stand(random.chance(0.55) ? FIGURES.wavelet : FIGURES.calm, at, random.between(0.8, 1.1), 3.5, true);
  }
}
