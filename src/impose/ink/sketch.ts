// A picture in low ink: black lines along its edges.
import type { Picture, Raster } from '../../core/display/items.ts';
import { INCH } from '../../core/geometry.ts';

const DPI = 200;
const LONGEST_SIDE = 2400;
/** The least step in lightness, of 255, that counts as an edge. */
const FAINTEST_EDGE = 6;
/** In a busy picture only the strongest edges are drawn, on at most this share of it. */
const MOST_INK = 0.1;

const sketches = new WeakMap<Picture, Map<number, Picture>>();

/** The lightness of each pixel on white paper. */
function greysOf({ data, width, height }: Raster): Uint8Array {
  const greys = new Uint8Array(width * height);
  for (let at = 0; at < data.length; at += 4) {
    const dark = 255 - (0.299 * data[at]! + 0.587 * data[at + 1]! + 0.114 * data[at + 2]!);
    greys[at / 4] = Math.round(255 - (dark * data[at + 3]!) / 255);
  }
  return greys;
}

function edgesOf(raster: Raster): Raster {
  const { width, height } = raster;
  const greys = greysOf(raster);
  const edges = greys.map((_, at) => {
    const column = at % width;
    const across = column > 0 && column < width - 1 ? greys[at + 1]! - greys[at - 1]! : 0;
    const down = at >= width && at + width < greys.length ? greys[at + width]! - greys[at - width]! : 0;
    return Math.min(255, Math.sqrt(across * across + down * down));
  });
  const faintest = Math.max(FAINTEST_EDGE, Math.min(254, edges.toSorted()[Math.floor(edges.length * (1 - MOST_INK))]!));
  // A smooth wash has no edges but its own.
  const isInk = edges.some((edge) => edge > faintest)
    ? (at: number) => edges[at]! > faintest
    : (at: number) =>
        greys[at]! < 255 - FAINTEST_EDGE && ((at + 1) % width < 2 || at < width || at >= edges.length - width);
  const data = new Uint8Array(4 * edges.length);
  for (let at = 0; at < edges.length; at++) if (isInk(at)) data[4 * at + 3] = 255;
  return { width, height, data };
}

/** `printedWidth` is in points. The lines are found only when an exporter asks for the pixels. */
export function sketchOf(picture: Picture, printedWidth: number): Picture {
  const aspect = picture.height / picture.width;
  const width = Math.ceil(Math.min((printedWidth * DPI) / INCH, LONGEST_SIDE, LONGEST_SIDE / aspect)) || 1;
  return sketches
    .getOrInsertComputed(picture, () => new Map())
    .getOrInsertComputed(width, () => ({
      id: `${picture.id} in lines ${width}`,
      width,
      height: Math.ceil(width * aspect),
      nature: 'line art',
      opaque: false,
      contents: () => [`in lines ${width}`, ...picture.contents()],
      decode: async (view) => edgesOf(await picture.decode(view)),
    }));
}
