// The stretches of land that ranges, woods and the like spread over.
import { clamp, distance, type Point } from '../curves.ts';
import type { Cover, Ground } from '../kinds.ts';
import { blobOf, depthIn, probesOf, reachOf, type Blob } from '../land/blob.ts';
import type { Elevation } from '../land/elevation.ts';
import type { Field } from '../land/raster.ts';
import { best, found, type Survey } from './survey.ts';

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
}

export const HABITS: Record<Cover, Habit> = {
  peaks: { share: 0.2, least: 620, stretch: 3.6, ragged: 0.2 },
  mounds: { share: 0.13, least: 420, stretch: 2.1, ragged: 0.25 },
  trees: { share: 0.2, least: 380, stretch: 1.7, ragged: 0.42 },
  furrows: { share: 0.09, least: 480, stretch: 1.5, ragged: 0.2 },
  flowers: { share: 0.09, least: 340, stretch: 1.7, ragged: 0.25 },
  reeds: { share: 0.1, least: 380, stretch: 1.8, ragged: 0.3 },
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
  const { raster, random, noise, owner, shore, span } = survey;
  const { stretch, ragged } = HABITS[cover];
  const options = survey.spots(survey.mainland, 110).map((center) => {
    const drawnOut = clamp(Math.sqrt(area) / 18, 1.4, stretch) * random.between(0.85, 1.15);
    return blobOf(center, area, drawnOut, random.sway(1.2), random.sway(0.4));
  });
  const fitAt = (point: Point): number => {
    const cell = raster.cellAt(point);
    if (shore[cell]! < 2 || owner[cell]! >= 0 || survey.roomAt(point) < 3) return -1;
    return Math.min(1, raster.inset(point) / 8) - (cover === 'furrows' && survey.ways[cell]! < 4 ? 0.7 : 0);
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
  const cells: number[] = [];
  for (const cell of raster.cellsIn(reachOf(blob))) {
    const point = raster.points[cell]!;
    if (shore[cell]! <= 0) continue;
    const inside = depthIn(blob, point, noise, ragged);
    const rise = (RISES[ground] ?? 0) * clamp((inside + 0.35) / 1.35, 0, 1);
    survey.relief[cell] = Math.max(survey.relief[cell]!, rise);
    if (inside < -0.3 || owner[cell]! >= 0 || elevation?.suits(ground, cell) === -Infinity) continue;
    depth[cell] = inside;
    if (inside <= 0 || raster.inset(point) < 0) continue;
    owner[cell] = id;
    cells.push(cell);
  }
  return { blob, cells, depth };
}
