// Part of a page as one opaque picture.
import { picturesIn, viewOf } from '../../../art/pictures/uses.ts';
import type { ImageItem, Item, Picture, PictureView, Raster } from '../../../core/display/items.ts';
import { holding, rewrite } from '../../../core/display/walk.ts';
import { INCH, placed, type Matrix, type Rect, type Size } from '../../../core/geometry.ts';
import type { Pixels } from '../../../core/host.ts';
import { CanvasPainter } from '../../png/canvas-painter.ts';
import { pixelsOf } from '../../png/write-png.ts';
import type { MarkedRaster } from './inks.ts';

type Decoded = readonly { picture: Picture; view: PictureView; raster: Raster }[];

export const holdsGradient = holding((item) => item.kind === 'path' && typeof item.fill === 'object');

function painted(items: readonly Item[], decoded: Decoded, { width, height }: Size, pixels: Pixels): Uint8Array {
  using surface = pixels.createSurface({ width, height });
  const { context } = surface;
  context.fillStyle = '#ffffff';
  context.fillRect(0, 0, width, height);
  const pictures = new Map(
    decoded.map(({ picture, view, raster }) => [picture, { view, image: surface.imageOf(raster) }]),
  );
  new CanvasPainter(context, pixels, pictures).draw(items);
  return new Uint8Array(context.getImageData(0, 0, width, height).data);
}

/** The same, with every picture and gradient in magenta. What is then still grey is flat paint. */
function dyed(items: readonly Item[], decoded: Decoded): [Item[], Decoded] {
  const dyedItems = rewrite(items, (item, inside) => {
    if (item.kind !== 'path' || typeof item.fill !== 'object') return holdsGradient(item) ? inside() : item;
    const stops = item.fill.stops.map(({ offset, color }) => ({ offset, color: `#ff00ff${color.slice(7)}` }));
    return { ...item, fill: { ...item.fill, stops } };
  });
  const dye = (raster: Raster): Raster => {
    const data = new Uint8Array(raster.data.length).fill(255);
    for (let at = 0; at < data.length; at += 4) [data[at + 1], data[at + 3]] = [0, raster.data[at + 3]!];
    return { ...raster, data };
  };
  return [dyedItems, decoded.map((each) => ({ ...each, raster: dye(each.raster) }))];
}

async function paintView(
  items: readonly Item[],
  area: Rect,
  { size, crop }: PictureView,
  pixels: Pixels,
): Promise<MarkedRaster> {
  const [across, down] = [size.width / area.width, size.height / area.height];
  const transform: Matrix = [across, 0, 0, down, -area.x * across - crop.x, -area.y * down - crop.y];
  const frame = { width: crop.width, height: crop.height, items: [{ kind: 'group', items, transform } as const] };
  const decoded = await Promise.all(
    Array.from(picturesIn(frame, placed(0, 0)), async ([picture, use]) => {
      const view = viewOf(picture, use, use.shown);
      return { picture, view, raster: await picture.decode(view) };
    }),
  );
  const data = painted(frame.items, decoded, crop, pixels);
  const varied = decoded.length > 0 || items.some(holdsGradient);
  const flat = varied ? painted(...dyed(frame.items, decoded), crop, pixels) : data;
  // Greys must print as they do outside the patch, or its edge would show.
  const blackOnly = new Uint8Array(data.length / 4);
  for (let at = 0; at < data.length; at += 4) {
    const grey = data[at];
    if (data[at + 1] === grey && data[at + 2] === grey && flat[at] === grey && flat[at + 1] === grey)
      blackOnly[at / 4] = 1;
  }
  return { width: crop.width, height: crop.height, data, blackOnly };
}

let patches = 0;

/** It is painted only when the file's pictures are written, so that few are in memory at once. */
export function patchOf(items: readonly Item[], area: Rect, dpi: number, pixels: Pixels): ImageItem {
  const id = `patch ${patches++}`;
  const picture: Picture = {
    ...pixelsOf(area, dpi),
    id,
    // It is made after pages are compared, and is like no other.
    contents: () => [id],
    nature: 'line art',
    opaque: true,
    decode: (view) => paintView(items, area, view, pixels),
  };
  return { kind: 'image', ...area, picture };
}

/** The box of whole pixels around an area, with one to spare for soft edges. */
export function onPixels({ x, y, width, height }: Rect, dpi: number): Rect {
  const pixel = INCH / dpi;
  const [left, top] = [Math.floor(x / pixel) - 1, Math.floor(y / pixel) - 1];
  const [right, bottom] = [Math.ceil((x + width) / pixel) + 1, Math.ceil((y + height) / pixel) + 1];
  return { x: left * pixel, y: top * pixel, width: (right - left) * pixel, height: (bottom - top) * pixel };
}
