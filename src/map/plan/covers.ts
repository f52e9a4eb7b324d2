// How each kind of cover fills its zone.
import { clamp, type Point } from '../curves.ts';
import type { Cover } from '../kinds.ts';
import { FIGURES, PEAKS } from '../motifs/figures.ts';
import type { Scatter } from './scatter.ts';
import type { Survey } from './survey.ts';
import type { Zone } from './zones.ts';

/** Fills a zone, and says how many figures show what it is. */
type Planting = (survey: Survey, scatter: Scatter, zone: Zone) => number;

function peaks({ raster, random }: Survey, scatter: Scatter, { blob, cells, depth }: Zone): number {
  const grandest = clamp(blob.short / 3.4, 2.6, PEAKS.length);
  const points = scatter.strewn(cells, 3.5).map((at) => ({ at, inside: raster.sample(depth, at) + random.sway(0.12) }));
  let count = 0;
  // The greatest peaks go first, along the spine, and lesser ones fill in around them.
  for (const { at, inside } of points.sort((a, b) => b.inside - a.inside)) {
    const size = Math.floor(clamp(inside * 1.15, 0, 0.99) * grandest);
    const foot: Point = [at[0], at[1] + 1 + size];
    if (inside < 0.1) scatter.stand(FIGURES.mound, foot, random.between(0.55, 0.75), 0.8);
    else if (scatter.stand(PEAKS[size]!, foot, random.between(0.88, 1.12), 0.52)) count++;
  }
  return count;
}

function mounds({ raster, random }: Survey, scatter: Scatter, { cells, depth }: Zone): number {
  const count = scatter
    .strewn(cells, 7)
    .filter((at) =>
      scatter.stand(FIGURES.mound, at, 0.8 + 0.55 * clamp(raster.sample(depth, at), 0, 1) + random.sway(0.1), 0.86),
    ).length;
  for (const at of scatter.strewn(cells, 130)) scatter.stand(FIGURES.broadleaf, at, 0.7, 0.75);
  return count;
}

function trees({ raster, random, noise, relief }: Survey, scatter: Scatter, { cells, depth }: Zone): number {
  const northern = random.between(-0.9, 0.6);
  const plant = (at: Point, spacing: number): boolean => {
    const isConifer = northern + noise(at, 45) * 0.6 + 4 * raster.sample(relief, at) + random.sway(0.2) > 0;
    return scatter.stand(isConifer ? FIGURES.conifer : FIGURES.broadleaf, at, random.between(0.82, 1.08), spacing);
  };
  const isGlade = (at: Point): boolean => cells.length > 250 && noise(at, 21) > 0.62;
  const count = scatter.strewn(cells, 1.7).filter((at) => !isGlade(at) && plant(at, 0.56)).length;
  const fringe = raster.cellsWhere((_, cell) => depth[cell]! > -0.3 && depth[cell]! < 0);
  for (const at of scatter.strewn(fringe, 55)) plant(at, 0.9);
  return count;
}

function flowers({ random, noise }: Survey, scatter: Scatter, { cells }: Zone): number {
  const count = scatter
    .strewn(cells, 14)
    .filter((at) => noise(at, 11) > -0.35 && scatter.stand(FIGURES.flower, at, random.between(0.95, 1.3), 1.45)).length;
  for (const at of scatter.strewn(cells, 9)) {
    scatter.stand(random.chance(0.4) ? FIGURES.sprig : FIGURES.tuft, at, random.between(0.85, 1.1), 1.35);
  }
  for (const at of scatter.strewn(cells, 18)) scatter.stand(FIGURES.stipple, at, 1, 0.9);
  return count;
}

function reeds({ random }: Survey, scatter: Scatter, { cells }: Zone): number {
  const count = scatter
    .strewn(cells, 20)
    .filter((at) => scatter.stand(FIGURES.reeds, at, random.between(0.85, 1.2), 1.2)).length;
  for (const at of scatter.strewn(cells, 4)) {
    scatter.stand(random.chance(0.75) ? FIGURES.puddle : FIGURES.tuft, at, random.between(0.8, 1.15), 1.05);
  }
  return count;
}

export const PLANTINGS: Record<Exclude<Cover, 'furrows'>, Planting> = { peaks, mounds, trees, flowers, reeds };

/** The fewest figures, or fields, that still read as the feature. */
export const FEWEST: Record<Cover, number> = { peaks: 3, mounds: 3, trees: 10, furrows: 3, flowers: 4, reeds: 3 };
