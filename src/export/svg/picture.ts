import type { Picture } from '../../core/display/items.ts';
import type { Matrix } from '../../core/geometry.ts';
import { orientationOf } from '../../art/pictures/raster.ts';
import { transformAttribute } from './markup.ts';

const EXIF_SEGMENT = 0xe1;
const START_OF_SCAN = 0xda;
/** What each EXIF orientation does to a unit square. */
const ORIENTATIONS: Record<number, Matrix> = {
  2: [-1, 0, 0, 1, 1, 0],
  3: [-1, 0, 0, -1, 1, 1],
  4: [1, 0, 0, -1, 0, 1],
  5: [0, 1, 1, 0, 0, 0],
  6: [0, 1, -1, 0, 1, 0],
  7: [0, -1, -1, 0, 1, 1],
  8: [0, -1, 1, 0, 0, 1],
};

function withoutExif(jpeg: Buffer): Buffer {
  const kept = [jpeg.subarray(0, 2)];
  let at = 2;
  while (at + 4 <= jpeg.length && jpeg[at] === 0xff && jpeg[at + 1] !== START_OF_SCAN) {
    const end = at + (jpeg[at + 1] === 0xff ? 1 : 2 + jpeg.readUInt16BE(at + 2));
    if (jpeg[at + 1] !== EXIF_SEGMENT) kept.push(jpeg.subarray(at, end));
    at = end;
  }
  return Buffer.concat([...kept, jpeg.subarray(at)]);
}

/** A picture that fills the unit square. Some readers obey EXIF and some do not, so it is turned here and the tag left out. */
export function pictureElement({ type, data }: Picture, id: string): string {
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.length);
  const turn = type === 'jpeg' ? ORIENTATIONS[orientationOf(data)] : undefined;
  const source = `data:image/${type};base64,${(type === 'jpeg' ? withoutExif(bytes) : bytes).toString('base64')}`;
  return `<image id="${id}" width="1" height="1" preserveAspectRatio="none"${turn ? transformAttribute(turn) : ''} xlink:href="${source}"/>`;
}
