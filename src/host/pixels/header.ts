// What can be learnt of a picture file without decoding it. Layout needs that at once, and sharp answers only later.
import type { PictureHeader } from '../../core/host.ts';
import { library } from '../lazy-import.ts';

type PictureType = PictureHeader['type'];

const SIGNATURES: [PictureType, RegExp][] = [
  ['png', /^\x89PNG/],
  ['jpeg', /^\xff\xd8/],
  ['webp', /^RIFF.{4}WEBP/s],
  ['avif', /^.{4}ftyp(?:.{4})*?avi[fs]/s],
];
const START_OF_SCAN = Buffer.from([0xff, 0xda]);
const END_OF_IMAGE = Buffer.from([0xff, 0xd9]);
const FIRST_SIDEWAYS = 5;
const PNG_COLOR_TYPE = { offset: 25, alpha: 4 };

const IS_COMPLETE: Record<PictureType, (file: Buffer) => boolean> = {
  png: (file) => file.lastIndexOf('IEND') >= 0,
  jpeg(file) {
    // A thumbnail in the header has an end of its own, so only one after the first scan counts.
    const end = file.lastIndexOf(END_OF_IMAGE);
    return end >= 2 ** 16 || (end >= 0 && !file.includes(START_OF_SCAN, end));
  },
  webp: (file) => file.readUInt32LE(4) + 8 <= file.length,
  avif: (file) => file.includes('mdat'),
};

/** image-size reads the orientation of the other types by itself. */
function webpOrientation(file: Buffer): number | undefined {
  const chunk = file.lastIndexOf('EXIF');
  if (chunk < 0) return undefined;
  const exif = file.subarray(chunk + 8);
  const view = library('image-size/types/view').View.from(exif);
  return library('image-size/types/exif').readExifOrientation(view, view.is(0, 'Exif') ? 6 : 0);
}

function isOpaque(file: Buffer, type: PictureType): boolean {
  if (type !== 'png') return type === 'jpeg';
  return (
    !(file[PNG_COLOR_TYPE.offset]! & PNG_COLOR_TYPE.alpha) && !file.subarray(0, file.indexOf('IDAT')).includes('tRNS')
  );
}

export function readHeader(bytes: Uint8Array): PictureHeader | undefined {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const [type] = SIGNATURES.find(([, signature]) => signature.test(file.toString('latin1', 0, 32))) ?? [];
  if (!type) return undefined;
  const { width, height, orientation: found } = library('image-size').imageSize(file);
  if (!IS_COMPLETE[type](file) || !width || !height) throw new Error('it is cut short');
  const orientation = (type === 'webp' ? webpOrientation(file) : found) ?? 1;
  const size = orientation >= FIRST_SIDEWAYS && orientation <= 8 ? { width: height, height: width } : { width, height };
  return { type, ...size, orientation, opaque: isOpaque(file, type) };
}
