// resvg's own encoder holds the main thread for longer than drawing takes, and records no resolution.
import { crc32 } from 'node:zlib';
import type { Size } from '../../core/geometry.ts';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const COLOR_TYPE = { rgb: 2, rgba: 6 };
const INCHES_IN_A_METRE = 1 / 0.0254;

export interface Raster extends Size {
  /** Four bytes a pixel, with the colours multiplied by the alpha. */
  readonly pixels: Uint8Array;
}

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.alloc(data.length + 12);
  bytes.writeUInt32BE(data.length);
  bytes.write(type, 4, 'latin1');
  bytes.set(data, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), data.length + 8);
  return bytes;
}

function twoNumbers(first: number, second: number, ...flags: number[]): Buffer {
  const bytes = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, ...flags]);
  bytes.writeUInt32BE(first);
  bytes.writeUInt32BE(second, 4);
  return bytes;
}

/** A PNG's rows, ready to be deflated. */
export function pngRows({ width, height, pixels }: Raster, alpha: boolean): Uint8Array {
  const rows = new Uint8Array(height * (1 + width * (alpha ? 4 : 3)));
  for (let row = 0, from = 0, to = 0; row < height; row++) {
    to++;
    for (const end = from + 4 * width; from < end; from += 4) {
      rows[to++] = pixels[from]!;
      rows[to++] = pixels[from + 1]!;
      rows[to++] = pixels[from + 2]!;
      if (!alpha) continue;
      const cover = (rows[to++] = pixels[from + 3]!);
      if (cover > 0 && cover < 255) for (let at = to - 4; at < to - 1; at++) rows[at] = (rows[at]! * 255) / cover;
    }
  }
  return rows;
}

export function pngFile({ width, height }: Size, alpha: boolean, dpi: number, deflatedRows: Uint8Array): Buffer {
  const perMetre = Math.round(dpi * INCHES_IN_A_METRE);
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', twoNumbers(width, height, 8, COLOR_TYPE[alpha ? 'rgba' : 'rgb'], 0, 0, 0)),
    chunk('pHYs', twoNumbers(perMetre, perMetre, 1)),
    chunk('IDAT', deflatedRows),
    chunk('IEND', new Uint8Array()),
  ]);
}
