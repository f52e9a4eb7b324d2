import type { Size, Rect } from '../geometry.ts';
import type { Point } from '../matrix.ts';
import type { Color, Frame } from './items.ts';
import type { Pattern } from './pattern.ts';

/** One side of a card or token. Its ground is apart from its items, so that imposition can run it into the bleed. */
export interface Face extends Frame {
  readonly background: Color | undefined;
  readonly pattern: Pattern | undefined;
  /** Whether some of its items run past its edge too. */
  readonly bleeds: boolean;
}

export interface Piece {
  readonly title: string | undefined;
  readonly front: Face;
  readonly back: Face | undefined;
}

/** Pieces of one size and shape, in order, with each copy listed. */
export interface PieceSet extends Size {
  readonly shape: 'rect' | 'round' | 'hex';
  /** Played face down: its pieces always get their backs, and those tell nothing. */
  readonly secret: boolean;
  /** Set where the paper is the piece. The faces are then smaller, to clear the printer's margin. */
  readonly stock: Size | undefined;
  readonly pieces: readonly Piece[];
}

/** How far inside the edge of a piece a point lies. */
export function clearanceOf([x, y]: Point, shape: PieceSet['shape'], trim: Rect): number {
  const { width, height } = trim;
  const [across, down] = [Math.abs(x - trim.x - width / 2), Math.abs(y - trim.y - height / 2)];
  const straight = Math.min(width / 2 - across, height / 2 - down);
  if (shape === 'rect') return straight;
  if (shape === 'hex')
    return Math.min(straight, (width * (height / 2 - down) - (height / 2) * across) / Math.hypot(width, height / 2));
  const radius = Math.min(width, height) / 2;
  return radius - Math.hypot(Math.max(0, across - width / 2 + radius), Math.max(0, down - height / 2 + radius));
}
