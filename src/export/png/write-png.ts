import { picturesIn, viewOf } from '../../art/pictures/uses.ts';
import { UsageError } from '../../core/diagnostics/report.ts';
import type { Frame, Raster } from '../../core/display/items.ts';
import { INCH, type Matrix, type Size } from '../../core/geometry.ts';
import type { Pixels } from '../../core/host.ts';
import { LIMITS } from '../../core/limits.ts';
import { RecentPictures } from '../pictures/recent.ts';
import { CanvasPainter } from './canvas-painter.ts';

export type WritePng = (frame: Frame, dpi: number, transparent?: boolean) => Promise<Uint8Array>;

/** A page of A4 at 300 dpi, or a dozen cards. */
const PIXELS_KEPT = 9e6;

export function pixelsOf({ width, height }: Size, dpi: number): Size {
  const [across, down] = [width, height].map((length) => Math.max(1, Math.round((length * dpi) / INCH)));
  const { most } = LIMITS['picture pixels'];
  if (across! * down! <= most) return { width: across!, height: down! };
  throw new UsageError(
    `a picture of ${across} x ${down} is past the limit on picture pixels: ${most.toLocaleString('en')}`,
    `use --dpi ${Math.floor(dpi * Math.sqrt(most / across! / down!)) - 1} or less, or --format svg`,
  );
}

/** Decoding and compressing run on other threads, so several calls at once fill several cores. */
export function pngWriter(pixels: Pixels): WritePng {
  const recent = new RecentPictures<Raster>(PIXELS_KEPT, pixels.atOnce);

  return async (frame, dpi, transparent = false) => {
    const size = pixelsOf(frame, dpi);
    const toPixels: Matrix = [size.width / frame.width, 0, 0, size.height / frame.height, 0, 0];
    const decoding = Array.from(picturesIn(frame, toPixels), async ([picture, use]) => {
      const view = viewOf(picture, use, use.shown);
      return { picture, view, raster: await recent.get(picture, view, () => picture.decode(view)) };
    });
    const decoded = await Promise.all(decoding);
    using surface = pixels.createSurface(size);
    const { context } = surface;
    context.fillStyle = '#ffffff';
    if (!transparent) context.fillRect(0, 0, size.width, size.height);
    const pictures = new Map(
      decoded.map(({ picture, view, raster }) => [picture, { view, image: surface.imageOf(raster) }]),
    );
    new CanvasPainter(context, pixels, pictures).draw(frame.items, toPixels);
    return await surface.toPng(dpi, transparent);
  };
}
