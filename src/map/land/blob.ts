import type { Rect } from '../../core/geometry.ts';
import { TURN, type Point } from '../curves.ts';
import type { Noise } from './noise.ts';

/** A bent ellipse: the rough plan of an island, a lake, a range or a wood. */
export interface Blob {
  readonly center: Point;
  readonly angle: number;
  /** Its two radii. */
  readonly long: number;
  readonly short: number;
  /** How far its ends curl aside, as a share of `long`. */
  readonly bend: number;
}

export function blobOf(center: Point, area: number, stretch: number, angle: number, bend: number): Blob {
  const short = Math.sqrt(area / Math.PI / stretch);
  return { center, angle, bend, short, long: short * stretch };
}

/** A point of a blob, by shares of its two radii. */
export function pointOn({ center, angle, long, short, bend }: Blob, along: number, across: number): Point {
  const x = along * long;
  const y = across * short + bend * long * along * along;
  return [center[0] + x * Math.cos(angle) - y * Math.sin(angle), center[1] + x * Math.sin(angle) + y * Math.cos(angle)];
}

/** Points that stand for the whole blob, when judging where to put it. */
export function probesOf(blob: Blob): Point[] {
  const probes = [blob.center, pointOn(blob, 0.5, 0), pointOn(blob, -0.5, 0)];
  for (let at = 0; at < 8; at++) probes.push(pointOn(blob, Math.cos((at * TURN) / 8), Math.sin((at * TURN) / 8)));
  return probes;
}

export function reachOf({ center, long }: Blob): Rect {
  return { x: center[0] - 1.5 * long, y: center[1] - 1.5 * long, width: 3 * long, height: 3 * long };
}

/** About 1 in the middle of a blob, 0 on its ragged edge, and less outside. */
export function depthIn(blob: Blob, point: Point, noise: Noise, ragged: number): number {
  const x = point[0] - blob.center[0];
  const y = point[1] - blob.center[1];
  const along = (x * Math.cos(blob.angle) + y * Math.sin(blob.angle)) / blob.long;
  const across =
    (y * Math.cos(blob.angle) - x * Math.sin(blob.angle) - blob.bend * blob.long * along ** 2) / blob.short;
  const depth = 1 - Math.sqrt(along * along + across * across);
  return depth < -2 * ragged ? depth : depth + ragged * noise(point, blob.short * 1.9, 3);
}
