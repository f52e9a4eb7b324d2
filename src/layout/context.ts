import type { Art, Illustration } from '../art/kinds.ts';
import type { Report } from '../core/diagnostics/report.ts';
import type { Item } from '../core/display/items.ts';
import type { Size } from '../core/geometry.ts';
import { Memo } from '../core/memo.ts';
import type { Language } from '../i18n/language.ts';
import type { Element } from '../template/element.ts';
import type { Theme } from '../template/theme.ts';
import type { FontBook } from '../text/font-book.ts';
import { ArtLibrary } from './art-library.ts';
import type { Sequel } from './continued.ts';
import type { TextStyle } from './style.ts';

/** What a layout got for each icon and picture that it asked for, by name. */
export interface ArtUses {
  readonly icon: Map<string, Art | undefined>;
  readonly image: Map<string, Illustration | undefined>;
}

/** What laying out any element needs. */
export interface LayoutContext {
  readonly report: Report;
  readonly theme: Theme;
  readonly fonts: FontBook;
  readonly language: Language;
  readonly rootStyle: TextStyle;
  readonly art: ArtLibrary;
  readonly memo?: Memo | undefined;
  /** Collects the art that a layout uses, so that the cache can tell when it changes. */
  readonly used?: ArtUses;
  /** The card or back that is being laid out. */
  readonly piece?: Element;
  /** Set on a card whose text may continue. */
  readonly sequel?: Sequel | undefined;
  /** Known while a page's running head and foot are laid out. */
  readonly pageNumber?: number;
  /** With it, the heading that the page is under, of a level down to `depth`. */
  readonly headingOf?: (depth: number) => string;
  /** Whether frames keep each element's box and source, for the preview. */
  readonly inspect?: boolean;
}

/** Where blocks draw. */
export interface Pen {
  readonly items: Item[];
  /** A piece's size: a background that reaches its edge runs on into the bleed. */
  readonly trim?: Size;
  bleeds?: boolean;
  /** Whether some box has had a z-index. */
  stacked?: boolean;
}
