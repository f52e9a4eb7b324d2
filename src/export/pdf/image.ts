import type { ImageItem, Picture } from '../../frame/frame.ts';
import type { Matrix } from '../../frame/geometry.ts';
import { filteredRows, parsePng, type Png } from '../../pictures/png.ts';
import { orientationOf } from '../../pictures/raster.ts';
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

/** Some channels of each pixel. PNG filters each channel by itself, and PDF has the same filters, so none is undone. */
function plane(rows: Uint8Array, { width, height, channels: step }: Png, first: number, count: number): Uint8Array {
  const bytes = new Uint8Array(height * (1 + width * count));
  for (let row = 0; row < height; row++) {
    const [source, target] = [row * (1 + width * step), row * (1 + width * count)];
    bytes[target] = rows[source]!;
    for (let byte = 1; byte <= count; byte++)
      for (
        let pixel = 0, from = source + first + byte, to = target + byte;
        pixel < width;
        pixel++, from += step, to += count
      )
        bytes[to] = rows[from]!;
  }
  return bytes;
}

function embedWithAlpha(png: Png, resources: Resources): Reference {
  const { width, height, bits, channels } = png;
  const rows = filteredRows(png);
  const image = (first: number, colors: number, SMask?: Reference): Reference =>
    resources.stream(
      plane(rows, png, first, colors),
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
  return image(0, channels - 1, image(channels - 1, 1));
}

export function embedPicture({ type, data }: Picture, resources: Resources): Reference {
  const png = type === 'png' ? parsePng(data) : undefined;
  // pdfkit decodes such a file pixel by pixel, which takes several times as long.
  if (png?.alpha && png.bits === 8 && !png.interlaced) return embedWithAlpha(png, resources);
  const image = resources.document.openImage(Buffer.from(data.buffer, data.byteOffset, data.length));
  image.embed(resources.document);
  return image.obj;
}
