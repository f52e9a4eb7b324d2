// A set of pieces as sheets, with backs, folds and marks.
import type { Frame, Item } from '../core/display/items.ts';
import type { Piece, PieceSet } from '../core/display/piece.ts';
import { grown, linePath, MM, rotation, type Path, type Rect, type Size, boundsOf } from '../core/geometry.ts';
import { blankFace, isGrounded, outlineOf, placeFaces } from './faces.ts';
import { backSlot, capacity, flipAxis, printableArea, slotsOf, type Axis, type Grid } from './grid.ts';
import { cornerCrosses, FOLD_STROKE, markItems, outerTicks } from './marks.ts';
import { overrunOf, printsBacks, type Plan } from './plan.ts';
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

/** The outer bleed of fronts that share their cuts. */
const FRONT_BLEED = 1.5 * MM;
const CAPTION_BAND = 3.2 * MM;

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

/** The first cut of a shared sheet, since any other would run through a piece; and the room that keeps ticks from pointing across it. */
function partingOf(host: Rect, guest: Rect, free: Rect): { line: Path; room: Rect } {
  const [right, bottom] = [host.x + host.width, host.y + host.height];
  const [x, y] = [(right + guest.x) / 2, (bottom + guest.y) / 2];
  return guest.x > right
    ? { line: linePath(x, free.y, x, free.y + free.height), room: { ...free, width: right - free.x } }
    : { line: linePath(free.x, y, free.x + free.width, y), room: { ...free, height: bottom - free.y } };
}

/** A guest lies beside the host's whole grid, or below the rows that it fills. */
function hostBounds({ grid: { bounds }, slots }: Batch, guest: Batch): Rect {
  const { x, y } = guest.grid.bounds;
  return x > bounds.x + bounds.width || y > bounds.y + bounds.height
    ? bounds
    : { ...boundsOf(slots), x: bounds.x, width: bounds.width };
}

function frontSheet(
  batches: readonly Batch[],
  plan: Plan,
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

  const fronts = batches.map(({ grid }) => grown(grid.bounds, bleed));
  const inked = fold
    ? [...fronts, grown(backSlot(batches[0]!.grid.bounds, paper, fold), overrunOf(sheetSettings))]
    : fronts;
  const small = placeCaption(boundsOf(inked), paper, (width) =>
    caption({ pageNumber, folded: Boolean(fold), shared: batches.length > 1 }, width),
  );
  // On a folded sheet the marks keep to the fronts' half, so that none lands on a back.
  const free =
    fold === 'vertical'
      ? { ...small.free, width: paper.width / 2 - small.free.x }
      : fold
        ? { ...small.free, height: paper.height / 2 - small.free.y }
        : small.free;
  for (const { set, slots } of batches) {
    if (set.shape !== 'rect')
      items.push(
        ...markItems(
          slots.flatMap((slot) => outlineOf(set.shape, slot)),
          grounded,
        ),
      );
    else items.push(...markItems(cornerCrosses(slots, printableArea(paper)), grounded));
  }
  const [host, guest] = batches;
  const parting = guest && partingOf(hostBounds(host!, guest), guest.grid.bounds, free);
  if (parting) items.push(...markItems(parting.line, false));
  if (host!.set.shape === 'rect')
    items.push(...markItems(outerTicks(host!.slots, bleed, parting?.room ?? free), false));
  const folds = fold ? [foldLine(paper, fold, small.free)] : [];
  if (fold)
    items.push(...backItems(host!, paper, fold, overrunOf(sheetSettings) - MM / 4), {
      kind: 'path',
      path: folds[0]!,
      stroke: FOLD_STROKE,
    });
  const cuts = batches.flatMap(({ set, slots }) =>
    slots
      .flatMap((slot) => (fold ? [slot, backSlot(slot, paper, fold)] : [slot]))
      .map((slot) => outlineOf(set.shape, slot)),
  );
  return { ...paper, items: [...items, ...small.items], cuts, folds };
}

/** `guest` is a second set that shares the last sheet. */
export function imposePieces(
  set: PieceSet,
  plan: Plan,
  imposing: ImposeOptions,
  guest?: { set: PieceSet; grid: Grid },
): Side[] {
  const { sheetSettings, rightToLeft } = imposing;
  const { paper, grid } = plan;
  const batchOf = (from: PieceSet, on: Grid, start: number): Batch => {
    const pieces = from.pieces.slice(start, start + capacity(on));
    return { set: from, grid: on, pieces, slots: slotsOf(on, pieces.length, rightToLeft) };
  };
  const sides: Side[] = [];
  for (let start = 0; start < set.pieces.length; start += capacity(grid)) {
    const batch = batchOf(set, grid, start);
    const last = start + capacity(grid) >= set.pieces.length;
    const batches = guest && last ? [batch, batchOf(guest.set, guest.grid, 0)] : [batch];
    sides.push({
      place: 'front',
      size: paper,
      anchors: [],
      draw: (pageNumber) => frontSheet(batches, plan, imposing, pageNumber),
    });
    if (!isTwoSided(sheetSettings.sides) || !printsBacks(set, sheetSettings)) continue;
    const axis = flipAxis(paper, sheetSettings.sides);
    const bleed = overrunOf(sheetSettings) + (plan.uncut ? marginOf(plan) : 0);
    sides.push({
      place: 'back',
      size: paper,
      anchors: [],
      draw: () => ({ ...paper, items: backItems(batch, paper, axis, bleed) }),
    });
  }
  return sides;
}
