import type { Picture } from '../../core/display/items.ts';
// What can be learnt of a PNG or a JPEG without decoding its pixels.
import type { Pixels } from '../../core/host.ts';
import { LIMITS } from '../../core/limits.ts';
import { library } from '../lazy-import.ts';
import { parsePng, filteredRows, isPng } from './read-png.ts';

const START_OF_IMAGE = Buffer.from([0xff, 0xd8]);
const START_OF_SCAN = Buffer.from([0xff, 0xda]);
const END_OF_IMAGE = Buffer.from([0xff, 0xd9]);
const SIDEWAYS = [5, 6, 7, 8];

function jpegPicture(data: Buffer): Picture {
  const { width, height, orientation = 1 } = library('image-size').imageSize(data);
  // A thumbnail in the header has an end of its own, so only one after the first scan counts.
  const end = data.lastIndexOf(END_OF_IMAGE);
  if (end < 0 || (data.indexOf(START_OF_SCAN, end) >= 0 && end < 2 ** 16)) throw new Error('it is cut short');
  const sideways = SIDEWAYS.includes(orientation);
  return { type: 'jpeg', data, orientation, width: sideways ? height : width, height: sideways ? width : height };
}

function pngPicture(data: Buffer): Picture {
  const png = parsePng(data);
  // The exporters unpack such a file too, and by then nothing can be reported.
  if (!png.passesThrough && png.width * png.height <= LIMITS['picture pixels'].most) filteredRows(png);
  return { type: 'png', data, width: png.width, height: png.height };
}

export function decodePicture(bytes: Uint8Array): Picture | undefined {
  const data = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const picture = isPng(data)
    ? pngPicture(data)
    : data.subarray(0, 2).equals(START_OF_IMAGE)
      ? jpegPicture(data)
      : undefined;
  if (picture && !(picture.width && picture.height)) throw new Error('it has no pixels');
  return picture;
}

/** PNG filters each channel by itself, and PDF has the same filters, so none is undone. */
export function planesOf({ type, data }: Picture): ReturnType<Pixels['planesOf']> {
  const png = type === 'png' ? parsePng(data) : undefined;
  if (!png?.alpha || png.bits !== 8 || png.interlaced) return undefined;
  const { width, height, channels } = png;
  const rows = filteredRows(png);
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
  return { colors: channels - 1, color, alpha };
}
