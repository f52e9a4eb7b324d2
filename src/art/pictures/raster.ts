// PNG and JPEG files as pictures.
import type { Report } from '../../core/diagnostics/report.ts';
import type { Span } from '../../core/diagnostics/source.ts';
import type { Drawing, Picture } from '../../core/display/items.ts';
import { LIMITS, pastLimit } from '../../core/limits.ts';
import { library } from '../../host/lazy-import.ts';
import { filteredRows, isPng, parsePng } from '../../host/pixels/read-png.ts';

const START_OF_IMAGE = Buffer.from([0xff, 0xd8]);
const START_OF_SCAN = Buffer.from([0xff, 0xda]);
const END_OF_IMAGE = Buffer.from([0xff, 0xd9]);
const FIRST_SIDEWAYS_ORIENTATION = 5;

/** A JPEG's EXIF orientation, from 1 to 8. */
export function orientationOf(data: Uint8Array): number {
  const { orientation = 1 } = library('image-size').imageSize(data);
  return orientation >= 1 && orientation <= 8 ? orientation : 1;
}

function jpegPicture(data: Buffer): Picture {
  const { width, height } = library('image-size').imageSize(data);
  // A thumbnail in the header has an end of its own, so only one after the first scan counts.
  const end = data.lastIndexOf(END_OF_IMAGE);
  if (end < 0 || (data.indexOf(START_OF_SCAN, end) >= 0 && end < 2 ** 16)) throw new Error('it is cut short');
  const sideways = orientationOf(data) >= FIRST_SIDEWAYS_ORIENTATION;
  return { type: 'jpeg', data, width: sideways ? height : width, height: sideways ? width : height };
}

function pngPicture(data: Buffer): Picture {
  const png = parsePng(data);
  // The exporters unpack such a file too, and by then nothing can be reported.
  if (!png.passesThrough && png.width * png.height <= LIMITS['picture pixels'].most) filteredRows(png);
  return { type: 'png', data, width: png.width, height: png.height };
}

/** `file` is the name that messages show. The contents decide the type, whatever the name says. */
export function readPicture(data: Buffer, file: string, report: Report, at: Span | undefined): Picture | undefined {
  const read = isPng(data) ? pngPicture : data.subarray(0, 2).equals(START_OF_IMAGE) ? jpegPicture : undefined;
  let picture: Picture | undefined;
  try {
    picture = read?.(data);
  } catch {
    // Reported below.
  }
  if (!picture?.width || !picture.height) {
    const message = read ? `${file} is damaged or cut short` : `${file} is not a PNG, JPEG or SVG picture`;
    report.error({ message, hint: 'open it in a picture editor, and save it as PNG or JPEG', at });
    return undefined;
  }
  if (picture.width * picture.height > LIMITS['picture pixels'].most)
    report.fail(pastLimit('picture pixels', at, file));
  return picture;
}

export function pictureDrawing(picture: Picture): Drawing {
  const { width, height } = picture;
  return { width, height, items: [{ kind: 'image', x: 0, y: 0, width, height, picture }] };
}
