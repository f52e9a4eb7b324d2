import type { Matrix, Path, Rect } from './geometry.ts';
import { boundsOf } from '../impose/grid.ts';

export type Point = readonly [x: number, y: number];

export function apply([a, b, c, d, e, f]: Matrix, [x, y]: Point): Point {
  return [a * x + c * y + e, b * x + d * y + f];
}

/** `inner`, and then `outer`. */
export function within(outer: Matrix, inner: Matrix | undefined): Matrix {
  if (!inner) return outer;
  const linear: Matrix = [outer[0], outer[1], outer[2], outer[3], 0, 0];
  const [a, b, c, d, x, y] = inner;
  return [...apply(linear, [a, b]), ...apply(linear, [c, d]), ...apply(outer, [x, y])];
}

/** Where each segment ends. */
export function pointsOf(path: Path): Point[] {
  return path.flatMap((segment) => (segment[0] === 'Z' ? [] : [segment.slice(-2) as unknown as Point]));
}

export function boundsOfPoints(points: readonly Point[]): Rect {
  return boundsOf(points.map(([x, y]) => ({ x, y, width: 0, height: 0 })));
}

/** The bounds of a path's corners, once it is transformed. */
export function boundsOn(transform: Matrix, path: Path): Rect {
  return boundsOfPoints(pointsOf(path).map((point) => apply(transform, point)));
}
