import type { Picture } from '../../core/display/items.ts';
import { INCH, type Size } from '../../core/geometry.ts';
// A picture in low ink: black lines along its edges.
import type { Pixels } from '../../core/host.ts';

const DPI = 200;
const LONGEST_SIDE = 2400;
/** The least step in lightness, of 255, that counts as an edge. */
const FAINTEST_EDGE = 6;
/** In a busy picture only the strongest edges are drawn, on at most this share of it. */
const MOST_INK = 0.1;

const sketches = new WeakMap<Picture, Map<number, Picture>>();

function sketch(picture: Picture, size: Size, pixels: Pixels): Picture {
  const greys = pixels.greysOf(picture, size);
  const { width } = size;
  const edges = greys.map((grey, at) => {
    const column = at % width;
    const across = column > 0 && column < width - 1 ? greys[at + 1]! - greys[at - 1]! : 0;
    const down = (greys[at + width] ?? grey) - (greys[at - width] ?? grey);
    return Math.min(255, Math.sqrt(across * across + down * down));
  });
  const faintest = Math.max(FAINTEST_EDGE, Math.min(254, edges.toSorted()[Math.floor(edges.length * (1 - MOST_INK))]!));
  return pixels.stencil(
    edges.map((edge) => (edge > faintest ? 255 : 0)),
    size,
    DPI,
  );
}

/** `printedWidth` is in points. */
export function sketchOf(picture: Picture, printedWidth: number, pixels: Pixels): Picture {
  const aspect = picture.height / picture.width;
  const width = Math.ceil(Math.min((printedWidth * DPI) / INCH, LONGEST_SIDE, LONGEST_SIDE / aspect)) || 1;
  return sketches
    .getOrInsertComputed(picture, () => new Map())
    .getOrInsertComputed(width, () => sketch(picture, { width, height: Math.ceil(width * aspect) }, pixels));
}
