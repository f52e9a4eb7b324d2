import { promisify } from 'node:util';
import { deflate } from 'node:zlib';
import { UsageError } from '../../core/diagnostics/report.ts';
import type { Frame } from '../../core/display/items.ts';
import { INCH, type Size } from '../../core/geometry.ts';
import { LIMITS } from '../../core/limits.ts';
import { library } from '../../host/lazy-import.ts';
import { writeSvg } from '../svg/write-svg.ts';
import { pngFile, pngRows } from '../../host/pixels/write-png.ts';
import { inView } from './in-view.ts';

/** Glyphs are outlines already, and looking for the system's fonts is slow. */
export const NO_FONTS = { font: { loadSystemFonts: false } };

const compress = promisify(deflate);
/** A large buffer lets the compression run on without the main thread. */
const COMPRESSION = { level: 4, chunkSize: 2 ** 20 };

export function pixelsOf({ width, height }: Size, dpi: number): Size {
  const [across, down] = [width, height].map((length) => Math.max(1, Math.round((length * dpi) / INCH)));
  const { most } = LIMITS['picture pixels'];
  if (across! * down! <= most) return { width: across!, height: down! };
  throw new UsageError(
    `a picture of ${across} x ${down} is past the limit on picture pixels: ${most.toLocaleString('en')}`,
    `use --dpi ${Math.floor(dpi * Math.sqrt(most / across! / down!)) - 1} or less, or --format svg`,
  );
}

/** Drawing and compressing both run on other threads, so several calls at once fill several cores. */
export async function writePng(frame: Frame, dpi: number, transparent = false): Promise<Buffer> {
  const size = pixelsOf(frame, dpi);
  const svg = writeSvg(inView(frame), { pixels: size, background: transparent ? undefined : '#ffffff' });
  const { pixels } = await library('@resvg/resvg-js')
    .renderAsync(svg, NO_FONTS)
    .catch((error: Error) => {
      throw new UsageError(`a page cannot be drawn as pixels: ${error.message}`, 'simplify it, or use --format pdf');
    });
  return pngFile(size, transparent, dpi, await compress(pngRows({ ...size, pixels }, transparent), COMPRESSION));
}
