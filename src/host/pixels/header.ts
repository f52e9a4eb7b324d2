// What can be learnt of a picture file without decoding it. Layout needs that at once, and sharp answers only later.
import { library } from '#lazy-import';
import type { PictureHeader } from '../../core/host.ts';

type PictureType = PictureHeader['type'];

const SIGNATURES: [PictureType, RegExp][] = [
  ['png', /^\x89PNG/],
  ['jpeg', /^\xff\xd8/],
  ['webp', /^RIFF.{4}WEBP/s],
  ['avif', /^.{4}ftyp(?:.{4})*?avi[fs]/s],
];
const START_OF_SCAN = '\xff\xda';
const END_OF_IMAGE = '\xff\xd9';
const FIRST_SIDEWAYS = 5;
const PNG_COLOR_TYPE = { offset: 25, alpha: 4 };

// A browser uses this file too, and has no Buffer to search with.
const startsWith =
  (mark: string, file: Uint8Array) =>
  (byte: number, at: number): boolean =>
    byte === mark.charCodeAt(0) && String.fromCharCode(...file.subarray(at, at + mark.length)) === mark;
const placeOf = (mark: string, file: Uint8Array): number => file.findIndex(startsWith(mark, file));
const lastPlaceOf = (mark: string, file: Uint8Array): number => file.findLastIndex(startsWith(mark, file));

const IS_COMPLETE: Record<PictureType, (file: Uint8Array) => boolean> = {
  png: (file) => lastPlaceOf('IEND', file) >= 0,
  jpeg(file) {
    // A thumbnail in the header has an end of its own, so only one after the first scan counts.
    const end = lastPlaceOf(END_OF_IMAGE, file);
    return end >= 2 ** 16 || (end >= 0 && placeOf(START_OF_SCAN, file.subarray(end)) < 0);
  },
  webp: (file) => new DataView(file.buffer, file.byteOffset).getUint32(4, true) + 8 <= file.length,
  avif: (file) => placeOf('mdat', file) >= 0,
};

/** image-size reads the orientation of the other types by itself. */
function webpOrientation(file: Uint8Array): number | undefined {
  const chunk = lastPlaceOf('EXIF', file);
  if (chunk < 0) return undefined;
  const exif = file.subarray(chunk + 8);
  const view = library('image-size/types/view').View.from(exif);
  return library('image-size/types/exif').readExifOrientation(view, view.is(0, 'Exif') ? 6 : 0);
}

function isOpaque(file: Uint8Array, type: PictureType): boolean {
  if (type !== 'png') return type === 'jpeg';
  return (
    !(file[PNG_COLOR_TYPE.offset]! & PNG_COLOR_TYPE.alpha) &&
    placeOf('tRNS', file.subarray(0, placeOf('IDAT', file))) < 0
  );
}

export function readHeader(file: Uint8Array): PictureHeader | undefined {
  const [type] = SIGNATURES.find(([, signature]) => signature.test(String.fromCharCode(...file.subarray(0, 32)))) ?? [];
  if (!type) return undefined;
  const { width, height, orientation: found } = library('image-size').imageSize(file);
  if (!IS_COMPLETE[type](file) || !width || !height) throw new Error('it is cut short');
  const orientation = (type === 'webp' ? webpOrientation(file) : found) ?? 1;
  const size = orientation >= FIRST_SIDEWAYS && orientation <= 8 ? { width: height, height: width } : { width, height };
  return { type, ...size, orientation, opaque: isOpaque(file, type) };
}
