import { createNoise2D } from 'simplex-noise';
import type { Random } from '../../core/random.ts';
import type { Point } from '../curves.ts';

/** About -1 to 1. Each wavelength gives an unrelated pattern, and each octave adds finer detail. */
export type Noise = (point: Point, wavelength: number, octaves?: number) => number;

export function createNoise(random: Random): Noise {
  const simplex = createNoise2D(random.next);
  return (point, wavelength, octaves = 1) => {
    let sum = 0;
    let weight = 1;
    for (let octave = 0, size = wavelength; octave < octaves; octave++, size /= 2.1) {
      sum += weight * simplex(point[0] / size + size, point[1] / size - size);
      weight *= 0.5;
    }
    return sum;
  };
}
