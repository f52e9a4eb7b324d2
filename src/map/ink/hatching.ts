import type { Random } from '../../core/random.ts';
import type { Line, Point } from '../curves.ts';

/** Parallel spans that fill an outline, each running toward `angle`, about `gap` apart. */
export function hatchLines(outline: Line, angle: number, gap: number, random: Random): [Point, Point][] {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const along = outline.map((point) => point[0] * cos + point[1] * sin);
  const across = outline.map((point) => point[1] * cos - point[0] * sin);
  const end = Math.max(...across);
  const spans: [Point, Point][] = [];
  for (let level = Math.min(...across) + gap / 2; level < end; level += gap * random.between(0.88, 1.12)) {
    const cuts: number[] = [];
    for (let at = 0, last = outline.length - 1; at < outline.length; last = at++) {
      if (across[at]! > level === across[last]! > level) continue;
      cuts.push(along[at]! + ((along[last]! - along[at]!) * (level - across[at]!)) / (across[last]! - across[at]!));
    }
    const points = cuts.sort((a, b) => a - b).map((cut): Point => [cut * cos - level * sin, cut * sin + level * cos]);
    for (let at = 0; at + 1 < points.length; at += 2) spans.push([points[at]!, points[at + 1]!]);
  }
  return spans;
}
