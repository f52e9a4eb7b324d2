// The kinds of art that layout can place.
import type { Drawing } from '../core/display/items.ts';
import type { Size } from '../core/geometry.ts';

/** An icon or a symbol. */
export interface Art {
  readonly drawing: Drawing;
  /** Its height in a line of text, in ems. */
  readonly scale: number;
  readonly alt: string;
  /** Set where `alt` may be in another language than the kit. */
  readonly language?: string;
  /** Set on a <symbol>, whose drawing has the size that its template gave it. */
  readonly sized?: true;
}

/** A picture file. Its size gives only its shape. */
export interface Illustration extends Size {
  /** How many pixels wide it is, unless it is sharp at any size. */
  readonly pixels?: number;
  readonly drawing: Drawing;
}

export interface OrnamentRequest extends Size {
  kind: 'line' | 'frame' | 'wreath';
  /** How wide a band the ornament may fill. */
  band: number;
  seed: string;
}
