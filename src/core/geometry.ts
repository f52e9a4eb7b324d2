export const MM = 72 / 25.4;
export const INCH = 72;
/** Home printers cannot print nearer to the edge than this. */
export const PRINTER_MARGIN = 6.35 * MM;
/** A print shop's bleed, and how far inside a piece's edge its text must stay. */
export const SAFE_ZONE = 3.175 * MM;
/** Lengths closer than this are equal. */
export const EPSILON = 0.01;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Size {
  readonly x: number;
  readonly y: number;
}

export type Matrix = readonly [a: number, b: number, c: number, d: number, x: number, y: number];

export type Segment =
  | readonly ['M' | 'L', number, number]
  | readonly ['C', number, number, number, number, number, number]
  | readonly ['Z'];

export type Path = readonly Segment[];

export function placed(x: number, y: number, scale = 1): Matrix {
  return [scale, 0, 0, scale, x, y];
}

export function grown({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export function linePath(x1: number, y1: number, x2: number, y2: number): Path {
  return [
    ['M', x1, y1],
    ['L', x2, y2],
  ];
}

/** How far from a corner the handles of a quarter circle's curve lie. */
const CORNER_HANDLE = 1 - 0.5523;

export function rectPath({ x, y, width, height }: Rect, radius = 0): Path {
  const right = x + width;
  const bottom = y + height;
  if (radius <= 0) return [['M', x, y], ['L', right, y], ['L', right, bottom], ['L', x, bottom], ['Z']];
  const r = Math.min(radius, width / 2, height / 2);
  const k = r * CORNER_HANDLE;
  return [
    ['M', x + r, y],
    ['L', right - r, y],
    ['C', right - k, y, right, y + k, right, y + r],
    ['L', right, bottom - r],
    ['C', right, bottom - k, right - k, bottom, right - r, bottom],
    ['L', x + r, bottom],
    ['C', x + k, bottom, x, bottom - k, x, bottom - r],
    ['L', x, y + r],
    ['C', x, y + k, x + k, y, x + r, y],
    ['Z'],
  ];
}

/** Turns content clockwise so that it fills `target`. */
export function rotation({ x, y, width, height }: Rect, degrees: 0 | 90 | 180 | 270): Matrix {
  if (degrees === 90) return [0, 1, -1, 0, x + width, y];
  if (degrees === 270) return [0, -1, 1, 0, x, y + height];
  return degrees === 180 ? [-1, 0, 0, -1, x + width, y + height] : placed(x, y);
}

export function boundsOf(rects: readonly Rect[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of rects) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function overlaps(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
