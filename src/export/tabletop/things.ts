// What can lie on a table, before it is in any game's terms.
import type { Frame } from '../../core/display/items.ts';
import type { PieceSet } from '../../core/display/piece.ts';
import type { Size } from '../../core/geometry.ts';

/** Copies are the same object, and so are equal backs. */
export interface TablePiece {
  readonly title: string;
  readonly front: Frame;
  readonly back: Frame | undefined;
}

interface Named extends Size {
  /** For its files. */
  readonly name: string;
  readonly title: string;
  /** The player in front of whom it lies. */
  readonly holder: string | undefined;
}

/** A `sheet` and a `board` have one piece. */
export interface TablePieces extends Named {
  readonly kind: 'deck' | 'bag' | 'sheet' | 'board';
  /** What has an `outline` is drawn cut out. */
  readonly shape: PieceSet['shape'] | 'standing';
  readonly secret: boolean;
  readonly pieces: readonly TablePiece[];
}

export interface TableBook extends Named {
  readonly kind: 'book';
  readonly pages: readonly Frame[];
}

export type TableThing = TablePieces | TableBook;
