import type { Path } from '../../core/geometry.ts';

/** Closed lines that lie together: a shape and its holes. */
interface Cluster {
  doubleArea: number;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const empty = (): Cluster => ({ doubleArea: 0, left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity });
const overlap = (a: Cluster, b: Cluster): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

function stretch(cluster: Cluster, x: number, y: number): void {
  cluster.left = Math.min(cluster.left, x);
  cluster.top = Math.min(cluster.top, y);
  cluster.right = Math.max(cluster.right, x);
  cluster.bottom = Math.max(cluster.bottom, y);
}

/** About how wide a filled shape is, taken as a ribbon: twice its area over the length of its edge. */
export function thicknessOf(path: Path): number {
  let [x, y, startX, startY, doubleArea, edge] = [0, 0, 0, 0, 0, 0];
  let [cluster, ring] = [empty(), empty()];
  function lineTo(toX: number, toY: number): void {
    ring.doubleArea += x * toY - toX * y;
    edge += Math.hypot(toX - x, toY - y);
    [x, y] = [toX, toY];
    stretch(ring, x, y);
  }
  // A line that runs the other way is a hole only where it lies on the others: a mirror image beside them is not.
  function close(): void {
    if (ring.left === Infinity) return;
    lineTo(startX, startY);
    if (overlap(cluster, ring)) {
      cluster.doubleArea += ring.doubleArea;
      stretch(cluster, ring.left, ring.top);
      stretch(cluster, ring.right, ring.bottom);
    } else {
      doubleArea += Math.abs(cluster.doubleArea);
      cluster = ring;
    }
    ring = empty();
  }
  for (const segment of path) {
    if (segment[0] === 'C') {
      const [, x1, y1, x2, y2, toX, toY] = segment;
      lineTo((x + 3 * (x1 + x2) + toX) / 8, (y + 3 * (y1 + y2) + toY) / 8);
      lineTo(toX, toY);
    } else if (segment[0] === 'L') lineTo(segment[1], segment[2]);
    else {
      close();
      if (segment[0] === 'M') [x, y] = [startX, startY] = [segment[1], segment[2]];
    }
  }
  close();
  return edge && (doubleArea + Math.abs(cluster.doubleArea)) / edge;
}
