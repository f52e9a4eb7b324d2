// What a caller asks for, and what comes back. Lengths are points; y runs down.
import type { Drawing } from '../core/display/items.ts';
import type { Rect, Size } from '../core/geometry.ts';
import type { Line } from './curves.ts';
import type { Ground, MapSymbol, SiteGround } from './kinds.ts';

export interface Named {
  /** Without one, it gets a line to write on. */
  readonly name?: string | undefined;
  /** What it is, set small under that line. */
  readonly kindName?: string | undefined;
}

export interface MapFeature extends Named {
  readonly symbol: MapSymbol;
  readonly ground: Ground;
}

export interface MapPlace extends Named {
  readonly emblem: Drawing;
  /** A portal stands in an arch, and is the same in the mirror world. */
  readonly portal?: boolean | undefined;
  readonly ground?: SiteGround | undefined;
  /** The index of the feature that it stands on or by. This overrules its ground. */
  readonly at?: number | undefined;
}

export interface MapGrid {
  readonly shape: 'hex' | 'square';
  /** From one side of a cell to the opposite side. */
  readonly cell: number;
}

export type LabelRole = 'title' | 'feature' | 'range' | 'water' | 'place' | 'caption' | 'compass';

export interface MapRequest extends Size {
  readonly seed: string;
  readonly features: readonly MapFeature[];
  readonly places: readonly MapPlace[];
  readonly title?: string | undefined;
  readonly grid?: MapGrid | undefined;
  /** Draws the mirror world of the map that the same request gives without it. */
  readonly mirror?: boolean | undefined;
  /** The mirror world's title. Give it for both maps: they share a cartouche that fits either. */
  readonly mirrorTitle?: string | undefined;
  /** The letter on the compass. */
  readonly north: string;
  /** The size of one line of text in a role's style. */
  readonly measure: (text: string, role: LabelRole) => Size;
}

/** One line of text to set at `scale` times its measured size, where it fills this box. */
export interface MapLabel extends Rect {
  readonly text: string;
  readonly role: LabelRole;
  readonly scale: number;
  /** The line that runs through the middle of its letters, from left to right or downward. The box then gives only its size. */
  readonly course?: Line | undefined;
}

/** Which entry of the request something is about. */
export interface Subject {
  readonly list: 'features' | 'places';
  readonly index: number;
}

export interface DrawnMap {
  readonly drawing: Drawing;
  readonly labels: MapLabel[];
  /** The clear space above each line to write on. */
  readonly blanks: Rect[];
  /** The box of each place's emblem, in the order asked. */
  readonly places: Rect[];
  /** The share of the land that its features leave clear. */
  readonly clearLand: number;
}

export type MapProblem = 'too-small' | 'too-crowded' | 'name-too-long' | 'wrong-ground' | 'bad-grid';

/** A request that cannot be met. */
export class MapError extends Error {
  override readonly name = 'MapError';
  readonly problem: MapProblem;
  readonly hint: string;
  readonly subject: Subject | undefined;

  constructor(problem: MapProblem, message: string, hint: string, subject?: Subject) {
    super(message);
    this.problem = problem;
    this.hint = hint;
    this.subject = subject;
  }
}
