// What the web page and the engine behind it say to each other, over HTTP or through a worker.
import type { Diagnostic } from '../core/diagnostics/report.ts';
import type { Position } from '../core/diagnostics/source.ts';
import type { Rect, Size } from '../core/geometry.ts';
import type { PageRange } from '../options/results.ts';

/** What the page's address holds: the value of each switch by its name. Several values stand with commas between. */
export type Choices = Readonly<Record<string, string | undefined>>;

export interface Switch {
  readonly label: string;
  readonly values: readonly string[];
  readonly chosen: string;
}

export type Switches = Readonly<Record<string, Switch>>;

/** A game's option, a part of its kit, or a kind of feature on its map. */
export interface Offer {
  readonly id: string;
  readonly title: string;
  readonly about?: string | undefined;
}

/** A sheet, or a face of a piece, before it is drawn. */
export interface Heading extends Size {
  /** The title of its part. */
  readonly section: string;
  /** As --only knows it. It stays the same in another view, language or player count. */
  readonly item: string;
  readonly label: string;
  /** The label of a booklet's `leaf` is its number. */
  readonly kind: 'page' | 'blank' | 'backs' | 'piece' | 'back' | 'leaf';
  readonly copies?: number;
}

/** Some of a page's items, as an SVG of the page's size. Equal ids mean equal drawings. */
export interface Layer {
  readonly id: string;
  /** Left out where the browser holds it already. */
  readonly svg?: string;
}

/** SVG path data. */
export type Guides = Record<'trim' | 'bleed' | 'safe', string>;

/** A place to write, a box to tick, or boxes that share a name. */
export interface Field {
  readonly name: string;
  readonly label: string;
  readonly kind: 'line' | 'lines' | 'tick' | 'one' | 'some';
  readonly options: readonly { readonly value: string; readonly label: string }[];
  /** Whose secret it is. */
  readonly holder: string | undefined;
  /** What the chosen example gives it. */
  readonly given: readonly string[];
  readonly places: readonly Rect[];
}

export interface DrawnPage {
  readonly index: number;
  readonly layers: readonly Layer[];
  readonly guides: Guides;
  readonly fields?: readonly Field[] | undefined;
}

/** What is typed into the sheets, by the name of each field. It never goes into the address. */
export type Typed = Readonly<Record<string, string | readonly string[]>>;

/** A translation of one string. */
export interface StringDraft {
  readonly key: string;
  readonly text: string;
}

/** Which pages are meant. */
export interface Subject {
  readonly choices: Choices;
  readonly typed?: Typed | undefined;
  /** A string that is being translated, and is not saved yet. */
  readonly draft?: StringDraft | undefined;
}

export interface Question extends Subject {
  /** The pages in view. */
  readonly wanted: readonly number[];
  /** The ids of the layers, and of the list of headings, that the browser holds. */
  readonly held: readonly string[];
  readonly withFields?: boolean | undefined;
  /** That of the last answer. While it would be the same, the server's answer waits. */
  readonly stamp?: string | undefined;
}

/** The status of an answer that says only to ask again in a moment. */
export const NOTHING_NEW = 204;

/** A diagnostic, with the field or the translated string that it is about. */
export interface Finding extends Diagnostic {
  readonly field?: string | undefined;
  readonly key?: string | undefined;
}

/** What the whole kit offers, and what the chosen parts of it cost. */
export interface Summary {
  readonly parts: readonly (Offer & { readonly sheets: number })[];
  readonly features: readonly Offer[];
  readonly givenFeatures: readonly string[];
  readonly handouts: boolean;
  readonly hasFields: boolean;
  readonly onPaper: PageRange | undefined;
  readonly onCard: PageRange | undefined;
  readonly sides: string;
  readonly tiled: boolean;
}

export interface Answer {
  readonly stamp: string;
  readonly kind: 'game' | 'deck';
  readonly title: string;
  readonly switches: Switches;
  readonly options: readonly Offer[];
  readonly diagnostics: readonly Finding[];
  /** How the input was read, and what of it is left out. */
  readonly notes: readonly string[];
  /** Absent while no build has given any pages. */
  readonly build?: {
    readonly id: string;
    /** Whether errors have come up since these pages were made. */
    readonly outdated: boolean;
    readonly contents: { readonly id: string; readonly headings?: readonly Heading[] };
    readonly summary: Summary;
    readonly pages: readonly DrawnPage[];
  };
}

export interface Box extends Rect {
  readonly template: Position;
  readonly content?: Position | undefined;
}

/** Where some words are printed. */
export interface Spot extends Rect {
  readonly index: number;
}

export interface Download {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A deck's columns, and all that one can mean. */
export interface ColumnList {
  readonly columns: readonly { readonly header: string; readonly meaning: string; readonly sample: string }[];
  readonly meanings: readonly string[];
}

export type Place = Pick<Position, 'file' | 'line' | 'column'>;

/** A value in a file, and the state of the file when it was read. */
export interface FileText {
  readonly text: string;
  readonly version: string;
}
