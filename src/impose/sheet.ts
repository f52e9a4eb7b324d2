import type { Frame, Item } from '../core/display/items.ts';
import type { Path, Size } from '../core/geometry.ts';

export const SIDES = ['long-edge', 'short-edge', 'single', 'fold'] as const;
export type Sides = (typeof SIDES)[number];
export type Flip = 'long-edge' | 'short-edge';

export interface Tiling {
  readonly columns: number;
  readonly rows: number;
}

/** Counted from 0. */
export interface Tile {
  readonly column: number;
  readonly row: number;
}

/** The small print for a sheet's margin. */
export type Captioner = (
  sheet: { pageNumber: number; folded: boolean; shared?: boolean; creased?: boolean; tile?: Tile },
  width: number,
) => Frame;

/** How frames go onto paper. */
export interface SheetSettings {
  readonly paper: Size;
  readonly sides: Sides;
  /** Moves every back right and down, as seen on the back. */
  readonly offset: { readonly x: number; readonly y: number };
  /** Gives each piece a bleed of its own. Without it, pieces share their cuts. */
  readonly bleed: number | undefined;
  /** Bare paper between pieces, beyond any bleed. */
  readonly gap?: number | undefined;
  /** Spreads each page over several sheets. */
  readonly tile?: Tiling | undefined;
  /** The page of each anchor in the kit as it is without tiles, to which tiled pages still belong. */
  readonly anchors?: ReadonlyMap<string, number> | undefined;
}

/** One side of a sheet of paper. */
export interface Sheet extends Frame {
  /** For a cutting machine, on the fronts of sheets of pieces. */
  readonly cuts?: readonly Path[];
  readonly folds?: readonly Path[];
}

/** A side before it has a number. A `front` keeps its back for a `back`, or leaves it blank; `either` flows. */
export interface Side {
  readonly place: 'front' | 'back' | 'either';
  readonly size: Size;
  readonly anchors: readonly string[];
  /** A side that holds pages adds `foot` to one of them. */
  draw(pageNumber: number, foot?: (page: Size) => Item): Sheet;
}

export function isTwoSided(sides: Sides): sides is Flip {
  return sides === 'long-edge' || sides === 'short-edge';
}
