import type { Path } from '../../core/geometry.ts';

/** About how wide a filled shape is, taken as a ribbon: twice its area over the length of its edge. */
export function thicknessOf(path: Path): number {
  let [x, y, startX, startY, doubleArea, edge] = [0, 0, 0, 0, 0, 0];
  function lineTo(toX: number, toY: number): void {
    doubleArea += x * toY - toX * y;
    edge += Math.hypot(toX - x, toY - y);
    [x, y] = [toX, toY];
  }
  for (const segment of path) {
    if (segment[0] === 'C') {
      const [, x1, y1, x2, y2, toX, toY] = segment;
      lineTo((x + 3 * (x1 + x2) + toX) / 8, (y + 3 * (y1 + y2) + toY) / 8);
      lineTo(toX, toY);
    } else if (segment[0] === 'L') lineTo(segment[1], segment[2]);
    else {
      lineTo(startX, startY);
      if (segment[0] === 'M') [x, y] = [startX, startY] = [segment[1], segment[2]];
    }
  }
  lineTo(startX, startY);
  return edge && Math.abs(doubleArea) / edge;
}
