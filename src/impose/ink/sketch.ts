// A picture in low ink: black lines along its edges.
import { deflateSync } from 'node:zlib';
import { pngFile, pngRows } from '../../host/pixels/write-png.ts';
import { NO_FONTS } from '../../export/png/write-png.ts';
import { library } from '../../host/lazy-import.ts';
import { writeSvg } from '../../export/svg/write-svg.ts';
import type { Picture } from '../../core/display/items.ts';
import { INCH, type Size } from '../../core/geometry.ts';

const DPI = 200;
const LONGEST_SIDE = 2400;
/** The least step in lightness, of 255, that counts as an edge. */
const FAINTEST_EDGE = 6;
/** In a busy picture only the strongest edges are drawn, on at most this share of it. */
const MOST_INK = 0.1;

const sketches = new WeakMap<Picture, Map<number, Picture>>();

function greysOf(picture: Picture, size: Size): Uint8Array {
  const frame = { ...size, items: [{ kind: 'image', picture, x: 0, y: 0, ...size }] } as const;
  const { pixels } = new (library('@resvg/resvg-js').Resvg)(
    writeSvg(frame, { pixels: size, background: '#ffffff' }),
    NO_FONTS,
  ).render();
  return new Uint8Array(size.width * size.height).map(
    (_, at) => 0.299 * pixels[4 * at]! + 0.587 * pixels[4 * at + 1]! + 0.114 * pixels[4 * at + 2]!,
  );
}

function sketch(picture: Picture, size: Size): Picture {
  const greys = greysOf(picture, size);
  const { width } = size;
  const edges = greys.map((grey, at) => {
    const column = at % width;
    const across = column > 0 && column < width - 1 ? greys[at + 1]! - greys[at - 1]! : 0;
    const down = (greys[at + width] ?? grey) - (greys[at - width] ?? grey);
    return Math.min(255, Math.sqrt(across * across + down * down));
  });
  const faintest = Math.max(FAINTEST_EDGE, Math.min(254, edges.toSorted()[Math.floor(edges.length * (1 - MOST_INK))]!));
  const pixels = new Uint8Array(4 * edges.length);
  edges.forEach((edge, at) => void (pixels[4 * at + 3] = edge > faintest ? 255 : 0));
  return { ...size, type: 'png', data: pngFile(size, true, DPI, deflateSync(pngRows({ ...size, pixels }, true))) };
}

/** `printedWidth` is in points. */
export function sketchOf(picture: Picture, printedWidth: number): Picture {
  const aspect = picture.height / picture.width;
  const width = Math.ceil(Math.min((printedWidth * DPI) / INCH, LONGEST_SIDE, LONGEST_SIDE / aspect)) || 1;
  return sketches
    .getOrInsertComputed(picture, () => new Map())
    .getOrInsertComputed(width, () => sketch(picture, { width, height: Math.ceil(width * aspect) }));
}
