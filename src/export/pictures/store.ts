// How a PDF or an SVG stores a picture: how much of it, how finely, and with what loss.
import { partOf, squareTo, viewOf, WHOLE, type PictureUse } from '../../art/pictures/uses.ts';
import type { Picture, PictureView, Raster } from '../../core/display/items.ts';
import { INCH, type Matrix } from '../../core/geometry.ts';
import type { Pixels } from '../../core/host.ts';
import { exifTurn } from '../../core/matrix.ts';
import { isGrey, isOpaque, looksDrawn } from './survey.ts';

/** `matrix` leads from the square of what is stored to that of the whole picture, upright. */
export type Stored = { readonly matrix: Matrix } & (
  | { readonly original: Uint8Array }
  | {
      readonly raster: Raster;
      readonly grey: boolean;
      readonly opaque: boolean;
      /** The colours as a JPEG. Unset where they must stay lossless. */
      readonly jpeg: Uint8Array | undefined;
    }
);

/** A picture comes down only from this many times the resolution that is asked for. Less would blur it for little gain. */
const SHRINK_ABOVE = 1.5;
const DENSE_ABOVE = 4 / 3;
/** An SVG is often lettering, and gets a third more. */
const SVG_DPI = { factor: 4 / 3, full: 1200 };
/** Cropping a JPEG means compressing it again, which pays only when it saves more than this share. */
const LEAST_CROPPED = 0.4;

/** How many times as many pixels to the inch it has as were asked for. */
function surplusOf(pixels: Pick<Picture, 'width' | 'height'>, use: PictureUse, dpi: number): number {
  return (Math.min(pixels.width / use.width, pixels.height / use.height) * INCH) / dpi;
}

/** `use` is in points. A `dpi` of Infinity keeps every pixel. */
export function storedView(picture: Picture, use: PictureUse, dpi: number): PictureView {
  const at = (wanted: number): PictureView =>
    viewOf(picture, { width: (use.width * wanted) / INCH, height: (use.height * wanted) / INCH }, use.shown);
  if (picture.nature === 'svg') return at(dpi === Infinity ? SVG_DPI.full : dpi * SVG_DPI.factor);
  if (dpi === Infinity) return viewOf(picture, picture, WHOLE);
  return surplusOf(picture, use, dpi) > SHRINK_ABOVE + 0.005 ? at(dpi) : viewOf(picture, picture, use.shown);
}

export interface Keeping {
  readonly dpi: number;
  /** Whether the file's readers ignore a JPEG's EXIF, so that `matrix` alone turns it. */
  readonly turns: boolean;
}

export async function storePicture(
  picture: Picture,
  use: PictureUse,
  { dpi, turns }: Keeping,
  pixels: Pixels,
): Promise<Stored> {
  const view = storedView(picture, use, dpi);
  const part = partOf(view);
  const asItIs = view.size.width === picture.width && part.width * part.height > 1 - LEAST_CROPPED;
  const file = asItIs ? await picture.plainJpeg?.() : undefined;
  const turn = exifTurn(file?.orientation);
  if (file && (turns || !turn)) return { original: file.bytes, matrix: turn ?? squareTo(WHOLE) };

  const raster = await picture.decode(view);
  const [grey, opaque] = [isGrey(raster), picture.opaque || isOpaque(raster)];
  const lossy = picture.nature ? picture.nature === 'painting' : dpi < Infinity && !looksDrawn(raster, grey);
  const dense = surplusOf(view.size, use, dpi) > DENSE_ABOVE;
  const jpeg = lossy ? await pixels.encode(raster, { type: 'jpeg', grey, dense }) : undefined;
  return { raster, grey, opaque, jpeg, matrix: squareTo(part) };
}
