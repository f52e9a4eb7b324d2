// A picture in a box, for an <image>, a background or a mask.
import type { Illustration } from '../../art/kinds.ts';
import type { Span } from '../../core/diagnostics/source.ts';
import type { UseItem } from '../../core/display/items.ts';
import { INCH, type Rect, type Size } from '../../core/geometry.ts';
import { type Spot, lengthIn } from '../../template/css-syntax.ts';
import type { Setup } from '../block.ts';

const LEAST_DPI = 150;
const MOST_LOST = 0.12;
const MIDDLE: Spot = [{ share: 0.5 }, { share: 0.5 }];

/** The largest rectangle of a shape that fits inside an area, or the smallest that covers it. */
export function fitted(shape: Size, area: Rect, fit: 'contain' | 'cover' = 'contain', [across, down] = MIDDLE): Rect {
  const scale = Math[fit === 'cover' ? 'max' : 'min'](area.width / shape.width, area.height / shape.height);
  const [width, height] = [shape.width * scale, shape.height * scale];
  return {
    x: area.x + lengthIn(across, area.width - width),
    y: area.y + lengthIn(down, area.height - height),
    width,
    height,
  };
}

export function pictureUse({ drawing }: Illustration, { x, y, width, height }: Rect): UseItem {
  return {
    kind: 'use',
    drawing,
    transform: [width / drawing.width, 0, 0, height / drawing.height, x, y],
    color: '#000000',
  };
}

/** The content that an element's attributes came from, or else the element. */
export const whereIs = ({ element }: Setup): Span => element.from?.at ?? element.at;

export function checkResolution(name: string, { pixels }: Illustration, { width }: Rect, setup: Setup): void {
  const dpi = Math.round(((pixels ?? Infinity) * INCH) / width);
  if (dpi >= LEAST_DPI) return;
  setup.context.report.warning({
    message: `${name} prints at ${dpi} dpi, and will look blurred`,
    hint: `use a picture at least ${Math.ceil((width / INCH) * LEAST_DPI)} pixels wide, or print it smaller`,
    at: whereIs(setup),
  });
}

/** Whether a picture fills a box with no more than a small share of it cut off. */
export function nearlyFills(picture: Size, box: Size): boolean {
  const ratio = (picture.width * box.height) / (picture.height * box.width);
  return Math.min(ratio, 1 / ratio) >= 1 - MOST_LOST;
}
