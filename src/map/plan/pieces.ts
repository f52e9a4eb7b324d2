import type { Rect } from '../../core/geometry.ts';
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
