import { placed, rectPath, type Path, type Size, type Rect } from '../geometry.ts';
import { transformed, type Point } from '../matrix.ts';
import { depthIn, polygonPath } from '../polygon.ts';
import type { Color, Frame } from './items.ts';
import type { Pattern } from './pattern.ts';

/** Where a face is cut and folded, in its own coordinates. Without an outline, it is cut to the shape of its set. */
export interface Die {
  readonly outline?: Path | undefined;
  /** Cuts that part nothing. */
  readonly slits?: readonly Path[];
  readonly folds?: readonly Path[];
}

/** One side of a card or token. Its ground is apart from its items, so that imposition can run it into the bleed. */
export interface Face extends Frame {
  readonly background: Color | undefined;
  readonly pattern: Pattern | undefined;
  /** Whether some of its items run past its edge too. */
  readonly bleeds: boolean;
  readonly die?: Die;
}

export interface Piece {
  readonly id?: string | undefined;
  readonly title: string | undefined;
  /** Whether it carries on the text of the piece before it. */
  readonly sequel?: boolean;
  readonly front: Face;
  readonly back: Face | undefined;
}

/** Pieces of one size and shape, in order, with each copy listed. */
export interface PieceSet extends Size {
  /** With `outline`, each face has its own. */
  readonly shape: 'rect' | 'round' | 'hex' | 'outline';
  /** Played face down: its pieces always get their backs, and those tell nothing. */
  readonly secret: boolean;
  /** Set where the paper is the piece. The faces are then smaller, to clear the printer's margin. */
  readonly stock: Size | undefined;
  readonly pieces: readonly Piece[];
}

/** A path is an outline, measured from the corner of its piece. */
export type Shape = PieceSet['shape'] | Path;

export const shapeOf = ({ shape }: Pick<PieceSet, 'shape'>, { die }: Face): Shape => die?.outline ?? shape;

const CORNERS = {
  rect: [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ],
  hex: [
    [0.5, 0],
    [1, 0.25],
    [1, 0.75],
    [0.5, 1],
    [0, 0.75],
    [0, 0.25],
  ],
} as const;

export function cornersOfShape(shape: keyof typeof CORNERS, slot: Rect): Point[] {
  return CORNERS[shape].map(([x, y]) => [slot.x + x * slot.width, slot.y + y * slot.height]);
}

export function outlineOf(shape: Shape, slot: Rect): Path {
  if (typeof shape === 'object') return transformed(shape, placed(slot.x, slot.y));
  return shape === 'hex' ? polygonPath(cornersOfShape(shape, slot)) : rectPath(slot, shape === 'round' ? Infinity : 0);
}

/** How far inside the edge of a piece a point lies. */
export function clearanceOf([x, y]: Point, shape: Shape, trim: Rect): number {
  if (typeof shape === 'object') return depthIn(shape, [x - trim.x, y - trim.y]);
  const { width, height } = trim;
  const [across, down] = [Math.abs(x - trim.x - width / 2), Math.abs(y - trim.y - height / 2)];
  const straight = Math.min(width / 2 - across, height / 2 - down);
  if (shape === 'rect') return straight;
  if (shape === 'hex')
    return Math.min(straight, (width * (height / 2 - down) - (height / 2) * across) / Math.hypot(width, height / 2));
  const radius = Math.min(width, height) / 2;
  return radius - Math.hypot(Math.max(0, across - width / 2 + radius), Math.max(0, down - height / 2 + radius));
}
