import {
  arc,
  beside,
  moved,
  resampled,
  rounded,
  shape,
  through,
  toward,
  trace,
  TURN,
  type Line,
  type Point,
} from '../curves.ts';
import type { Pen } from '../ink/pen.ts';
import { reeds } from './plants.ts';
import { boulder } from './relief.ts';

/** A row of little crests. */
export function wavelet(pen: Pen, [x, y]: Point = [0, 0], size = 1, crests = 2 + pen.random.below(2)): void {
  for (let crest = 0; crest <= crests; crest++) {
    const center: Point = [x + (crest - crests / 2) * 2.2 * size, y - 0.9 * size];
    pen.stroke(
      arc(center, 1.15 * size, 0.85 * size, crest === crests ? 0.2 : 0.02, crest === 0 ? 0.3 : 0.48),
      0.24 * Math.sqrt(size),
    );
  }
}

export function breaker(pen: Pen, [x, y]: Point, size: number): void {
  const at = (points: string): Line => moved(rounded(shape(points), 2), x, y, size);
  const back = at('-4,0 -2,-0.6 -0.8,-3.2 1.2,-3.9 2.6,-2.9 2.2,-1.9 1.5,-2.2');
  const hollow = at('1.7,-2.7 0.6,-2.6 0.4,-1 1.8,0 4,0');
  pen.blank([...back, ...hollow]);
  pen.stroke(back, 0.55);
  pen.stroke(hollow, 0.45);
  pen.stroke(at('-2,0.2 -0.9,-0.8 -0.3,-2.6 0.9,-3.2'), 0.22);
  pen.stroke(at('-0.7,0.3 -0.2,-0.4 -0.1,-1.4'), 0.22);
}

/** A small pool among reeds. */
export function mere(pen: Pen): void {
  const rim = pen.shaky(
    shape('0,-3.4 3.4,-4 5.4,-2.6 4.4,-1.2 2,-0.9 1.6,0.5 -3,0.6 -5.6,-0.9 -4.6,-2.4 -2.4,-2.3 0,-3.4'),
    0.2,
  );
  const shore = rounded(rim, 2);
  pen.blank(shore);
  pen.stroke(shore.slice(0, shore.length * 0.55), 0.42);
  pen.stroke(shore.slice(shore.length * 0.5), 0.26);
  for (const [x, y] of shape('2.4,-2.8 0.6,-2 -2.4,-1.2 -1,-0.4'))
    pen.stroke(through(x - 1.7, y, x + pen.random.between(1, 2), y), 0.2);
  reeds(pen, [pen.random.chance(0.5) ? 4 : -4.4, -0.6], 0.9);
}

/** Rocks awash. */
export function skerry(pen: Pen): void {
  boulder(pen, [0, -0.6], pen.random.between(0.9, 1.3));
  boulder(pen, [pen.random.chance(0.5) ? 2 : -2, 0], 0.6);
  pen.stroke(through(-1.6, 0.7, 1.8, 0.7), 0.16);
}

/** What mapmakers put in an empty sea. */
export function serpent(pen: Pen): void {
  const coil = (spine: Line, halfAt: (share: number) => number): void => {
    const [back, belly] = [beside(spine, (share) => -halfAt(share)), beside(spine, halfAt)];
    const crest = beside(spine, (share, at) => -halfAt(share) * (at % 2 ? 2 : 0.9));
    pen.fill([...crest.slice(2, -2), ...spine.slice(2, -2).reverse()]);
    pen.body([...back, ...belly.toReversed()], 0.26);
    for (let at = 1; at < spine.length - 1; at++) pen.flick([belly[at]!, spine[at]!], 0.24);
  };
  const spine = (points: string): Line => resampled(rounded(shape(points), 3), 0.55);
  coil(spine('-8.4,-7.4 -5.4,-8.2 -4.4,-5.4 -7,-2.6 -6.4,0'), (share) => 0.7 + 0.35 * share);
  coil(spine('-3,0 -2.6,-3.8 2.2,-3.8 2.6,0'), () => 0.9);
  coil(spine('5,0 5.4,-2.6 8.2,-2.6 8.6,0'), () => 0.65);
  pen.fill(shape('10.4,0 10.9,-2 10.2,-3.8 11.5,-2.9 13,-3.4 11.8,-1.8 11.4,0'));
  pen.body(shape('-7.2,-8.4 -8.6,-8.7 -9.5,-8 -11.4,-7.7 -11.2,-7 -9.2,-6.9 -10.7,-5.9 -9.8,-5.6 -7.4,-6.8'), 0.26);
  pen.flick(shape('-8.2,-8.6 -7.6,-9.7 -6.6,-10.2'), 0.45);
  pen.dot([-8.7, -7.8], 0.22);
  wavelet(pen, [1.4, 0.7], 0.95, 10);
}

/** The water of the mirror world turns in on itself. */
export function eddy(pen: Pen): void {
  const phase = pen.random.next();
  const spiral = trace(36, (share) => toward([0, 0], (share * 2.4 + phase) * TURN, 0.2 + share * 2.8));
  pen.stroke(moved(spiral, 0, -0.5, 1, 0.5), 0.26);
}

/** The outline of a river that has a half-width for each of its points, less `inset`. */
export function banks(course: Line, halves: readonly number[], inset = 0): Line {
  const halfAt = (at: number): number => Math.max(0, halves[at]! - inset);
  return [...beside(course, (_, at) => halfAt(at)), ...beside(course, (_, at) => -halfAt(at)).reverse()];
}

/** A deck of planks from one point to another, on piles. */
export function pier(pen: Pen, from: Point, angle: number, length: number): void {
  const deck = trace(Math.round(length / 0.7), (share) => toward(from, angle, share * length));
  const [left, right] = [beside(deck, () => -0.8), beside(deck, () => 0.8)];
  pen.body([...left, ...right.toReversed()], 0.28);
  left.forEach((point, at) => pen.line([point, right[at]!], 0.13));
  for (let at = deck.length - 1; at > 2; at -= 3) {
    for (const [x, y] of [left[at]!, right[at]!]) pen.line(through(x, y - 0.4, x, y + 0.8), 0.4);
  }
}

/** A bridge from above: two parapets that flare at their ends. */
export function bridge(pen: Pen, center: Point, angle: number, span: number): void {
  const deck = trace(8, (share) => toward(center, angle, (share - 0.5) * span));
  const parapet = (sign: number): Point[] =>
    beside(deck, (share) => sign * (0.95 + 0.75 * Math.abs(2 * share - 1) ** 4));
  pen.blank([...parapet(-1), ...parapet(1).reverse()]);
  for (const sign of [-1, 1]) pen.line(parapet(sign), 0.48);
  for (let at = 2; at <= 6; at++) pen.line([parapet(-1)[at]!, parapet(1)[at]!], 0.13);
}
