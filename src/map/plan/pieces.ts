import { type Rect, overlaps } from '../../core/geometry.ts';
import type { Point } from '../curves.ts';
import type { Motif } from '../ink/pen.ts';
import { boxAt } from '../ink/stamp.ts';
import type { Figure } from '../motifs/figures.ts';

/** A figure that stands on the map. Nearer ones, with a greater y, are drawn over farther ones. */
export interface Piece {
  readonly figure: Figure;
  readonly variant: number;
  readonly motif: Motif;
  readonly at: Point;
  readonly scale: number;
  readonly box: Rect;
}

export function pieceOf(figure: Figure, variant: number, at: Point, scale = 1): Piece {
  const motif = figure.plain(variant % figure.count);
  return { figure, variant: variant % figure.count, motif, at, scale, box: boxAt(motif, at, scale) };
}

/** Whether a box would hide part of a piece. A peak or a hill is narrow at the top, so its corners do not count. */
export function covers(cover: Rect, { box }: Piece): boolean {
  if (!overlaps(cover, box)) return false;
  if (box.width < 9) return true;
  const depth = Math.min(1, (cover.y + cover.height - box.y) / box.height);
  const half = (box.width / 2) * Math.min(1, 0.35 + 0.8 * depth);
  return overlaps(cover, { ...box, x: box.x + box.width / 2 - half, width: 2 * half });
}
