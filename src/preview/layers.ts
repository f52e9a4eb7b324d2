import type { Frame, Item } from '../core/display/items.ts';
import { holding } from '../core/display/walk.ts';
// A page as layers of SVG. A browser takes long over thousands of glyphs, so an edit should replace few of them.
import type { Host } from '../core/host.ts';
import { writeSvg } from '../export/svg/write-svg.ts';
import { fingerprint } from './fingerprint.ts';
import type { Layer } from './protocol.ts';

/** Text in one band of this height, in points, shares a layer. */
const BAND = 72;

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

export function layersOf({ width, height, items }: Frame, held: ReadonlySet<string>, host: Host): Layer[] {
  return runsOf(items).map((run) => {
    const id = host.digest(`${width} ${height} ${fingerprint(run, host)}`);
    if (held.has(id)) return { id };
    return {
      id,
      svg: writeSvg({ width, height, items: run }, { idPrefix: id.slice(0, 8), pixels: { width, height } }),
    };
  });
}
