import { joinBytes } from '../../core/bytes.ts';
import type { Picture } from '../../core/display/items.ts';
import { exifTurn } from '../../core/matrix.ts';
import { transformAttribute } from './markup.ts';

const EXIF_SEGMENT = 0xe1;
const START_OF_SCAN = 0xda;

function withoutExif(jpeg: Uint8Array): Uint8Array {
  const kept = [jpeg.subarray(0, 2)];
  let at = 2;
  while (at + 4 <= jpeg.length && jpeg[at] === 0xff && jpeg[at + 1] !== START_OF_SCAN) {
    const end = at + (jpeg[at + 1] === 0xff ? 1 : 2 + 256 * jpeg[at + 2]! + jpeg[at + 3]!);
    if (jpeg[at + 1] !== EXIF_SEGMENT) kept.push(jpeg.subarray(at, end));
    at = end;
  }
  return joinBytes([...kept, jpeg.subarray(at)]);
}

/** A picture that fills the unit square. Some readers obey EXIF and some do not, so it is turned here and the tag left out. */
export function pictureElement({ type, data, orientation }: Picture, id: string): string {
  const turn = exifTurn(orientation);
  const source = `data:image/${type};base64,${(type === 'jpeg' ? withoutExif(data) : data).toBase64()}`;
  return `<image id="${id}" width="1" height="1" preserveAspectRatio="none"${turn ? transformAttribute(turn) : ''} xlink:href="${source}"/>`;
}
