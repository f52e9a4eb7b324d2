import type { Size } from '../geometry.ts';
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
