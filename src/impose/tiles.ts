// A large page or piece, spread over several sheets.
import type { Frame, Item } from '../core/display/items.ts';
import { EPSILON, grown, linePath, MM, placed, PRINTER_MARGIN, rectPath, rotation } from '../core/geometry.ts';
import type { Path, Rect, Size } from '../core/geometry.ts';
import { printableArea, turned } from './grid.ts';
import { markItems, target } from './marks.ts';
import type { Captioner, Side, Tile, Tiling } from './sheet.ts';

export interface TilePlan extends Tiling {
  readonly paper: Size;
  /** The part of the large frame that is printed. */
  readonly region: Rect;
}

/** Neighbours both print a strip this wide. Their seam runs down its middle. */
const OVERLAP = 10 * MM;
/** Room on each sheet for its key and caption. */
const KEY_BAND = 9 * MM;
const KEY_SIZE = 8 * MM;
/** How far along a seam its marks stand. */
const MARK_PLACES = [0.15, 0.85];
const SEAM_DASH = [3, 3];

/** Where on a sheet its tile is printed. The key takes a short edge, so that a turned sheet holds as much. */
function windowOf(paper: Size): Rect {
  const area = printableArea(paper);
  return paper.width > paper.height
    ? { ...area, width: area.width - KEY_BAND }
    : { ...area, height: area.height - KEY_BAND };
}

const spanOf = (count: number, window: number): number => count * (window - OVERLAP) + OVERLAP;

/** The page whose printable area just fills these sheets. */
export function assembledSize(paper: Size, { columns, rows }: Tiling): Size {
  const { width, height } = windowOf(paper);
  return { width: spanOf(columns, width) + 2 * PRINTER_MARGIN, height: spanOf(rows, height) + 2 * PRINTER_MARGIN };
}

/** The fewest sheets that hold a region. */
export function planTiles(region: Rect, sheet: Size): TilePlan {
  const count = (length: number, window: number): number =>
    Math.max(1, Math.ceil((length - OVERLAP - EPSILON) / (window - OVERLAP)));
  const on = (paper: Size): TilePlan => {
    const { width, height } = windowOf(paper);
    return { paper, region, columns: count(region.width, width), rows: count(region.height, height) };
  };
  const [given, other] = [on(sheet), on(turned(sheet))];
  return other.columns * other.rows < given.columns * given.rows ? other : given;
}

/** The grid of sheets in small, with this one filled. It stands upright in `room`. */
function key({ columns, rows }: Tiling, paper: Size, { column, row }: Tile, room: Rect): Item[] {
  const scale = Math.min(room.height / rows / paper.height, room.width / columns / paper.width);
  const [width, height] = [paper.width * scale, paper.height * scale];
  const cell = (across: number, down: number): Path =>
    rectPath({ x: room.x + across * width, y: room.y + down * height, width, height });
  const cells = Array.from({ length: columns * rows }, (_, index) =>
    cell(index % columns, Math.floor(index / columns)),
  );
  const [x, y] = [room.x + (column + 0.5) * width, room.y + row * height];
  // A stroke, since low ink would hollow out a fill.
  const filled: Item = { kind: 'path', path: linePath(x, y, x, y + height), stroke: { color: '#000000', width } };
  return [...markItems(cells.flat(), false), filled];
}

/** The key and the caption, along the foot of an upright sheet or up the side of a turned one. */
function legend(plan: TilePlan, tile: Tile, words: (width: number) => Frame): Item[] {
  const { x, y, width, height } = printableArea(plan.paper);
  const sideways = width > height;
  const corner = {
    x: sideways ? x + width - KEY_SIZE : x,
    y: y + height - KEY_SIZE,
    width: KEY_SIZE,
    height: KEY_SIZE,
  };
  const caption = words((sideways ? height : width) - KEY_BAND);
  const transform = sideways
    ? rotation({ x: x + width - caption.height, y, ...turned(caption) }, 270)
    : placed(x + KEY_BAND, y + height - caption.height);
  return [...key(plan, plan.paper, tile, grown(corner, -MM / 4)), { kind: 'group', items: caption.items, transform }];
}

/** Marks on every seam, and a dashed line on those where this sheet is cut to lie over its neighbour. */
function seams({ columns, rows }: Tiling, { x, y, width, height }: Rect, { column, row }: Tile): Item[] {
  const inset = OVERLAP / 2;
  const [left, right] = [column > 0 ? [x + inset] : [], column < columns - 1 ? [x + width - inset] : []];
  const [top, bottom] = [row > 0 ? [y + inset] : [], row < rows - 1 ? [y + height - inset] : []];
  const targets = MARK_PLACES.flatMap((share) => [
    ...[...left, ...right].flatMap((at) => target(at, y + share * height)),
    ...[...top, ...bottom].flatMap((at) => target(x + share * width, at)),
  ]);
  const cuts = [
    ...left.flatMap((at) => linePath(at, y, at, y + height)),
    ...top.flatMap((at) => linePath(x, at, x + width, at)),
  ];
  return [...markItems(cuts, true, SEAM_DASH), ...markItems(targets, true)];
}

/** Sheets in reading order. `whole` is drawn once, and stored once. */
export function tileSides(plan: TilePlan, whole: () => Frame, caption: Captioner): Side[] {
  const { paper, region, columns, rows } = plan;
  const window = windowOf(paper);
  const left = region.x - (spanOf(columns, window.width) - region.width) / 2;
  const top = region.y - (spanOf(rows, window.height) - region.height) / 2;
  let drawing: Frame | undefined;

  function draw(tile: Tile, pageNumber: number): Frame {
    drawing ??= whole();
    const transform = placed(
      window.x - left - tile.column * (window.width - OVERLAP),
      window.y - top - tile.row * (window.height - OVERLAP),
    );
    const items: Item[] = [
      { kind: 'group', items: [{ kind: 'use', role: 'face', drawing, transform }], clip: rectPath(window) },
      ...seams(plan, window, tile),
      ...legend(plan, tile, (width) => caption({ pageNumber, folded: false, tile }, width)),
    ];
    return { width: paper.width, height: paper.height, items };
  }
  return Array.from({ length: columns * rows }, (_, index) => ({
    place: 'front',
    size: paper,
    anchors: [],
    draw: (pageNumber) => draw({ column: index % columns, row: Math.floor(index / columns) }, pageNumber),
  }));
}
