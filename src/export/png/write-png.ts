import { UsageError } from '../../core/diagnostics/report.ts';
import type { Frame } from '../../core/display/items.ts';
import { INCH, type Size } from '../../core/geometry.ts';
import type { Pixels } from '../../core/host.ts';
import { LIMITS } from '../../core/limits.ts';
import { writeSvg } from '../svg/write-svg.ts';
import { inView } from './in-view.ts';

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
export async function writePng(frame: Frame, dpi: number, pixels: Pixels, transparent = false): Promise<Uint8Array> {
  const size = pixelsOf(frame, dpi);
  const svg = writeSvg(inView(frame), { pixels: size, background: transparent ? undefined : '#ffffff' });
  return pixels.renderPng(svg, size, dpi, transparent).catch((error: Error) => {
    throw new UsageError(`a page cannot be drawn as pixels: ${error.message}`, 'simplify it, or use --format pdf');
  });
}
