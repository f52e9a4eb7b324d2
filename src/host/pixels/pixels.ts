import { availableParallelism } from 'node:os';
import { promisify } from 'node:util';
import { deflate, deflateSync } from 'node:zlib';
import type { Picture } from '../../core/display/items.ts';
import type { Size } from '../../core/geometry.ts';
import type { ParsedSvg, Pixels } from '../../core/host.ts';
import { writeSvg } from '../../export/svg/write-svg.ts';
import { DEFAULT_FAMILY } from '../../text/bundled-fonts.ts';
import { library } from '../lazy-import.ts';
import { assetPath } from '../package-root.ts';
import { decodePicture, planesOf } from './read-picture.ts';
import { pngRows, pngFile } from './write-png.ts';

/** Glyphs are outlines already, and looking for the system's fonts is slow. */
const NO_FONTS = { font: { loadSystemFonts: false } };
/** A large buffer lets the compression run on without the main thread. */
const COMPRESSION = { level: 4, chunkSize: 2 ** 20 };

function parseSvg(svg: string, text: boolean): ParsedSvg {
  const { Resvg } = library('@resvg/resvg-js');
  const font = text
    ? { fontDirs: [assetPath('fonts')], defaultFontFamily: DEFAULT_FAMILY, serifFamily: DEFAULT_FAMILY }
    : NO_FONTS.font;
  const options = { font, logLevel: 'off' } as const;
  const parsed = new Resvg(svg, options);
  const { width, height } = parsed;
  return {
    width,
    height,
    simplified: () => parsed.toString(),
    render(value) {
      const image = new Resvg(svg, {
        ...options,
        fitTo: { mode: width > height ? 'width' : 'height', value },
      }).render();
      return { type: 'png', data: image.asPng(), width: image.width, height: image.height };
    },
  };
}

function greysOf(picture: Picture, size: Size): Uint8Array {
  const frame = { ...size, items: [{ kind: 'image', picture, x: 0, y: 0, ...size }] } as const;
  const svg = writeSvg(frame, { pixels: size, background: '#ffffff' });
  const { pixels } = new (library('@resvg/resvg-js').Resvg)(svg, NO_FONTS).render();
  return new Uint8Array(size.width * size.height).map(
    (_, at) => 0.299 * pixels[4 * at]! + 0.587 * pixels[4 * at + 1]! + 0.114 * pixels[4 * at + 2]!,
  );
}

export const nodePixels: Pixels = {
  // Node runs four jobs at most on its other threads. One more than the cores keeps them all fed.
  get atOnce() {
    return Math.min(4, availableParallelism() + 1);
  },
  readPicture: decodePicture,
  planesOf,
  parseSvg,
  greysOf,
  async renderPng(svg, size, dpi, transparent) {
    const { pixels } = await library('@resvg/resvg-js').renderAsync(svg, NO_FONTS);
    const rows = await promisify(deflate)(pngRows({ ...size, pixels }, transparent), COMPRESSION);
    return pngFile(size, transparent, dpi, rows);
  },
  stencil(alpha, size, dpi) {
    const pixels = new Uint8Array(4 * alpha.length);
    alpha.forEach((cover, at) => void (pixels[4 * at + 3] = cover));
    return { ...size, type: 'png', data: pngFile(size, true, dpi, deflateSync(pngRows({ ...size, pixels }, true))) };
  },
};
