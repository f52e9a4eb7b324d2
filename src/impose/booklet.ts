// Pages of a size of their own on the printer's paper: one to a side, or four to a folded sheet.
import type { Frame, Item } from '../core/display/items.ts';
import { rewrite } from '../core/display/walk.ts';
import { linePath, MM, placed, rectPath, rotation, type Path, type Rect, type Size } from '../core/geometry.ts';
import { flipAxis, printableArea, turned } from './grid.ts';
import { markItems } from './marks.ts';
import { pageWithBleed } from './page-bleed.ts';
import type { Flip, Sheet, Side } from './sheet.ts';

/** Where pages lie on a sheet. */
export interface Spread {
  readonly paper: Size;
  /** Below 1 where they are too large for it. */
  readonly scale: number;
  readonly trim: Rect;
}

const BLEED = 3 * MM;
const FOLD_TICK = 2.5 * MM;
/** Two A5 pages are a millimetre narrower than A4, and two halves of a sheet may round up. */
const AS_GOOD_AS_WHOLE = 0.999;

export function spreadOf({ width, height }: Size, across: 1 | 2, sheet: Size): Spread {
  const on = (paper: Size): Spread => {
    const fit = Math.min(paper.width / across / width, paper.height / height);
    const scale = fit > AS_GOOD_AS_WHOLE ? 1 : fit;
    const size = { width: scale * across * width, height: scale * height };
    return { paper, scale, trim: { x: (paper.width - size.width) / 2, y: (paper.height - size.height) / 2, ...size } };
  };
  const [given, other] = [on(sheet), on(turned(sheet))];
  return other.scale > given.scale ? other : given;
}

/** Side by side. They bleed on every edge but the one where they meet. */
function pageItems(pages: readonly Frame[], { paper, scale, trim }: Spread): Item[] {
  return pages.map((page, index) => {
    const share = paper.width / pages.length;
    const transform = placed(trim.x + scale * (index * page.width - BLEED), trim.y - scale * BLEED, scale);
    return {
      kind: 'group',
      items: [{ kind: 'group', items: pageWithBleed(page, BLEED).items, transform }],
      clip: rectPath({ x: index * share, y: 0, width: share, height: paper.height }),
    };
  });
}

/** A line across the sheet for each edge that has paper to lose. */
function trimmed(items: readonly Item[], { paper, trim }: Spread): Sheet {
  const { x, y, width, height } = printableArea(paper);
  const lines: Path[] = [
    ...(trim.x > x ? [trim.x, trim.x + trim.width] : []).map((at) => linePath(at, y, at, y + height)),
    ...(trim.y > y ? [trim.y, trim.y + trim.height] : []).map((at) => linePath(x, at, x + width, at)),
  ];
  if (lines.length === 0) return { ...paper, items };
  return { ...paper, items: [...items, ...markItems(lines.flat(), true)], cuts: [rectPath(trim)] };
}

/** In the middle of the sheet, where the page on its back lies too. */
export function centredSide(page: Side, spread: Spread): Side {
  return { ...page, size: spread.paper, draw: (...given) => trimmed(pageItems([page.draw(...given)], spread), spread) };
}

/** Sheets to nest and fold down the middle, the outermost first. `pages` come to a multiple of four. */
export function bookletSides(pages: readonly Side[], spread: Spread, flip: Flip, rightToLeft: boolean): Side[] {
  const { paper } = spread;
  const { y, height } = printableArea(paper);
  const middle = paper.width / 2;
  const ticks = [y, y + height - FOLD_TICK].flatMap((from) => linePath(middle, from, middle, from + FOLD_TICK));

  function draw(index: number, ...[number, foot]: Parameters<Side['draw']>): Sheet {
    const pair = [pages[pages.length - 1 - index]!, pages[index]!];
    const inside = index % 2 === 1;
    const frames = (inside === rightToLeft ? pair : pair.reverse()).map((page) =>
      page.draw(number, page === pages[index] ? foot : undefined),
    );
    // Bookmarks would come in the order of the sheets, which is not that of the text.
    const items = rewrite(pageItems(frames, spread), (item, within) =>
      item.kind === 'anchor' ? { ...item, bookmark: undefined } : item.kind === 'group' ? within() : item,
    );
    if (!inside) return { ...trimmed(items, spread), folds: [linePath(middle, 0, middle, paper.height)] };
    // The fold is marked where the staples go, in the middle of the booklet, and not on its cover.
    if (index === pages.length / 2 - 1) items.push(...markItems(ticks, false));
    const degrees = flipAxis(paper, flip) === 'horizontal' ? 180 : 0;
    return { ...paper, items: [{ kind: 'group', items, transform: rotation({ x: 0, y: 0, ...paper }, degrees) }] };
  }
  return Array.from({ length: pages.length / 2 }, (_, index) => ({
    place: index % 2 === 0 ? 'front' : 'back',
    size: paper,
    anchors: [],
    draw: (...given) => draw(index, ...given),
  }));
}
