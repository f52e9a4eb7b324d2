import type { Rect, Size } from '../core/geometry.ts';
import { clamp, type Line, type Point } from './curves.ts';

export function boxAround([x, y]: Point, { width, height }: Size): Rect {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function centerOf({ x, y, width, height }: Rect): Point {
  return [x + width / 2, y + height / 2];
}

export function nearestIn({ x, y, width, height }: Rect, point: Point): Point {
  return [clamp(point[0], x, x + width), clamp(point[1], y, y + height)];
}

export function gapTo({ x, y, width, height }: Rect, point: Point): number {
  const across = Math.max(x - point[0], 0, point[0] - x - width);
  const down = Math.max(y - point[1], 0, point[1] - y - height);
  return Math.sqrt(across * across + down * down);
}

/** The gap between a box and the nearest of some points. */
export function gapToAny(box: Rect, points: Line): number {
  let least = Infinity;
  for (const point of points) least = Math.min(least, gapTo(box, point));
  return least;
}

/** How far inside a box a point lies. Outside, it is below zero. */
export function insetIn({ x, y, width, height }: Rect, point: Point): number {
  return Math.min(point[0] - x, point[1] - y, x + width - point[0], y + height - point[1]);
}

export function scaled({ width, height }: Size, by: number): Size {
  return { width: width * by, height: height * by };
}

/** A square around each point of a line. */
export function boxesAlong(line: Line, side: number): Rect[] {
  return line.map((point) => boxAround(point, { width: side, height: side }));
}
