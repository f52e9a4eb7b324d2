// How each kind of cover fills its zone.
import { clamp, type Point } from '../curves.ts';
import type { Cover } from '../kinds.ts';
import { FIGURES, PEAKS } from '../motifs/figures.ts';
import type { Scatter } from './scatter.ts';
import type { Survey } from './survey.ts';
import type { Zone } from './zones.ts';

/** Fills a zone, and says how many figures show what it is. */
type Planting = (survey: Survey, scatter: Scatter, zone: Zone) => number;

function peaks({ raster, random, noise }: Survey, scatter: Scatter, { blob, cells, depth }: Zone): number {
  const grandest = clamp(blob.short / 2.6, 3, PEAKS.length);
  const points = scatter
    .strewn(cells, 3.5)
    .map((at) => ({ at, inside: raster.sample(depth, at) * (1 + 0.25 * noise(at, 28)) + random.sway(0.1) }));
  let count = 0;
  // The greatest peaks go first, along the spine, and lesser ones fill in around them.
  for (const { at, inside } of points.sort((a, b) => b.inside - a.inside)) {
    const size = Math.floor(clamp(inside * 1.15, 0, 0.99) * grandest);
    const foot: Point = [at[0], at[1] + 1 + size];
    if (inside < 0.08) scatter.stand(FIGURES.mound, foot, random.between(0.55, 0.75), 1);
    else if (scatter.stand(PEAKS[size]!, foot, random.between(0.88, 1.12), 0.68)) count++;
  }
  return count;
}

function mounds({ raster, random }: Survey, scatter: Scatter, { cells, depth }: Zone): number {
  const sizeAt = (at: Point): number => 0.68 + 0.95 * clamp(raster.sample(depth, at), 0, 0.8) + random.sway(0.18);
  const count = scatter.strewn(cells, 9).filter((at) => scatter.stand(FIGURES.mound, at, sizeAt(at), 0.92)).length;
  for (const at of scatter.strewn(cells, 40)) scatter.stand(FIGURES.tuft, at, 0.8, 1.1);
  return count;
}

function trees({ raster, random, noise, relief }: Survey, scatter: Scatter, { cells, depth }: Zone): number {
  const northern = random.between(-1, 0.4);
  const plant = (at: Point, spacing: number): boolean => {
    const isConifer = northern + noise(at, 45) * 0.6 + 4 * raster.sample(relief, at) + random.sway(0.2) > 0;
    const figure = isConifer ? FIGURES.conifer : FIGURES.broadleaf;
    return scatter.stand(figure, at, random.between(0.8, 1.1), isConifer ? spacing * 1.25 : spacing);
  };
  const count = scatter.strewn(cells, 2).filter((at) => plant(at, 0.6)).length;
  const fringe = raster.cellsWhere((_, cell) => depth[cell]! > -0.3 && depth[cell]! < 0);
  for (const at of scatter.strewn(fringe, 110)) plant(at, 0.9);
  return count;
}

function flowers({ random, noise }: Survey, scatter: Scatter, { cells }: Zone): number {
  const count = scatter
    .strewn(cells, 8)
    .filter((at) => noise(at, 13) > -0.05 && scatter.stand(FIGURES.flower, at, random.between(0.9, 1.4), 1.15)).length;
  for (const at of scatter.strewn(cells, 9)) {
    scatter.stand(random.chance(0.4) ? FIGURES.sprig : FIGURES.tuft, at, random.between(0.85, 1.1), 1.35);
  }
  for (const at of scatter.strewn(cells, 18)) scatter.stand(FIGURES.stipple, at, 1, 0.9);
  return count;
}

function reeds({ random }: Survey, scatter: Scatter, { cells }: Zone): number {
  for (const at of scatter.strewn(cells, 170)) scatter.stand(FIGURES.mere, at, random.between(0.8, 1.25), 1.7);
  const count = scatter
    .strewn(cells, 22)
    .filter((at) => scatter.stand(FIGURES.reeds, at, random.between(0.85, 1.2), 1.2)).length;
  for (const at of scatter.strewn(cells, 6)) {
    scatter.stand(random.chance(0.75) ? FIGURES.puddle : FIGURES.tuft, at, random.between(0.8, 1.15), 1.05);
  }
  return count;
}

export const PLANTINGS: Record<Exclude<Cover, 'furrows'>, Planting> = { peaks, mounds, trees, flowers, reeds };

/** The fewest figures, or fields, that still read as the feature. */
export const FEWEST: Record<Cover, number> = { peaks: 3, mounds: 3, trees: 10, furrows: 5, flowers: 4, reeds: 3 };
