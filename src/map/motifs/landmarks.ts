import type { Sketch } from '../ink/stamp.ts';
import type { Landmark } from '../kinds.ts';
import { brokenWalls, columns, town } from './buildings.ts';
import { cavern, chasm, mesa, spring } from './rocks.ts';

export const LANDMARK_SKETCHES: Record<Landmark, Sketch> = {
  columns,
  'broken-walls': brokenWalls,
  mesa,
  chasm,
  cavern,
  spring,
  port: town,
};
