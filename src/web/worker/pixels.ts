// Decoding, drawing and encoding by the browser's own canvas.
import type { PictureView, Raster } from '../../core/display/items.ts';
import type { Size } from '../../core/geometry.ts';
import type { Pixels } from '../../core/host.ts';
import { readHeader } from '../../host/pixels/header.ts';

/** Only a page can draw an SVG, so the worker asks its page. */
export type SvgPainter = (svg: string, size: Size) => Promise<ImageBitmap>;

const JPEG_QUALITY = { usual: 0.92, dense: 0.84 };
/** A JPEG's profile and frame header lie within this many bytes of its start, or it is converted to be safe. */
const HEAD = 2 ** 17;
/** In hex, the start of a frame of 8-bit samples, with one or three components. */
const GREY_OR_RGB = /ffc[0-2]00(?:0b|11)08/;
const CMYK = /ffc[0-2]001408/;

function contextOf({ width, height }: Size): OffscreenCanvasRenderingContext2D {
  return new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
}

function rasterOf(bitmap: ImageBitmap, { size, crop }: PictureView): Raster {
  const context = contextOf(crop);
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, -crop.x, -crop.y, size.width, size.height);
  bitmap.close();
  const { width, height, data } = context.getImageData(0, 0, crop.width, crop.height);
  return { width, height, data: new Uint8Array(data.buffer) };
}

function canvasOf({ data, width, height }: Raster): OffscreenCanvas {
  const context = contextOf({ width, height });
  const pixels = new Uint8ClampedArray(data.buffer as ArrayBuffer, data.byteOffset, data.length);
  context.putImageData(new ImageData(pixels, width, height), 0, 0);
  return context.canvas;
}

/** A canvas would lay what is half clear on black. */
const withoutAlpha = (raster: Raster): Raster => ({
  ...raster,
  data: raster.data.map((value, at) => (at % 4 === 3 ? 255 : value)),
});

export function browserPixels(paintSvg: SvgPainter): Pixels {
  return {
    atOnce: 2,
    readHeader,
    async isSrgb(file) {
      const [head, text] = [file.subarray(0, HEAD).toHex(), new TextDecoder('latin1').decode(file.subarray(0, HEAD))];
      const plainProfile = !text.includes('ICC_PROFILE') || text.includes('sRGB IEC61966-2.1\0');
      return GREY_OR_RGB.test(head) && !CMYK.test(head) && plainProfile;
    },
    async decode(file, view) {
      const resizing = { resizeWidth: view.size.width, resizeHeight: view.size.height, resizeQuality: 'high' } as const;
      return rasterOf(await createImageBitmap(new Blob([file as Uint8Array<ArrayBuffer>]), resizing), view);
    },
    renderSvg: async (svg, view) => rasterOf(await paintSvg(svg, view.size), view),
    async encode(raster, encoding) {
      if (encoding.type === 'png') return (await canvasOf(raster).convertToBlob()).bytes();
      const quality = JPEG_QUALITY[encoding.dense ? 'dense' : 'usual'];
      return (await canvasOf(withoutAlpha(raster)).convertToBlob({ type: 'image/jpeg', quality })).bytes();
    },
    separate: () => Promise.reject(new Error('a browser has no colour profiles for print')),
    createSurface(size) {
      const context = contextOf(size);
      return {
        context: context as unknown as CanvasRenderingContext2D,
        imageOf: canvasOf,
        toPng: async () => (await context.canvas.convertToBlob()).bytes(),
        [Symbol.dispose]: () => void (context.canvas.width = context.canvas.height = 1),
      };
    },
    createPath: (data) => new Path2D(data),
  };
}
