// The display list that every exporter draws. Lengths are points; y runs down.
import type { Span } from '../diagnostics/source.ts';
import type { Matrix, Path, Rect, Size } from '../geometry.ts';

/** `#rrggbb`, `#rrggbbaa` where it lets anything through, or `current` inside a drawing: the colour that its user gives it. */
export type Color = string;

/** In its own units it runs from x = 0 to x = 1, or from the origin out to a circle of radius 1. Its ends carry on. */
export interface Gradient {
  readonly shape: 'linear' | 'radial';
  /** In order, from offset 0 to offset 1. No colour here is `current`. */
  readonly stops: readonly { readonly offset: number; readonly color: Color }[];
  /** From its own units to those of the path that it fills. */
  readonly transform: Matrix;
}

export type Fill = Color | Gradient;

/** What an exporter needs of a font. */
export interface Typeface {
  readonly name: string;
  readonly data: Uint8Array;
  /** Set where `data` is a variable font: the weight that this face has. */
  readonly weight: number | undefined;
  readonly unitsPerEm: number;
  /** These three are in ems. */
  readonly ascent: number;
  readonly descent: number;
  readonly capHeight: number;
  has(codePoint: number): boolean;
  /** A glyph's own advance, before kerning, in font units. */
  advanceOf(glyph: number): number;
  /** A glyph's outline as SVG path data in font units, y up. */
  outlineOf(glyph: number): string;
  /** These glyphs as a word that stands for `text`. */
  wordOf(text: string, glyphs: readonly Glyph[]): ShapedWord;
}

/** Lengths are in font units. `text` is what the glyph copies as; one without any, such as a mark, is only ink. */
export interface Glyph {
  readonly id: number;
  readonly text: string;
  readonly advance: number;
  readonly dx: number;
  readonly dy: number;
  /** Set on a glyph with no ink and no width, which only carries text. */
  readonly blank?: true;
}

/** A stretch of text in one typeface, with its glyphs from left to right. It serves at any size. */
export interface ShapedWord {
  readonly face: Typeface;
  readonly text: string;
  readonly glyphs: readonly Glyph[];
  /** In ems. */
  readonly width: number;
  /** Counts the words of its typeface, so that a writer can find its own notes on one in a list, which is quicker than a map. */
  readonly serial: number;
}

/** A node of the reading structure, with a PDF role such as `P`, `H1`, `TD` or `Figure`. */
export interface Tag {
  readonly role: string;
  readonly parent: Tag | undefined;
  readonly alt?: string;
  /** Set where `alt` is not in the language of the kit. */
  readonly language?: string | undefined;
  /** What a `TH` is the head of. */
  readonly scope?: 'Row' | 'Column';
}

/** Words of one typeface, from left to right, with `y` on the baseline. Without a tag it is page furniture. */
export interface TextItem {
  kind: 'text';
  x: number;
  y: number;
  size: number;
  color: Color;
  words: readonly ShapedWord[];
  /** Where a click on it leads: `#` and an anchor, or a web address. */
  href?: string | undefined;
  tag?: Tag | undefined;
}

export interface Stroke {
  color: Color;
  width: number;
  dash?: readonly number[] | undefined;
  round?: boolean | undefined;
  /** Set on the light line that makes a cut mark show on a dark ground. */
  halo?: true;
}

export interface PathItem {
  kind: 'path';
  path: Path;
  fill?: Fill | undefined;
  evenOdd?: boolean | undefined;
  stroke?: Stroke | undefined;
}

/** Art that is stored once however often it is used. Its items may reach past its size. */
export interface Drawing extends Size {
  readonly items: readonly Item[];
}

export interface UseItem {
  kind: 'use';
  drawing: Drawing;
  transform: Matrix;
  /** `face` is a back or a tiled page: laid out like a page, but stored once. Any other drawing is art. */
  role?: 'face';
  color?: Color | undefined;
  tag?: Tag | undefined;
}

/** Pixels in sRGB, row by row: red, green, blue and alpha, a byte each and not premultiplied. */
export interface Raster extends Size {
  readonly data: Uint8Array;
}

/** The part of a picture that an output needs: the whole is brought to `size`, and `crop` is cut from that. */
export interface PictureView {
  readonly size: Size;
  readonly crop: Rect;
}

/** It holds neither its file nor its pixels. Its size is in pixels, as it stands upright. */
export interface Picture extends Size {
  /** No other picture has it. */
  readonly id: string;
  /** What it is, where that is known without its pixels. An SVG is drawn anew at each size, up to its own. */
  readonly nature: 'painting' | 'line art' | 'svg' | undefined;
  /** Whether it is known to hide all that lies under it. */
  readonly opaque: boolean;
  /** What it is made from: equal pictures give the same, wherever their files lie. */
  contents(): readonly (Uint8Array | string)[];
  /** Throws a ContentError where its file turns out to be damaged. */
  decode(view: PictureView): Promise<Raster>;
  /** Its file and EXIF orientation, if that is a JPEG whose colours need no conversion. */
  plainJpeg?(): Promise<{ bytes: Uint8Array; orientation: number } | undefined>;
}

export interface ImageItem extends Rect {
  kind: 'image';
  picture: Picture;
}

/** The front of a piece. Its tags form a section of their own each time that it is placed. */
export interface PieceRole {
  readonly type: 'piece';
  /** Whether it is played face down, so that its ink must not show through the card. */
  readonly secret: boolean;
}

/** A background, with any pattern on it as the group's last item. Low ink decides by this what to keep. */
export interface GroundRole {
  readonly type: 'ground';
  readonly background: Color | undefined;
  readonly pattern: Color | undefined;
  /** Set where it may be there to hide something: what it fills, and the cell that a pattern's period divides. */
  readonly conceals: { readonly area: Rect; readonly cell: Rect; readonly outline?: Path } | undefined;
}

/** Shadows, outlines and tints, which only dress other items. Low ink leaves them out. */
export interface EffectRole {
  readonly type: 'effect';
}

export const BLENDS = ['normal', 'multiply', 'screen', 'overlay', 'darken', 'lighten', 'soft-light'] as const;

/** A group that is painted by itself on nothing, and then laid over what is there. */
export interface Layer {
  readonly opacity?: number | undefined;
  readonly blend?: (typeof BLENDS)[number] | undefined;
  /** The group's last item is then not painted: the others show only as far as that one is opaque. */
  readonly masked?: boolean | undefined;
}

export interface GroupItem {
  kind: 'group';
  items: readonly Item[];
  transform?: Matrix | undefined;
  /** In the group's own coordinates. */
  clip?: Path | undefined;
  role?: PieceRole | GroundRole | EffectRole;
  layer?: Layer | undefined;
}

/** A place to write or to tick. Its rules and its box are items of their own. */
export interface FieldItem extends Rect {
  kind: 'field';
  name: string;
  label: string;
  tag?: Tag | undefined;
  /** What is filled in, drawn. A form shows it as the field's appearance; anything else draws it on the page. */
  items: readonly Item[];
  entry:
    | {
        type: 'text';
        value: string;
        lines: number;
        /** From the top of each line. */
        baseline: number;
        face: Typeface;
        size: number;
        color: Color;
        align: 'left' | 'center' | 'right';
      }
    | { type: 'tick'; checked: boolean; option: string | undefined; mark: Item };
}

/** A place that cross-references or a bookmark point to. */
export interface AnchorItem {
  kind: 'anchor';
  y: number;
  id: string | undefined;
  bookmark: string | undefined;
  /** Set on a heading: 1 for the highest. */
  level?: number | undefined;
}

/** The box of an element, with the template line and the content line that made it. */
export interface RegionItem extends Rect {
  kind: 'region';
  template: Span;
  content: Span | undefined;
}

export type Item = TextItem | PathItem | UseItem | ImageItem | GroupItem | FieldItem | AnchorItem | RegionItem;

/** A laid-out page, or one face of a piece. */
export interface Frame extends Size {
  readonly items: readonly Item[];
}
