// The stretches of land that ranges, woods and the like spread over.
import { clamp, distance, type Point } from '../curves.ts';
import type { Cover, Ground } from '../kinds.ts';
import { blobOf, depthIn, probesOf, reachOf, type Blob } from '../land/blob.ts';
import type { Elevation } from '../land/elevation.ts';
import type { Field } from '../land/raster.ts';
import { best, found, NoRoom, type Survey } from './survey.ts';

export interface Zone {
  readonly blob: Blob;
  readonly cells: number[];
  /** Above zero inside, and greatest in the middle. */
  readonly depth: Field;
}

interface Habit {
  /** The share of the land that it takes when there is room. */
  readonly share: number;
  /** The area below which it cannot be told for what it is. */
  readonly least: number;
  readonly stretch: number;
  readonly ragged: number;
  /** How deeply winding gaps cut it into stands, chains or drifts. */
  readonly broken: number;
}

export const HABITS: Record<Cover, Habit> = {
  peaks: { share: 0.16, least: 620, stretch: 4.4, ragged: 0.34, broken: 0 },
  mounds: { share: 0.13, least: 420, stretch: 2.6, ragged: 0.4, broken: 0.8 },
  trees: { share: 0.21, least: 380, stretch: 2, ragged: 0.5, broken: 1.2 },
  furrows: { share: 0.07, least: 480, stretch: 1.7, ragged: 0.35, broken: 0 },
  flowers: { share: 0.085, least: 340, stretch: 2, ragged: 0.4, broken: 0.5 },
  reeds: { share: 0.09, least: 380, stretch: 2, ragged: 0.4, broken: 0 },
};

const RISES: Partial<Record<Ground, number>> = { highland: 1, upland: 0.35 };

/** Whether a zone on this ground raises the land, and so is laid out before heights are known. */
export function isRaised(ground: Ground): boolean {
  return ground in RISES;
}

export function spreadZone(
  survey: Survey,
  { id, cover, ground, area }: { id: number; cover: Cover; ground: Ground; area: number },
  neighbours: readonly Point[],
  elevation?: Elevation,
): Zone {
  const { raster, random, noise, owner, claimed, shore, span } = survey;
  const { stretch, ragged, broken } = HABITS[cover];
  const options = survey.spots(survey.mainland, 110).map((center) => {
    const drawnOut = clamp(Math.sqrt(area) / 18, 1.4, stretch) * random.between(0.85, 1.15);
    return blobOf(center, area, drawnOut, random.sway(1.1), random.sway(0.45));
  });
  const fitAt = (point: Point): number => {
    const cell = raster.cellAt(point);
    if (shore[cell]! < 2 || claimed[cell] || survey.roomAt(point) < 3) return -1;
    return (
      Math.min(1, raster.inset(point) / 6) -
      (survey.ways[cell]! < 6 ? (cover === 'furrows' ? 1.5 : cover === 'reeds' ? 0 : 0.2) : 0)
    );
  };
  const choice = best(options, (option) => {
    const cell = raster.cellAt(option.center);
    if (fitAt(option.center) < 0) return -Infinity;
    const fit = probesOf(option).reduce((sum, point) => sum + fitAt(point), 0);
    const apart = Math.min(span / 2.5, ...neighbours.map((other) => distance(other, option.center))) / span;
    const damp = cover === 'reeds' && Math.min(shore[cell]!, survey.ways[cell]! * 2) < option.short + 4 ? 1.5 : 0;
    const suited = elevation ? 4 * elevation.suits(ground, cell) : (3 * Math.min(shore[cell]!, span / 2.5)) / span;
    return fit + 7 * apart + damp + suited;
  });
  const blob = found(choice, 'a stretch of land');

  const depth = raster.filled(-1);

  for (const cell of raster.cellsIn(reachOf(blob))) {
    const point = raster.points[cell]!;
    if (shore[cell]! <= 0) continue;
    const inside = depthIn(blob, point, noise, ragged);
    const rise = (RISES[ground] ?? 0) * clamp((inside + 0.35) / 1.35, 0, 1);
    survey.relief[cell] = Math.max(survey.relief[cell]!, rise);
    if (inside < -0.3 || claimed[cell] || elevation?.suits(ground, cell) === -Infinity) continue;
    if (inside > -3.5 / blob.short) claimed[cell] = 1;
    const gap = area > 1200 ? broken * Math.max(0, 1 - Math.abs(noise(point, 52, 2)) / 0.36) : 0;
    depth[cell] = Math.min(inside - gap, (survey.roomAt(point) - 4) / 8);
  }
  // Scraps that the ragged edge has cut off would read as features that nobody asked for.
  const pieces = raster.pieces(depth, 1);
  const isScrap = (piece: readonly number[]): boolean => piece.length < pieces[0]!.length / 12;
  for (const cell of pieces.filter(isScrap).flat()) depth[cell] = -0.1;
  const cells = raster.cellsWhere((_, cell) => depth[cell]! > 0);
  for (const cell of cells) owner[cell] = id;
  if (cells.length * raster.step ** 2 < 0.4 * area) throw new NoRoom('a stretch of land');
  return { blob, cells, depth };
}
