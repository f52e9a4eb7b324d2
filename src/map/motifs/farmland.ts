import { bearing, mix, moved, resampled, rounded, shape, TURN, type Line, type Point } from '../curves.ts';
import { hatchLines } from '../ink/hatching.ts';
import type { Pen } from '../ink/pen.ts';
import { tuft } from './plants.ts';

/** One four-sided field. Its style says which way it is ploughed, or that it is sown, or lies fallow. */
export function plot(pen: Pen, corners: Line, style: number): void {
  const center = mix(mix(corners[0]!, corners[2]!, 0.5), mix(corners[1]!, corners[3]!, 0.5), 0.5);
  const within = (share: number): Point[] => corners.map((corner) => mix(corner, center, share));
  const hedge = within(0.07);
  pen.body(pen.shaky([...hedge, hedge[0]!], 0.025), 0.26);
  if (style % 7 === 6) return tuft(pen, [center[0], center[1] + 0.5], 0.9);
  const angle = bearing(corners[style % 2]!, corners[(style % 2) + 1]!) + TURN;
  const sown = style % 5 === 2;
  for (const furrow of hatchLines(within(0.18), angle, sown ? 1.05 : 0.72 + (style % 3) * 0.22, pen.random)) {
    if (sown) for (const seed of resampled(furrow, 0.9)) pen.dot(seed, 0.15);
    else pen.line(pen.shaky(furrow, 0.02), 0.14);
  }
}

export function haystack(pen: Pen, [x, y]: Point = [0, 0], size = 1): void {
  const outline = moved(rounded(shape('-1.5,0 -1.5,-1.7 0,-3.1 1.5,-1.7 1.5,0'), 2), x, y, size);
  pen.body([...outline, outline[0]!], 0.28);
  pen.hatch([...outline.slice(outline.length / 2), [x + 0.2, y]], 0.23, 0.36, 0.22);
  pen.line(moved(shape('0,-2.7 0.1,-3.6'), x, y, size), 0.2);
}
