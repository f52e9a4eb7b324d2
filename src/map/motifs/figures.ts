// Everything that is stamped on a map, each with its likeness in the mirror world.
import { shape, through } from '../curves.ts';
import type { Motif, Pen } from '../ink/pen.ts';
import { variants, type Sketch } from '../ink/stamp.ts';
import { LANDMARKS, type Landmark } from '../kinds.ts';
import { ship } from './buildings.ts';
import { haystack } from './farmland.ts';
import { LANDMARK_SKETCHES } from './landmarks.ts';
import { bareTree, broadleaf, bush, conifer, flower, puddle, reeds, sprig, tuft } from './plants.ts';
import { boulder, fang, mound, peak, swell } from './relief.ts';
import { eddy, mere, serpent, skerry, wavelet } from './waters.ts';

export interface Figure {
  /** How many variants it has. */
  readonly count: number;
  readonly plain: (variant: number) => Motif;
  readonly strange: ((variant: number) => Motif) | undefined;
}

function figure(name: string, count: number, plain: Sketch, strange?: Sketch): Figure {
  return { count, plain: variants(name, plain), strange: strange && variants(`strange ${name}`, strange) };
}

function star(pen: Pen): void {
  pen.fill(shape('0,-2.2 0.2,-1.3 1,-1.1 0.2,-0.9 0,0 -0.2,-0.9 -1,-1.1 -0.2,-1.3'));
}

function pebbles(pen: Pen): void {
  boulder(pen, [0, 0], pen.random.between(0.7, 1));
  boulder(pen, [1.6, 0.5], 0.45);
}

function stipple(pen: Pen): void {
  for (let dot = 0; dot < 5; dot++) pen.dot([pen.random.sway(2.2), pen.random.sway(0.9)], 0.1);
}

function calm(pen: Pen): void {
  for (const level of [0, 0.8])
    pen.stroke(through(pen.random.between(-4, -1), level, pen.random.between(1, 4), level), 0.17);
}

/** Peaks come in several sizes, so that the hatching is as fine on a great one as on a small one. */
export const PEAKS = [10, 14, 19, 26].map((width) =>
  figure(
    `peak ${width}`,
    6,
    (pen) => peak(pen, width, width * pen.random.between(0.52, 0.68) * (0.85 + width / 120)),
    (pen) => fang(pen, width * 0.8, width * 0.75),
  ),
);

export const FIGURES = {
  mound: figure('mound', 8, (pen) => mound(pen, pen.random.between(10, 13), pen.random.between(3.1, 4.4))),
  broadleaf: figure('broadleaf', 8, broadleaf, bareTree),
  conifer: figure('conifer', 6, conifer, bareTree),
  bush: figure('bush', 4, (pen) => bush(pen, [0, -0.7], 1.1)),
  flower: figure('flower', 4, flower),
  sprig: figure('sprig', 3, sprig),
  tuft: figure('tuft', 6, tuft, star),
  reeds: figure('reeds', 5, reeds),
  puddle: figure('puddle', 4, puddle),
  mere: figure('mere', 6, mere),
  skerry: figure('skerry', 4, skerry),
  haystack: figure('haystack', 1, haystack),
  swell: figure('swell', 6, swell),
  pebbles: figure('pebbles', 3, pebbles),
  stipple: figure('stipple', 4, stipple),
  wavelet: figure('wavelet', 4, wavelet, eddy),
  calm: figure('calm', 4, calm),
  ship: figure('ship', 1, ship),
  serpent: figure('serpent', 1, serpent),
};

export const LANDMARK_FIGURES = Object.fromEntries(
  LANDMARKS.map((name) => [name, figure(name, 24, LANDMARK_SKETCHES[name])]),
) as Record<Landmark, Figure>;
