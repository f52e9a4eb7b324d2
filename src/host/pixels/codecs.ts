// Decoding and encoding, by sharp. It works on Node's other threads, and streams each picture through in strips.
import type { Sharp, SharpOptions } from 'sharp';
import type { PictureView, Raster } from '../../core/display/items.ts';
import type { Encoding } from '../../core/host.ts';
import { BUNDLED_FAMILIES, DEFAULT_FAMILY, fontFile } from '../../text/bundled-fonts.ts';
import { library } from '../lazy-import.ts';
import { assetPath } from '../package-root.ts';

/** Cameras write files that earn a decoder's warning and still look right. */
const READING: SharpOptions = { autoOrient: true, failOn: 'error' };
const SRGB_PROFILE = /sRGB IEC61966-2[.-]1(?! \(Linear)|sRGB built-in|built-in sRGB/;
const JPEG = {
  usual: { quality: 90, chromaSubsampling: '4:4:4', optimiseCoding: false },
  dense: { quality: 84, chromaSubsampling: '4:2:0' },
};

let fontsLoaded: Promise<unknown> | undefined;

function sharpOf({ data, width, height }: Raster): Sharp {
  return library('sharp')(data, { raw: { width, height, channels: 4 } });
}

async function rasterOf(image: Sharp, { size, crop: { x, y, width, height } }: PictureView): Promise<Raster> {
  // Cropping last lets a JPEG be shrunk as it is decoded, and only what is kept is computed.
  const data = await image
    .resize(size.width, size.height, { fit: 'fill', kernel: 'lanczos2' })
    .extract({ left: x, top: y, width, height })
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer();
  return { width, height, data };
}

export function decode(file: Uint8Array, view: PictureView): Promise<Raster> {
  return rasterOf(library('sharp')(file, READING), view);
}

export async function isSrgb(file: Uint8Array): Promise<boolean> {
  const { space, icc } = await library('sharp')(file, READING).metadata();
  // Newer profiles give their names in UTF-16.
  return space !== 'cmyk' && (!icc || SRGB_PROFILE.test(icc.toString('latin1').replaceAll('\0', '')));
}

/** So that text has a font on a computer with none. Setting a letter in a font file is sharp's way to add it. */
function loadFonts(): Promise<unknown> {
  const files = BUNDLED_FAMILIES[DEFAULT_FAMILY]!.faces.map((face) =>
    assetPath(`fonts/${fontFile(DEFAULT_FAMILY, face)}`),
  );
  return Promise.all(files.map((fontfile) => library('sharp')({ text: { text: 'a', fontfile } }).toBuffer()));
}

export async function renderSvg(svg: string, view: PictureView, text: boolean): Promise<Raster> {
  if (text) await (fontsLoaded ??= loadFonts());
  // Given bytes and no path, the renderer opens no file. Without `unlimited` it refuses a picture of 10 MB inside.
  return rasterOf(library('sharp')(Buffer.from(svg), { unlimited: true }), view);
}

export function encode(raster: Raster, encoding: Encoding): Promise<Uint8Array> {
  if (encoding.type === 'png') return sharpOf(raster).png({ compressionLevel: 3, adaptiveFiltering: true }).toBuffer();
  return sharpOf(raster)
    .removeAlpha()
    .toColourspace(encoding.grey ? 'b-w' : 'srgb')
    .jpeg(JPEG[encoding.dense ? 'dense' : 'usual'])
    .toBuffer();
}

export async function separate(raster: Raster, profile: string): Promise<Uint8Array> {
  const image = sharpOf(raster).removeAlpha().withIccProfile(profile).toColourspace('cmyk').raw();
  let fault: string | undefined;
  // sharp only warns of a profile that it cannot use, and goes on with one of its own.
  image.on('warning', (message: string) => (fault ??= message));
  const inks = await image.toBuffer();
  if (fault) throw new Error(fault);
  return inks;
}

/** The canvas's own encoder leaks each file that is given a resolution. */
export function encodeFace(raster: Raster, dpi: number, transparent: boolean): Promise<Uint8Array> {
  const image = transparent ? sharpOf(raster) : sharpOf(raster).removeAlpha();
  // Files of half the size would take twice as long to compress.
  return image.withDensity(dpi).png({ compressionLevel: 1 }).toBuffer();
}
