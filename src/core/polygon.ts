// Outlines as straight steps, for questions of inside and outside.
import type { Path, Segment } from './geometry.ts';
import type { Point } from './matrix.ts';

const CURVE_STEPS = Array.from({ length: 8 }, (_, index) => (index + 1) / 8);
const polygons = new WeakMap<Path, Point[][]>();

function flattened(path: Path): Point[][] {
  const all: Point[][] = [];
  for (const [command, ...values] of path) {
    if (command === 'M') all.push([]);
    const polygon = all.at(-1)!;
    if (command === 'C') {
      const start = polygon.at(-1)!;
      const along = (t: number, axis: 0 | 1): number =>
        (1 - t) ** 3 * start[axis] +
        3 * t * (1 - t) * ((1 - t) * values[axis]! + t * values[2 + axis]!) +
        t ** 3 * values[4 + axis]!;
      polygon.push(...CURVE_STEPS.map((t): Point => [along(t, 0), along(t, 1)]));
    } else if (command !== 'Z') polygon.push([values[0]!, values[1]!]);
  }
  return all;
}

/** Each closed outline, with its curves as straight steps. */
export const polygonsOf = (path: Path): Point[][] => polygons.getOrInsertComputed(path, flattened);

export const edgesOf = (polygon: readonly Point[]): [Point, Point][] =>
  polygon.map((point, index) => [point, polygon[(index + 1) % polygon.length]!]);

export function polygonPath(polygon: readonly Point[]): Path {
  return [...polygon.map(([x, y], index): Segment => [index === 0 ? 'M' : 'L', x, y]), ['Z']];
}

export function encloses(path: Path, [x, y]: Point, evenOdd = false): boolean {
  let turns = 0;
  for (const polygon of polygonsOf(path))
    polygon.forEach(([x1, y1], index) => {
      const [x2, y2] = polygon[(index + 1) % polygon.length]!;
      if (y1 <= y !== y2 <= y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1)) turns += Math.sign(y2 - y1);
    });
  return (evenOdd ? turns % 2 : turns) !== 0;
}

/** How far inside an outline a point lies. An outline within another is a hole. */
export function depthIn(path: Path, point: Point): number {
  const [x, y] = point;
  let nearest = Infinity;
  for (const [[x1, y1], [x2, y2]] of polygonsOf(path).flatMap(edgesOf)) {
    const [dx, dy] = [x2 - x1, y2 - y1];
    const along = Math.min(1, Math.max(0, ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy || 1)));
    nearest = Math.min(nearest, Math.hypot(x - x1 - along * dx, y - y1 - along * dy));
  }
  return encloses(path, point, true) ? nearest : -nearest;
}

function clockwise(polygon: readonly Point[]): readonly Point[] {
  const area = edgesOf(polygon).reduce((sum, [[x1, y1], [x2, y2]]) => sum + x1 * y2 - x2 * y1, 0);
  return area < 0 ? polygon.toReversed() : polygon;
}

/** A clip that reaches `by` past an outline all round: the outline, and a rounded bar along each of its edges. */
export function widened(path: Path, by: number): Path {
  const cap = ([x, y]: Point, facing: number): Point[] =>
    [-2, -1, 0, 1, 2].map((step) => {
      const angle = facing + (step * Math.PI) / 4;
      return [x + by * Math.cos(angle), y + by * Math.sin(angle)];
    });
  const bars = polygonsOf(path)
    .flatMap(edgesOf)
    .map(([from, to]) => {
      const facing = Math.atan2(to[1] - from[1], to[0] - from[0]);
      return [...cap(to, facing), ...cap(from, facing + Math.PI)];
    });
  return [...polygonsOf(path).map(clockwise), ...bars].flatMap(polygonPath);
}
