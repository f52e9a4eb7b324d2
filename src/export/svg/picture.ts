// Pictures as elements that hold their own pixels.
import { picturesIn, type PictureUse } from '../../art/pictures/uses.ts';
import type { Frame, Picture, Raster } from '../../core/display/items.ts';
import type { Pixels } from '../../core/host.ts';
import { RecentPictures } from '../pictures/recent.ts';
import { storedView, storePicture } from '../pictures/store.ts';
import { transformAttribute } from './markup.ts';

/** Each gives markup that draws the picture in a square of one unit, under an id. */
export type PictureElements = ReadonlyMap<Picture, (id: string) => string>;

/** Compressed, they take under a byte each. */
const PIXELS_KEPT = 40e6;

function imageElement(type: 'png' | 'jpeg', bytes: Uint8Array): string {
  return `<image width="1" height="1" preserveAspectRatio="none" xlink:href="data:image/${type};base64,${bytes.toBase64()}"/>`;
}

/** White, with the raster's alpha. Readers agree on what that masks, as they do not for greys. */
function maskOf(raster: Raster): Raster {
  const data = new Uint8Array(raster.data.length).fill(255);
  for (let at = 3; at < data.length; at += 4) data[at] = raster.data[at]!;
  return { ...raster, data };
}

/** Makes a function that gives the elements for a frame's pictures. */
export function pictureEmbedder(dpi: number, pixels: Pixels): (frame: Frame) => Promise<PictureElements> {
  const recent = new RecentPictures<(id: string) => string>(PIXELS_KEPT, pixels.atOnce);
  const png = async (raster: Raster): Promise<string> =>
    imageElement('png', await pixels.encode(raster, { type: 'png' }));

  async function partsOf(picture: Picture, use: PictureUse): Promise<[place: string, image: string, mask?: string]> {
    // Some readers obey EXIF and some do not, so a picture goes in upright.
    const stored = await storePicture(picture, use, { dpi, turns: false }, pixels);
    const place = transformAttribute(stored.matrix, 7);
    if ('original' in stored) return [place, imageElement('jpeg', stored.original)];
    const { raster, jpeg, opaque } = stored;
    if (!jpeg) return [place, await png(raster)];
    return opaque
      ? [place, imageElement('jpeg', jpeg)]
      : [place, imageElement('jpeg', jpeg), await png(maskOf(raster))];
  }

  async function elementOf(picture: Picture, use: PictureUse): Promise<(id: string) => string> {
    const [place, image, mask] = await partsOf(picture, use);
    if (!mask) return (id) => `<g id="${id}"${place}>${image}</g>`;
    return (id) => `<mask id="${id}-m">${mask}</mask><g id="${id}"${place} mask="url(#${id}-m)">${image}</g>`;
  }

  return async (frame) => {
    const elements = Array.from(picturesIn(frame), async ([picture, use]) => {
      const element = await recent.get(picture, storedView(picture, use, dpi), () => elementOf(picture, use));
      return [picture, element] as const;
    });
    return new Map(await Promise.all(elements));
  };
}
