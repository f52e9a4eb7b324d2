// A set of pieces as sheets, with backs, folds and marks.
import type { Frame, Item } from '../core/display/items.ts';
import type { Piece, PieceSet } from '../core/display/piece.ts';
import {
  grown,
  linePath,
  MM,
  rotation,
  type Matrix,
  type Path,
  type Rect,
  type Size,
  boundsOf,
} from '../core/geometry.ts';
import { transformed } from '../core/matrix.ts';
import { blankFace, dieLines, isGrounded, placeFaces } from './faces.ts';
import { backSlot, capacity, flipAxis, printableArea, slotsOf, type Axis, type Grid } from './grid.ts';
import { cornerCrosses, creaseItems, FOLD_STROKE, markItems, outerTicks } from './marks.ts';
import { overrunOf, printsBacks, type Plan, CAPTION_BAND, FRONT_BLEED } from './plan.ts';
import type { Sharing } from './share.ts';
import { isTwoSided, type Captioner, type SheetSettings, type Sheet, type Side } from './sheet.ts';

export interface ImposeOptions {
  readonly sheetSettings: SheetSettings;
  readonly rightToLeft: boolean;
  readonly caption: Captioner;
}

/** Pieces of one set on one sheet. */
interface Batch {
  readonly set: PieceSet;
  readonly grid: Grid;
  readonly pieces: readonly Piece[];
  readonly slots: readonly Rect[];
}

/** From a lone piece to the farther edge of its paper. */
const marginOf = ({ grid: { bounds } }: Plan): number => Math.max(bounds.x, bounds.y);

function backItems({ set, grid, pieces, slots }: Batch, paper: Size, axis: Axis, bleed: number): Item[] {
  // A piece without a back still keeps its neighbours' grounds off its place.
  const blank = blankFace(set);
  const placed = pieces.map(({ back = blank }, index) => ({ face: back, slot: backSlot(slots[index]!, paper, axis) }));
  // Turned about a horizontal axis, a back must stand on its head to be upright behind its front.
  return placeFaces(placed, {
    shape: set.shape,
    gutter: grid.gutter,
    bleed,
    upsideDown: axis === 'horizontal',
    backs: true,
    secret: set.secret,
  });
}

/** The caption along the foot of the sheet or, failing that, up its side; and the area that this leaves for marks. */
function placeCaption(inked: Rect, paper: Size, caption: (width: number) => Frame): { items: Item[]; free: Rect } {
  const area = printableArea(paper);
  const below = area.y + area.height - inked.y - inked.height >= CAPTION_BAND;
  if (!below && inked.x - area.x < CAPTION_BAND) return { items: [], free: area };
  const band = below
    ? { ...area, y: area.y + area.height - CAPTION_BAND, height: CAPTION_BAND }
    : { ...area, width: CAPTION_BAND };
  const { items } = caption(below ? area.width : area.height);
  const free = below
    ? { ...area, height: area.height - CAPTION_BAND }
    : { ...area, x: area.x + CAPTION_BAND, width: area.width - CAPTION_BAND };
  return { items: [{ kind: 'group', items, transform: rotation(band, below ? 0 : 270) }], free };
}

function foldLine(paper: Size, axis: Axis, { x, y, width, height }: Rect): Path {
  return axis === 'vertical'
    ? linePath(paper.width / 2, y, paper.width / 2, y + height)
    : linePath(x, paper.height / 2, x + width, paper.height / 2);
}

function frontSheet(
  batches: readonly Batch[],
  { plan, partings }: Pick<Sharing, 'plan' | 'partings'>,
  { sheetSettings, caption }: ImposeOptions,
  pageNumber: number,
): Sheet {
  const { paper, fold, uncut } = plan;
  const grounded = batches.some(({ pieces }) => pieces.some(({ front }) => isGrounded(front)));
  const bleed = uncut ? marginOf(plan) : grounded ? (sheetSettings.bleed ?? (sheetSettings.gap ? 0 : FRONT_BLEED)) : 0;
  const items = batches.flatMap(({ set, grid, pieces, slots }) => {
    const placed = pieces.map(({ front }, index) => ({ face: front, slot: slots[index]! }));
    const { shape, secret } = set;
    return placeFaces(placed, { shape, gutter: grid.gutter, bleed, upsideDown: false, backs: false, secret });
  });
  if (uncut) return { ...paper, items };

  const dies = batches.map(({ set, pieces, slots }) =>
    pieces.map(({ front }, index) => dieLines(set, front, slots[index]!)),
  );
  const folds = dies.flat().flatMap((die) => die.folds);
  const fronts = batches.map(({ grid, slots }) => grown(batches.length > 1 ? boundsOf(slots) : grid.bounds, bleed));
  const inked = fold
    ? [...fronts, grown(backSlot(batches[0]!.grid.bounds, paper, fold), overrunOf(sheetSettings))]
    : fronts;
  const small = placeCaption(boundsOf(inked), paper, (width) =>
    caption({ pageNumber, folded: Boolean(fold), shared: batches.length > 1, creased: folds.length > 0 }, width),
  );
  // On a folded sheet the marks keep to the fronts' half, so that none lands on a back.
  const free =
    fold === 'vertical'
      ? { ...small.free, width: paper.width / 2 - small.free.x }
      : fold
        ? { ...small.free, height: paper.height / 2 - small.free.y }
        : small.free;
  for (const [index, { set, slots }] of batches.entries()) {
    // Crosses would not say which of a folded piece's lines are its edges.
    const marks =
      set.shape === 'rect' && dies[index]!.every((die) => die.folds.length === 0)
        ? cornerCrosses(slots, printableArea(paper))
        : dies[index]!.flatMap(({ cuts }) => cuts.flat());
    items.push(...markItems(marks, grounded));
  }
  const host = batches[0]!;
  items.push(...creaseItems(folds, grounded));
  // On a shared sheet, a tick could point through the pieces of another size.
  if (partings.length > 0) items.push(...markItems(partings.flat(), false));
  else if (host.set.shape === 'rect') items.push(...markItems(outerTicks(host.slots, bleed, free), false));
  const cuts = dies.flat().flatMap((die) => die.cuts);
  if (!fold) return { ...paper, items: [...items, ...small.items], cuts, folds };

  const middle = foldLine(paper, fold, small.free);
  items.push(...backItems(host, paper, fold, overrunOf(sheetSettings) - MM / 4), {
    kind: 'path',
    path: middle,
    stroke: FOLD_STROKE,
  });
  const mirror: Matrix = fold === 'vertical' ? [-1, 0, 0, 1, paper.width, 0] : [1, 0, 0, -1, 0, paper.height];
  const both = cuts.flatMap((cut) => [cut, transformed(cut, mirror)]);
  return { ...paper, items: [...items, ...small.items], cuts: both, folds: [middle, ...folds] };
}

/** The guests share the last sheet. */
export function imposePieces(set: PieceSet, sharing: Sharing, imposing: ImposeOptions): Side[] {
  const { sheetSettings, rightToLeft } = imposing;
  const { plan, guests } = sharing;
  const { paper, grid } = plan;
  const batchOf = (from: PieceSet, on: Grid, start: number): Batch => {
    const pieces = from.pieces.slice(start, start + capacity(on));
    return { set: from, grid: on, pieces, slots: slotsOf(on, pieces.length, rightToLeft) };
  };
  const sides: Side[] = [];
  for (let start = 0; start < set.pieces.length; start += capacity(grid)) {
    const last = start + capacity(grid) >= set.pieces.length;
    const batches = [
      batchOf(set, grid, start),
      ...(last ? guests : []).map((guest) => batchOf(guest.set, guest.grid, 0)),
    ];
    sides.push({
      place: 'front',
      size: paper,
      anchors: [],
      draw: (pageNumber) => frontSheet(batches, last ? sharing : { plan, partings: [] }, imposing, pageNumber),
    });
    const backed = batches.filter((batch) => printsBacks(batch.set, sheetSettings));
    if (!isTwoSided(sheetSettings.sides) || backed.length === 0) continue;
    const axis = flipAxis(paper, sheetSettings.sides);
    const bleed = overrunOf(sheetSettings) + (plan.uncut ? marginOf(plan) : 0);
    sides.push({
      place: 'back',
      size: paper,
      anchors: [],
      draw: () => ({ ...paper, items: backed.flatMap((batch) => backItems(batch, paper, axis, bleed)) }),
    });
  }
  return sides;
}
