import { clamp } from '../curves.ts';
import type { Ground } from '../kinds.ts';
import type { Survey } from '../plan/survey.ts';
import { flood, type Flood } from './flood.ts';
import { quantile, type Field } from './raster.ts';

export interface Elevation {
  /** Levels are heights, and water runs from each cell to the one that it was reached from. */
  readonly drainage: Flood;
  /** How steep each cell is. */
  readonly steepness: Field;
  /** How well a cell serves as a kind of ground: up to 0, and minus infinity where it cannot. */
  readonly suits: (ground: Ground, cell: number) => number;
}

/** Where water leaves the land: the sea, or else a stretch of its edge. */
function outletsOf({ raster, sea, random }: Survey): number[] {
  const inSea = raster.cellsWhere((_, cell) => sea[cell]! >= 0);
  if (inSea.length > 0) return inSea;
  const side = raster.world.width;
  const axis = random.below(2);
  const [way, middle] = [random.chance(0.5) ? 1 : -1, random.between(0.36, 0.64) * side];
  return raster.cellsWhere(
    (point) =>
      (point[axis]! - side / 2) * way > side / 2 + raster.step && Math.abs(point[1 - axis]! - middle) < side / 12,
  );
}

/**
 * Builds the land upward from its outlets: slowly along winding valleys, quickly between them and into ranges.
 * Built so, it has no hollow for a river to get stuck in.
 */
export function raiseLand(survey: Survey): Elevation {
  const { raster, noise, relief, shore, span, mainland } = survey;
  const steepness = raster.field((point, cell) => {
    if (shore[cell]! < 0) return 0.05;
    // Rivers keep to the heart of the land, and out from under the cartouche and the compass.
    const hemmed = clamp(1 - raster.inset(point) / (span / 8), 0, 1) * 3 + Math.max(0, 10 - survey.roomAt(point)) * 2;
    return (0.25 + 2.6 * Math.abs(noise(point, 62, 2))) * (1 + hemmed / 2) + 9 * relief[cell]! + hemmed / 2;
  });
  const drainage = flood(raster, outletsOf(survey), steepness, { floor: relief.map((rise) => rise * span * 1.5) });
  const heights = Float32Array.from(drainage.levels);
  const [low, middle, high] = [0.2, 0.5, 0.8].map((share) => quantile(heights, mainland, share)) as [
    number,
    number,
    number,
  ];
  const gentle = quantile(steepness, mainland, 0.5);

  function suits(ground: Ground, cell: number): number {
    const height = (heights[cell]! - middle) / (high - low);
    if (ground === 'lowland') return height < 0 ? -Math.max(0, height + 0.3) : -Infinity;
    if (ground === 'highland') return height > 0 ? Math.min(0, height - 0.6) : -Infinity;
    if (ground === 'upland') return Math.min(0, height - 0.1);
    if (ground === 'slope') return steepness[cell]! > gentle ? Math.min(0, relief[cell]! * 12 - 1) : -Infinity;
    return -2 * relief[cell]!;
  }
  return { drainage, steepness, suits };
}
