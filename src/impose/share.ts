// Later sets of pieces in the room that an earlier one leaves on its last sheet. Straight cuts part them all.
import type { PieceSet } from '../core/display/piece.ts';
import { linePath, MM, type Path, type Rect, EPSILON, boundsOf } from '../core/geometry.ts';
import { capacity, fitGrid, moved, printableArea, type Grid } from './grid.ts';
import { foldsOver, overrunOf, printsBacks, type Plan, gutterOf, CAPTION_BAND, FRONT_BLEED } from './plan.ts';
import type { SheetSettings } from './sheet.ts';

export interface Guest {
  readonly set: PieceSet;
  readonly grid: Grid;
}

export interface Sharing {
  /** The host's. */
  readonly plan: Plan;
  readonly guests: readonly Guest[];
  /** Each runs from edge to edge of what the cuts before it leave. */
  readonly partings: readonly Path[];
}

/** A free rectangle, and the cut that parts it from the pieces beside it. */
interface Room extends Rect {
  readonly cuts: readonly Path[];
}

const BETWEEN_SETS = 6 * MM;

/** What is left of a room below `used`, across its whole width; and beside `used`. The other way round if `upright`. */
function around(used: Rect, room: Rect, gap: number, upright: boolean): Room[] {
  const [x, y] = [used.x + used.width + gap, used.y + used.height + gap];
  const [right, bottom] = [room.x + room.width, room.y + room.height];
  const [cutX, cutY] = [x - gap / 2, y - gap / 2];
  const level = linePath(room.x, cutY, upright ? Math.min(right, cutX) : right, cutY);
  const plumb = linePath(cutX, room.y, cutX, upright ? bottom : Math.min(bottom, cutY));
  const [below, beside] = [
    { x: room.x, y, height: bottom - y },
    { x, y: room.y, width: right - x },
  ];
  return upright
    ? [
        { ...below, width: x - gap - room.x, cuts: cutX < right ? [plumb, level] : [level] },
        { ...beside, height: room.height, cuts: [plumb] },
      ]
    : [
        { ...beside, height: y - gap - room.y, cuts: cutY < bottom ? [level, plumb] : [plumb] },
        { ...below, width: room.width, cuts: [level] },
      ];
}

/** As many of the sets as fit whole, in their order. */
function pack(plan: Plan, rooms: Room[], sets: readonly PieceSet[], gap: number, settings: SheetSettings): Sharing {
  const guests: Guest[] = [];
  const partings = new Set<Path>();
  for (const set of sets) {
    const { length } = set.pieces;
    const fitIn = (room: Rect): Grid => fitGrid(set, gutterOf(set, settings), room, length);
    const index = rooms.findIndex((room) => capacity(fitIn(room)) >= length);
    const room = rooms[index];
    if (!room) break;
    const centred = fitIn(room);
    const placed = moved(centred, room.x - centred.bounds.x, room.y - centred.bounds.y);
    guests.push({ set, grid: placed });
    for (const cut of room.cuts) partings.add(cut);
    rooms.splice(index, 1, ...around(placed.bounds, room, gap, false));
  }
  return { plan, guests, partings: [...partings] };
}

/** The host keeps the middle of its sheets unless moving it aside makes room for more. */
export function shareSheet(plan: Plan, host: PieceSet, later: readonly PieceSet[], settings: SheetSettings): Sharing {
  const alone = { plan, guests: [], partings: [] };
  const folded = later.findIndex((set) => foldsOver(set, settings) || set.stock);
  const sets = folded < 0 ? later : later.slice(0, folded);
  if (plan.fold || plan.uncut || sets.length === 0) return alone;
  // The grounds of backs run on past their pieces, and must not meet.
  const backed = [host, ...sets].some((set) => printsBacks(set, settings));
  const gap = Math.max(BETWEEN_SETS, 2 * (backed ? overrunOf(settings) : (settings.bleed ?? 0)));
  const whole = printableArea(plan.paper);
  const band = CAPTION_BAND + (settings.bleed ?? FRONT_BLEED) + EPSILON;
  // The caption goes along the foot or up the side, and is left out only to save a sheet.
  const areas = [
    { ...whole, height: whole.height - band },
    { ...whole, x: whole.x + band, width: whole.width - band },
    whole,
  ];
  const { length } = host.pieces;
  const tight = fitGrid(host, plan.grid.gutter, whole, length);
  const rows = Math.ceil((length % capacity(plan.grid) || capacity(plan.grid)) / plan.grid.columns);

  function tries(area: Rect): Sharing[] {
    const [left, up] = [area.x - tight.bounds.x, area.y - tight.bounds.y];
    return [plan.grid, moved(tight, 0, up), moved(tight, left, up)].flatMap((grid) => {
      const used = { ...grid.bounds, height: rows * (host.height + grid.gutter) - grid.gutter };
      const spanned = boundsOf([area, used]);
      if (spanned.width + spanned.height > area.width + area.height + EPSILON) return [];
      return [false, true].map((upright) =>
        pack({ ...plan, grid }, around(used, area, gap, upright), sets, gap, settings),
      );
    });
  }
  return areas
    .flatMap(tries)
    .reduce<Sharing>((best, tried) => (tried.guests.length > best.guests.length ? tried : best), alone);
}
