// What a picture's pixels say about how to store it.
import type { Raster } from '../../core/display/items.ts';

/** A picture of so few pixels takes little room in any form. */
const FEW_PIXELS = 128 * 128;
const SAMPLED_ROWS = 48;
/** In line art at least this share of the pixels repeat their neighbour exactly. */
const LEAST_FLAT = 0.5;
/** Pixel art has a palette. A photograph in grey has up to 256 tones too, so there the bound is lower. */
const LARGEST_PALETTE = { color: 256, grey: 32 };

export function isOpaque({ data }: Raster): boolean {
  for (let at = 3; at < data.length; at += 4) if (data[at] !== 255) return false;
  return true;
}

export function isGrey({ data }: Raster): boolean {
  for (let at = 0; at < data.length; at += 4) if (data[at] !== data[at + 1] || data[at] !== data[at + 2]) return false;
  return true;
}

/** Whether it is line art or pixel art, whose flat colours and sharp edges JPEG would spoil. */
export function looksDrawn({ data, width, height }: Raster, grey: boolean): boolean {
  if (width * height <= FEW_PIXELS) return true;
  const largest = LARGEST_PALETTE[grey ? 'grey' : 'color'];
  const palette = new Set<number>();
  let [seen, flat, last] = [0, 0, -1];
  for (let row = 0; row < height; row += Math.ceil(height / SAMPLED_ROWS)) {
    for (let at = 4 * width * row, end = at + 4 * width; at < end; at += 4) {
      if (data[at + 3] === 0) continue;
      const color = (data[at]! << 16) | (data[at + 1]! << 8) | data[at + 2]!;
      seen++;
      if (color === last) flat++;
      else if (palette.size <= largest) palette.add(color);
      last = color;
    }
  }
  return flat >= LEAST_FLAT * seen || palette.size <= largest;
}
