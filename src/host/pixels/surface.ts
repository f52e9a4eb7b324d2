// A canvas, by @napi-rs/canvas.
import type { Canvas } from '@napi-rs/canvas';
import type { Raster } from '../../core/display/items.ts';
import type { Size } from '../../core/geometry.ts';
import type { Surface } from '../../core/host.ts';
import { library } from '../lazy-import.ts';
import { encodeFace } from './codecs.ts';

/** A raster that is drawn a second time, such as a frame that all cards share, keeps its canvas. */
const drawn = new WeakMap<Raster, Canvas | undefined>();

function canvasOf({ data, width, height }: Raster): Canvas {
  const { createCanvas, ImageData } = library('@napi-rs/canvas');
  const canvas = createCanvas(width, height);
  const pixels = new Uint8ClampedArray(data.buffer as ArrayBuffer, data.byteOffset, data.length);
  canvas.getContext('2d').putImageData(new ImageData(pixels, width, height), 0, 0);
  return canvas;
}

export function createSurface({ width, height }: Size): Surface {
  const canvas = library('@napi-rs/canvas').createCanvas(width, height);
  const context = canvas.getContext('2d');
  const owned = [canvas];
  return {
    context: context as unknown as CanvasRenderingContext2D,
    imageOf(raster) {
      const image = drawn.get(raster) ?? canvasOf(raster);
      const shared = drawn.has(raster);
      drawn.set(raster, shared ? image : undefined);
      if (!shared) owned.push(image);
      return image as unknown as CanvasImageSource;
    },
    toPng(dpi, transparent) {
      const { data } = context.getImageData(0, 0, width, height);
      return encodeFace(
        { width, height, data: new Uint8Array(data.buffer, data.byteOffset, data.length) },
        dpi,
        transparent,
      );
    },
    [Symbol.dispose]() {
      for (const each of owned) each.width = each.height = 1;
    },
  };
}

export function createPath(data?: string): Path2D {
  return new (library('@napi-rs/canvas').Path2D)(data) as unknown as Path2D;
}
