// What the preview's server and its page say to each other.
import type { Diagnostic } from '../core/diagnostics/report.ts';
import type { Position } from '../core/diagnostics/source.ts';
import type { Rect, Size } from '../core/geometry.ts';

/** The value of each switch, by its name: `view`, or that of an option. */
export type Choices = Readonly<Record<string, string | undefined>>;

export interface Switch {
  readonly label: string;
  readonly values: readonly string[];
  readonly chosen: string;
}

export type Switches = Readonly<Record<string, Switch>>;

/** A sheet, or a face of a piece, before it is drawn. */
export interface Heading extends Size {
  readonly section: string;
  readonly label: string;
}

/** Some of a page's items, as an SVG of the page's size. Equal ids mean equal drawings. */
export interface Layer {
  readonly id: string;
  /** Left out where the browser holds it already. */
  readonly svg?: string;
}

/** SVG path data. */
export type Guides = Record<'trim' | 'bleed' | 'safe', string>;

export interface DrawnPage {
  readonly index: number;
  readonly layers: readonly Layer[];
  readonly guides: Guides;
}

export interface Question {
  readonly choices: Choices;
  /** The pages in view. */
  readonly wanted: readonly number[];
  /** The ids of the layers, and of the list of headings, that the browser holds. */
  readonly held: readonly string[];
  /** That of the last answer. While it would be the same, the answer waits. */
  readonly stamp?: string | undefined;
}

/** The status of an answer that says only to ask again in a moment. */
export const NOTHING_NEW = 204;

export interface Answer {
  readonly stamp: string;
  readonly title: string;
  readonly switches: Switches;
  readonly diagnostics: readonly Diagnostic[];
  /** Absent while no build has given any pages. */
  readonly build?: {
    readonly id: string;
    /** Whether errors have come up since these pages were made. */
    readonly outdated: boolean;
    readonly contents: { readonly id: string; readonly headings?: readonly Heading[] };
    readonly pages: readonly DrawnPage[];
  };
}

export interface Box extends Rect {
  readonly template: Position;
  readonly content?: Position | undefined;
}
