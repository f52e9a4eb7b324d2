// Lines as lists of points.
import type { Rect } from '../core/geometry.ts';

export type Point = readonly [x: number, y: number];
export type Line = readonly Point[];

export const TURN = 2 * Math.PI;

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
}

export function mix(a: Point, b: Point, share: number): Point {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}

export function toward(from: Point, angle: number, length: number): Point {
  return [from[0] + Math.cos(angle) * length, from[1] + Math.sin(angle) * length];
}

export function bearing(from: Point, to: Point): number {
  return Math.atan2(to[1] - from[1], to[0] - from[0]);
}

/** A line from `x,y x,y ...`, as SVG writes a polygon. */
export function shape(points: string): Point[] {
  return points.split(' ').map((point) => point.split(',').map(Number) as [number, number]);
}

/** A line from x and y in turn. */
export function through(...values: number[]): Point[] {
  const line: Point[] = [];
  for (let at = 0; at < values.length; at += 2) line.push([values[at]!, values[at + 1]!]);
  return line;
}

export function moved(line: Line, x: number, y: number, scaleX = 1, scaleY = Math.abs(scaleX)): Point[] {
  return line.map((point) => [x + point[0] * scaleX, y + point[1] * scaleY]);
}

/** `steps + 1` points of a curve whose parameter runs from 0 to 1. */
export function trace(steps: number, pointAt: (share: number, step: number) => Point): Point[] {
  const line: Point[] = [];
  for (let step = 0; step <= steps; step++) line.push(pointAt(step / steps, step));
  return line;
}

/** Part of an ellipse. `from` and `to` are in turns, clockwise from the right. */
export function arc([x, y]: Point, radiusX: number, radiusY = radiusX, from = 0, to = 1): Point[] {
  const steps = Math.ceil(Math.abs(to - from) * (8 + 12 * Math.sqrt(radiusX)));
  return trace(steps, (share) => {
    const angle = (from + (to - from) * share) * TURN;
    return [x + Math.cos(angle) * radiusX, y + Math.sin(angle) * radiusY];
  });
}

export function corners({ x, y, width, height }: Rect): Point[] {
  return through(x, y, x + width, y, x + width, y + height, x, y + height, x, y);
}

/** Cuts every corner, and keeps both ends. */
export function rounded(line: Line, rounds = 1): Line {
  if (rounds === 0 || line.length < 3) return line;
  const cut: Point[] = [line[0]!];
  for (let at = 1; at < line.length - 1; at++) {
    cut.push(mix(line[at]!, line[at - 1]!, 0.25), mix(line[at]!, line[at + 1]!, 0.25));
  }
  cut.push(line.at(-1)!);
  return rounded(cut, rounds - 1);
}

/** Pulls each point toward its neighbours, and keeps both ends. */
export function relaxed(line: Line, rounds: number): Line {
  if (rounds === 0) return line;
  const eased = line.map((point, at) =>
    at === 0 || at === line.length - 1 ? point : mix(point, mix(line[at - 1]!, line[at + 1]!, 0.5), 0.6),
  );
  return relaxed(eased, rounds - 1);
}

export function lengthOf(line: Line): number {
  let length = 0;
  for (let at = 1; at < line.length; at++) length += distance(line[at - 1]!, line[at]!);
  return length;
}

/** The same line with its points evenly spaced, about `step` apart. */
export function resampled(line: Line, step: number): Point[] {
  const length = lengthOf(line);
  if (length === 0) return [...line];
  let at = 1;
  let passed = 0;
  return trace(Math.max(1, Math.round(length / step)), (share) => {
    let span = distance(line[at - 1]!, line[at]!);
    while (at < line.length - 1 && passed + span < share * length) {
      passed += span;
      at++;
      span = distance(line[at - 1]!, line[at]!);
    }
    return mix(line[at - 1]!, line[at]!, span && (share * length - passed) / span);
  });
}

export function headingAt(line: Line, at: number): number {
  return bearing(line[Math.max(0, at - 1)]!, line[Math.min(line.length - 1, at + 1)]!);
}

/** The line pushed to its right-hand side by `by`, which may change along it. */
export function beside(line: Line, by: (share: number, at: number) => number): Point[] {
  const last = line.length - 1;
  return line.map((point, at) => {
    const before = line[at && at - 1]!;
    const after = line[Math.min(last, at + 1)]!;
    const reach = by(at / last, at) / (distance(before, after) || 1);
    return [point[0] - (after[1] - before[1]) * reach, point[1] + (after[0] - before[0]) * reach];
  });
}

/** The stretches of a line whose points pass a test. */
export function stretches(line: Line, keep: (point: Point, at: number) => boolean): Point[][] {
  const kept: Point[][] = [[]];
  line.forEach((point, at) => {
    if (keep(point, at)) kept.at(-1)!.push(point);
    else if (kept.at(-1)!.length > 0) kept.push([]);
  });
  return kept.filter((stretch) => stretch.length > 1);
}

export { boundsOfPoints as boundsOf } from '../core/matrix.ts';

/** The point so far along a line. Before its start and past its end, the line runs straight on. */
export function pointAlong(line: Line, length: number): Point {
  let left = length;
  for (let at = 1; ; at++) {
    const span = distance(line[at - 1]!, line[at]!);
    if (left <= span || at === line.length - 1) return mix(line[at - 1]!, line[at]!, span && left / span);
    left -= span;
  }
}
