// A page as layers of SVG. A browser takes long over thousands of glyphs, so an edit should replace few of them.
import type { Frame, Item } from '../core/display/items.ts';
import { holding } from '../core/display/walk.ts';
import type { Host } from '../core/host.ts';
import { pictureEmbedder } from '../export/svg/picture.ts';
import { writeSvg } from '../export/svg/write-svg.ts';
import { fingerprint } from './fingerprint.ts';
import type { Layer } from './protocol.ts';

/** Text in one band of this height, in points, shares a layer. */
const BAND = 72;

/** Twice what a screen shows at true size. */
const PICTURE_DPI = 200;

/** They outlive a build, so that an edit prepares no picture again. */
const embedders = new WeakMap<Host['pixels'], ReturnType<typeof pictureEmbedder>>();

const isPiece = holding((item) => item.kind === 'group' && item.role?.type === 'piece');

/** The items in their order, cut around each piece and wherever text enters another band. */
function runsOf(items: readonly Item[]): Item[][] {
  const runs: Item[][] = [];
  let last: unknown;
  for (const item of items) {
    const place = isPiece(item)
      ? item
      : item.kind === 'text'
        ? Math.floor(item.y / BAND)
        : typeof last === 'number'
          ? last
          : -1;
    if (place !== last) runs.push([]);
    runs.at(-1)!.push(item);
    last = place;
  }
  return runs;
}

export function layersOf({ width, height, items }: Frame, held: ReadonlySet<string>, host: Host): Promise<Layer[]> {
  const embed = embedders.getOrInsertComputed(host.pixels, (pixels) => pictureEmbedder(PICTURE_DPI, pixels));
  const layers = runsOf(items).map(async (run): Promise<Layer> => {
    const id = host.digest(`${width} ${height} ${fingerprint(run, host)}`);
    if (held.has(id)) return { id };
    const frame = { width, height, items: run };
    return {
      id,
      svg: writeSvg(frame, { idPrefix: id.slice(0, 8), pixels: { width, height }, pictures: await embed(frame) }),
    };
  });
  return Promise.all(layers);
}
