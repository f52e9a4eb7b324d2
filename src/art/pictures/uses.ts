// How large each picture is printed, and which part of it shows.
import type { Frame, ImageItem, Item, Picture, PictureView } from '../../core/display/items.ts';
import { childrenOf, holding, transformOf } from '../../core/display/walk.ts';
import { boundsOf, placed, rectPath, type Matrix, type Rect, type Size } from '../../core/geometry.ts';
import { boundsOn, inverse, multiply } from '../../core/matrix.ts';

/** Its size is the largest at which the whole picture is placed. */
export interface PictureUse extends Size {
  /** All that shows in any place, in shares of the picture's width and height. */
  readonly shown: Rect;
}

export type PictureUses = Map<Picture, PictureUse>;

export const WHOLE: Rect = { x: 0, y: 0, width: 1, height: 1 };
/** In pixels around a crop, since a picture may be moved onto the grid of pixels, and smoothing reads neighbours. */
const MARGIN = 2;

export const holdsPicture = holding(({ kind }) => kind === 'image');

/** Where they do not meet, its width or its height is not above zero. */
export function overlapOf(one: Rect, other: Rect): Rect {
  const [x, y] = [Math.max(one.x, other.x), Math.max(one.y, other.y)];
  const right = Math.min(one.x + one.width, other.x + other.width);
  return { x, y, width: right - x, height: Math.min(one.y + one.height, other.y + other.height) - y };
}

/** A length as whole pixels that cover it. */
export const wholePixels = (length: number): number => Math.max(1, Math.ceil(length - 0.05));

/** From a square of one unit to the item's place. */
export const squareTo = ({ x, y, width, height }: Rect): Matrix => [width, 0, 0, height, x, y];

function noteImage(item: ImageItem, toPage: Matrix, visible: Rect, uses: PictureUses): void {
  const matrix = multiply(toPage, squareTo(item));
  const shown = overlapOf(WHOLE, boundsOn(inverse(matrix), rectPath(visible)));
  if (!(shown.width > 0 && shown.height > 0)) return;
  const before = uses.get(item.picture);
  uses.set(item.picture, {
    width: Math.max(before?.width ?? 0, Math.hypot(matrix[0], matrix[1])),
    height: Math.max(before?.height ?? 0, Math.hypot(matrix[2], matrix[3])),
    shown: before ? boundsOf([before.shown, shown]) : shown,
  });
}

function noteItems(items: readonly Item[], toPage: Matrix, visible: Rect, uses: PictureUses): void {
  for (const item of items) {
    if (item.kind === 'image') noteImage(item, toPage, visible, uses);
    else if (holdsPicture(item)) {
      const inner = multiply(toPage, transformOf(item));
      const left = item.kind === 'group' && item.clip ? overlapOf(visible, boundsOn(inner, item.clip)) : visible;
      if (left.width > 0 && left.height > 0) noteItems(childrenOf(item), inner, left, uses);
    }
  }
}

/** Adds the pictures that show in a frame to `uses`, with their sizes in the units that `toPage` leads to. */
export function picturesIn(frame: Frame, toPage = placed(0, 0), uses: PictureUses = new Map()): PictureUses {
  const { width, height, items } = frame;
  noteItems(items, toPage, boundsOn(toPage, rectPath({ x: 0, y: 0, width, height })), uses);
  return uses;
}

/** The part that shows, with the whole picture at `wanted` pixels, or at its own if those are fewer. */
export function viewOf(picture: Picture, wanted: Size, shown: Rect): PictureView {
  const width = Math.min(picture.width, wholePixels(wanted.width));
  const height = Math.min(picture.height, wholePixels(wanted.height));
  const [x, y] = [Math.floor(shown.x * width) - MARGIN, Math.floor(shown.y * height) - MARGIN];
  const right = Math.ceil((shown.x + shown.width) * width) + MARGIN;
  const bottom = Math.ceil((shown.y + shown.height) * height) + MARGIN;
  const crop = overlapOf({ x: 0, y: 0, width, height }, { x, y, width: right - x, height: bottom - y });
  return { size: { width, height }, crop };
}

/** Where a view lies, in shares of the whole picture. */
export function partOf({ size, crop }: PictureView): Rect {
  const [x, width] = [crop.x / size.width, crop.width / size.width];
  return { x, width, y: crop.y / size.height, height: crop.height / size.height };
}
