import type { Folder } from '../data/folder.ts';
import type { Report } from '../core/diagnostics/report.ts';
import type { Span } from '../core/diagnostics/source.ts';
import type { Drawing, Item } from '../core/display/items.ts';
import type { Size } from '../core/geometry.ts';
import type { Language } from '../i18n/language.ts';
import type { DrawnMap, MapRequest } from '../map/request.ts';
import type { Theme } from '../template/theme.ts';
import type { FontBook } from '../text/font-book.ts';
import type { TextStyle } from './style.ts';

/** An icon or a symbol. */
export interface Art {
  readonly drawing: Drawing;
  /** Its height in a line of text, in ems. */
  readonly scale: number;
  readonly alt: string;
}

/** A picture file. Its size gives only its shape. */
export interface Illustration extends Size {
  /** How many pixels wide it is, unless it is sharp at any size. */
  readonly pixels?: number;
  /** `longerSide` is the size at which it is printed. */
  drawing(longerSide: number): Drawing;
}

/** A theme, with the folders in which the files of its icons and pictures are looked for, in order. */
export type ThemeWithArt = Theme & { readonly artFolders?: readonly Folder[] };

export interface OrnamentRequest extends Size {
  kind: 'line' | 'frame' | 'wreath';
  /** How wide a band the ornament may fill. */
  band: number;
  seed: string;
}

export interface ArtSource {
  /** Reports a name that it does not know, unless `at` is left out. */
  icon(name: string, context: LayoutContext, at?: () => Span): Art | undefined;
  mapSymbol(name: string, context: LayoutContext, at: () => Span): Art | undefined;
  image(name: string, context: LayoutContext, at: () => Span): Illustration | undefined;
  iconNames(): string[];
  ornament(request: OrnamentRequest): Drawing;
  /** Throws a MapError where the request cannot be met. */
  map(request: MapRequest): DrawnMap;
}

/** What laying out any element needs. */
export interface LayoutContext {
  readonly report: Report;
  readonly theme: ThemeWithArt;
  readonly fonts: FontBook;
  readonly language: Language;
  readonly rootStyle: TextStyle;
  readonly art: ArtSource;
  /** Known while a page's running head and foot are laid out. */
  readonly pageNumber?: number;
  /** Whether frames keep each element's box and source, for the preview. */
  readonly inspect?: boolean;
}

/** Where blocks draw. */
export interface Pen {
  readonly items: Item[];
  /** A piece's size: a background that reaches its edge runs on into the bleed. */
  readonly trim?: Size;
  bleeds?: boolean;
}
