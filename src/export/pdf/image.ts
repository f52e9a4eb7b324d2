import type { ImageItem, Picture } from '../../core/display/items.ts';
import type { Matrix } from '../../core/geometry.ts';
import { filteredRows, parsePng, type Png } from '../../host/pixels/read-png.ts';
import { orientationOf } from '../../art/pictures/raster.ts';
import type { Reference } from './pdfkit.ts';
import type { Resources } from './resources.ts';

/** For each EXIF orientation, the way from a PDF image's square, in which y runs up, to the upright one. */
const UPRIGHT: readonly Matrix[] = [
  [1, 0, 0, -1, 0, 1],
  [-1, 0, 0, -1, 1, 1],
  [-1, 0, 0, 1, 1, 0],
  [1, 0, 0, 1, 0, 0],
  [0, 1, -1, 0, 1, 0],
  [0, 1, 1, 0, 0, 0],
  [0, -1, 1, 0, 0, 1],
  [0, -1, -1, 0, 1, 1],
];
const PNG_FILTERS = 15;
/** Filtered rows gain little from a longer search, and a large buffer spares the main thread's attention. */
const QUICKLY = { level: 2, chunkSize: 2 ** 20 };

export function imageMatrix({ picture, x, y, width, height }: ImageItem): Matrix {
  const [a, b, c, d, left, top] = UPRIGHT[picture.type === 'jpeg' ? orientationOf(picture.data) - 1 : 0]!;
  return [a * width, b * height, c * width, d * height, x + left * width, y + top * height];
}

/** Colour and alpha apart. PNG filters each channel by itself, and PDF has the same filters, so none is undone. */
function planesOf(rows: Uint8Array, { width, height, channels }: Png): [color: Uint8Array, alpha: Uint8Array] {
  const color = new Uint8Array(height * (1 + width * (channels - 1)));
  const alpha = new Uint8Array(height * (1 + width));
  for (let from = 0, toColor = 0, toAlpha = 0; toAlpha < alpha.length;) {
    color[toColor++] = alpha[toAlpha++] = rows[from++]!;
    for (const end = toAlpha + width; toAlpha < end;) {
      color[toColor++] = rows[from++]!;
      if (channels === 4) {
        color[toColor++] = rows[from++]!;
        color[toColor++] = rows[from++]!;
      }
      alpha[toAlpha++] = rows[from++]!;
    }
  }
  return [color, alpha];
}

function embedWithAlpha(png: Png, resources: Resources): Reference {
  const { width, height, bits, channels } = png;
  const [color, alpha] = planesOf(filteredRows(png), png);
  const image = (plane: Uint8Array, colors: number, SMask?: Reference): Reference =>
    resources.stream(
      plane,
      {
        Type: 'XObject',
        Subtype: 'Image',
        Width: width,
        Height: height,
        BitsPerComponent: bits,
        ColorSpace: colors === 1 ? 'DeviceGray' : 'DeviceRGB',
        DecodeParms: { Predictor: PNG_FILTERS, Colors: colors, BitsPerComponent: bits, Columns: width },
        SMask,
      },
      QUICKLY,
    );
  return image(color, channels - 1, image(alpha, 1));
}

export function embedPicture({ type, data }: Picture, resources: Resources): Reference {
  const png = type === 'png' ? parsePng(data) : undefined;
  // pdfkit decodes such a file pixel by pixel, which takes several times as long.
  if (png?.alpha && png.bits === 8 && !png.interlaced) return embedWithAlpha(png, resources);
  const image = resources.document.openImage(Buffer.from(data.buffer, data.byteOffset, data.length));
  image.embed(resources.document);
  return image.obj;
}
