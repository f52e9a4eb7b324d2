import type { Matrix, Path, Rect, Segment } from './geometry.ts';

export type Point = readonly [x: number, y: number];

export function apply([a, b, c, d, e, f]: Matrix, [x, y]: Point): Point {
  return [a * x + c * y + e, b * x + d * y + f];
}

/** `inner`, and then `outer`. */
export function multiply(outer: Matrix, inner: Matrix | undefined): Matrix {
  if (!inner) return outer;
  const [a, b, c, d, x, y] = outer;
  const [e, f, g, h, u, v] = inner;
  return [a * e + c * f, b * e + d * f, a * g + c * h, b * g + d * h, a * u + c * v + x, b * u + d * v + y];
}

export function transformed(path: Path, [a, b, c, d, x, y]: Matrix): Path {
  const moved = (value: number, at: number, values: number[]): number =>
    at % 2 ? b * values[at - 1]! + d * value + y : a * value + c * values[at + 1]! + x;
  return path.map(([command, ...values]) => [command, ...values.map(moved)] as unknown as Segment);
}

/** How much larger it draws things, on average over both directions. */
export function scaleOf(matrix: Matrix | undefined): number {
  return matrix ? Math.sqrt(Math.abs(matrix[0] * matrix[3] - matrix[1] * matrix[2])) : 1;
}

const EXIF_TURNS: Record<number, Matrix> = {
  2: [-1, 0, 0, 1, 1, 0],
  3: [-1, 0, 0, -1, 1, 1],
  4: [1, 0, 0, -1, 0, 1],
  5: [0, 1, 1, 0, 0, 0],
  6: [0, 1, -1, 0, 1, 0],
  7: [0, -1, -1, 0, 1, 1],
  8: [0, -1, 1, 0, 0, 1],
};

/** What an EXIF orientation does to a unit square. Nothing, for a picture that is stored upright. */
export function exifTurn(orientation = 1): Matrix | undefined {
  return EXIF_TURNS[orientation];
}

/** Where each segment ends. */
export function pointsOf(path: Path): Point[] {
  return path.flatMap((segment) => (segment[0] === 'Z' ? [] : [segment.slice(-2) as unknown as Point]));
}

export function boundsOfPoints(points: readonly Point[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const point of points) {
    left = Math.min(left, point[0]);
    right = Math.max(right, point[0]);
    top = Math.min(top, point[1]);
    bottom = Math.max(bottom, point[1]);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** The bounds of a path's corners, once it is transformed. */
export function boundsOn(transform: Matrix, path: Path): Rect {
  return boundsOfPoints(pointsOf(path).map((point) => apply(transform, point)));
}

export function cornersOf({ x, y, width, height }: Rect, transform: Matrix): Point[] {
  return [x, x + width].flatMap((across) => [apply(transform, [across, y]), apply(transform, [across, y + height])]);
}

export function inverse([a, b, c, d, x, y]: Matrix): Matrix {
  const area = a * d - b * c;
  return [d / area, -b / area, -c / area, a / area, (c * y - d * x) / area, (b * x - a * y) / area];
}

/** The bounds of a box, once it is transformed. */
export function boxOn(box: Rect, transform: Matrix | undefined): Rect {
  if (!transform) return box;
  const [a, b, c, d, x, y] = transform;
  const { width, height } = box;
  return {
    x: a * box.x + c * box.y + x + Math.min(0, a * width) + Math.min(0, c * height),
    y: b * box.x + d * box.y + y + Math.min(0, b * width) + Math.min(0, d * height),
    width: Math.abs(a * width) + Math.abs(c * height),
    height: Math.abs(b * width) + Math.abs(d * height),
  };
}

/** Whether a path is one upright rectangle. */
export function isBox(path: Path): boolean {
  if (path.length !== 5) return false;
  const corners = pointsOf(path);
  const straight = corners.every(([x, y], index) => x === corners.at(index - 1)![0] || y === corners.at(index - 1)![1]);
  return corners.length === 4 && straight && path.every(([command]) => command !== 'C');
}
