import type { ImageItem, Picture } from '../../core/display/items.ts';
import type { Matrix } from '../../core/geometry.ts';
import { multiply, exifTurn } from '../../core/matrix.ts';
import type { Reference } from './pdfkit.ts';
import { Resources } from './resources.ts';

/** In a PDF image's square, y runs up. */
const UPSIDE_DOWN: Matrix = [1, 0, 0, -1, 0, 1];
const PNG_FILTERS = 15;

export function imageMatrix({ picture, x, y, width, height }: ImageItem): Matrix {
  return multiply(multiply([width, 0, 0, height, x, y], exifTurn(picture.orientation)), UPSIDE_DOWN);
}

export function embedPicture(picture: Picture, resources: Resources): Reference {
  const planes = resources.host.pixels.planesOf(picture);
  if (!planes) {
    const image = resources.document.openImage(picture.data);
    image.embed(resources.document);
    return image.obj;
  }
  // pdfkit would decode a PNG with alpha pixel by pixel, which takes several times as long.
  const { width, height } = picture;
  const image = (plane: Uint8Array, colors: number, SMask?: Reference): Reference =>
    resources.stream(
      plane,
      {
        Type: 'XObject',
        Subtype: 'Image',
        Width: width,
        Height: height,
        BitsPerComponent: 8,
        ColorSpace: colors === 1 ? 'DeviceGray' : 'DeviceRGB',
        DecodeParms: { Predictor: PNG_FILTERS, Colors: colors, BitsPerComponent: 8, Columns: width },
        SMask,
      },
      'quick',
    );
  return image(planes.color, planes.colors, image(planes.alpha, 1));
}
