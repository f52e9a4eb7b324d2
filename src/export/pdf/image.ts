// A stored picture as PDF objects.
import type { Raster } from '../../core/display/items.ts';
import type { Host } from '../../core/host.ts';
import type { Stored } from '../pictures/store.ts';
import { isGrey } from '../pictures/survey.ts';
import type { Dictionary, Document, Reference } from './pdfkit.ts';
import type { Inks, MarkedRaster } from './x/inks.ts';

/** Adds an image to a document. All that takes time has been done by then. */
export type ReadyImage = (document: Document) => Reference;

const ALPHA = 3;
/** PDF has PNG's predictors. With this one a byte is stored as what it adds to the mean of those to its left and above. */
const MEAN = { row: 3, predictor: 13 };

function predictedRows({ data, width, height }: Raster, first: number, colors: number): Uint8Array {
  const rows = new Uint8Array(height * (1 + width * colors));
  const stride = 4 * width;
  for (let row = 0; row < height; row++) {
    const start = row * (1 + width * colors);
    rows[start] = MEAN.row;
    for (let color = 0; color < colors; color++) {
      let [from, to, left] = [row * stride + first + color, start + 1 + color, 0];
      for (const end = from + stride; from < end; from += 4, to += colors) {
        const value = data[from]!;
        rows[to] = value - ((left + (row > 0 ? data[from - stride]! : 0)) >> 1);
        left = value;
      }
    }
  }
  return rows;
}

const predicted = (Colors: number, Columns: number): Dictionary => ({
  Filter: 'FlateDecode',
  DecodeParms: { Predictor: MEAN.predictor, Colors, Columns },
});

function addImage(document: Document, bytes: Uint8Array, data: Dictionary): Reference {
  const reference = document.ref({ Type: 'XObject', Subtype: 'Image', BitsPerComponent: 8, ...data });
  reference.end(bytes);
  return reference;
}

/** Always lossless, since JPEG's errors would add ink past the limit. */
export async function readyInkedImage(raster: MarkedRaster, inks: Inks, host: Host): Promise<ReadyImage> {
  const { width, height } = raster;
  const grey = !raster.blackOnly && isGrey(raster);
  const colors = grey ? 1 : 4;
  const rows = predictedRows(grey ? raster : { width, height, data: inks.separate(raster) }, 0, colors);
  const bytes = await host.deflate(rows, 'quick');
  const shape = { Width: width, Height: height, ColorSpace: grey ? 'DeviceGray' : 'DeviceCMYK' };
  return (document) => addImage(document, bytes, { ...shape, ...predicted(colors, width) });
}

export async function readyImage(stored: Stored, host: Host): Promise<ReadyImage> {
  if ('original' in stored)
    return (document) => {
      const image = document.openImage(stored.original);
      image.embed(document);
      return image.obj;
    };
  const { raster, grey, opaque, jpeg } = stored;
  const shape = (colors: number): Dictionary => ({
    Width: raster.width,
    Height: raster.height,
    ColorSpace: colors === 1 ? 'DeviceGray' : 'DeviceRGB',
  });
  async function lossless(first: number, colors: number): Promise<[Uint8Array, Dictionary]> {
    const bytes = await host.deflate(predictedRows(raster, first, colors), 'quick');
    return [bytes, { ...shape(colors), ...predicted(colors, raster.width) }];
  }
  const colors = grey ? 1 : 3;
  const [bytes, data] = jpeg ? [jpeg, { ...shape(colors), Filter: 'DCTDecode' }] : await lossless(0, colors);
  const mask = opaque ? undefined : await lossless(ALPHA, 1);
  return (document) => addImage(document, bytes, { ...data, ...(mask && { SMask: addImage(document, ...mask) }) });
}
