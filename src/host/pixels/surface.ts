// A canvas, by @napi-rs/canvas.
import type { Canvas } from '@napi-rs/canvas';
import type { Raster } from '../../core/display/items.ts';
import type { Size } from '../../core/geometry.ts';
import type { Surface } from '../../core/host.ts';
import { library } from '../lazy-import.ts';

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
  const { createCanvas, PngFilter } = library('@napi-rs/canvas');
  const canvas = createCanvas(width, height);
  const owned = [canvas];
  return {
    context: canvas.getContext('2d') as unknown as CanvasRenderingContext2D,
    imageOf(raster) {
      const image = drawn.get(raster) ?? canvasOf(raster);
      const shared = drawn.has(raster);
      drawn.set(raster, shared ? image : undefined);
      if (!shared) owned.push(image);
      return image as unknown as CanvasImageSource;
    },
    // Trying harder takes twice as long, for files that are a fifth smaller.
    toPng: (resolution) => canvas.encode('png', { compressionLevel: 1, filters: PngFilter.Up, resolution }),
    [Symbol.dispose]() {
      for (const each of owned) each.width = each.height = 1;
    },
  };
}

export function createPath(data?: string): Path2D {
  return new (library('@napi-rs/canvas').Path2D)(data) as unknown as Path2D;
}
