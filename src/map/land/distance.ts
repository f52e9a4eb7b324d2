import { distance, type Line } from '../curves.ts';
import type { Field, Raster } from './raster.ts';

/** Farther than anything on a map. */
export const FAR = 1e4;

/** Each cell's distance to the nearest of some points. Two sweeps hand the nearest point from cell to cell. */
export function distanceField(raster: Raster, points: Line): Field {
  const { count, columns } = raster;
  const field = raster.filled(FAR);
  if (points.length === 0) return field;
  const nearest = new Int32Array(count).fill(-1);
  const offer = (cell: number, point: number): void => {
    if (point < 0 || point === nearest[cell] || cell < 0 || cell >= count) return;
    const reach = distance(raster.points[cell]!, points[point]!);
    if (reach >= field[cell]!) return;
    field[cell] = reach;
    nearest[cell] = point;
  };
  points.forEach((point, at) => {
    const cell = raster.cellAt(point);
    for (const side of [0, -1, 1, -columns, columns]) offer(cell + side, at);
  });
  const sweep = (first: number, way: number): void => {
    for (let cell = first; cell >= 0 && cell < count; cell += way) {
      offer(cell + way, nearest[cell]!);
      for (let side = -1; side <= 1; side++) offer(cell + way * columns + side, nearest[cell]!);
    }
  };
  sweep(0, 1);
  sweep(count - 1, -1);
  return field;
}

/** Lowers a field to the distance from the edge of a line that is `half` wide each side, out to `reach`. */
export function markLine(raster: Raster, field: Field, line: Line, half: number, reach = 8): void {
  for (let at = 0; at < line.length; at += 2) {
    const point = line[at]!;
    for (const cell of raster.cellsIn({
      x: point[0] - reach,
      y: point[1] - reach,
      width: 2 * reach,
      height: 2 * reach,
    })) {
      field[cell] = Math.min(field[cell]!, distance(raster.points[cell]!, point) - half);
    }
  }
}
