import svgpath from 'svgpath';
import type { Path, Segment } from '../core/geometry.ts';

/** SVG path data as absolute lines and cubic curves. Data that is not a path gives an empty one. */
export function parsePath(data: string): Path {
  const path: Segment[] = [];
  svgpath(data)
    .abs()
    .unarc()
    .unshort()
    .iterate((segment, _index, x, y) => {
      if (segment[0] === 'H') path.push(['L', segment[1], y]);
      else if (segment[0] === 'V') path.push(['L', x, segment[1]]);
      else if (segment[0] === 'Q') {
        const [, cx, cy, toX, toY] = segment;
        path.push(['C', (x + 2 * cx) / 3, (y + 2 * cy) / 3, (toX + 2 * cx) / 3, (toY + 2 * cy) / 3, toX, toY]);
      } else path.push(segment as Segment);
    });
  return path;
}
