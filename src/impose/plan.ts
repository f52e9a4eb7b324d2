// Which way round the paper goes, and where pieces sit on it.
import { UsageError } from '../diagnostics/report.ts';
import { MM, type Rect, type Size } from '../frame/geometry.ts';
import type { PieceSet } from '../frame/piece.ts';
import { capacity, fitGrid, moved, printableArea, turned, type Axis, type Grid } from './grid.ts';
import { isTwoSided, type Press } from './sheet.ts';

export interface Plan {
  readonly paper: Size;
  readonly grid: Grid;
  /** Set where backs lie beside their fronts, across a fold down the middle of the sheet. */
  readonly fold?: Axis;
  /** Set where the paper is the piece, as with index cards. */
  readonly uncut?: boolean;
}

/** Backs land up to this far off, so their ground runs on by as much. */
export const BACK_OVERRUN = 4 * MM;
/** Round and hexagonal pieces cannot share cuts. */
const SHAPE_GUTTER = 2 * MM;
const BETWEEN_SETS = 6 * MM;
const SAME_SIZE = 1.5 * MM;

export function hasBacks({ pieces }: PieceSet): boolean {
  return pieces.some(({ back }) => back);
}

export function foldsOver(set: PieceSet, { sides }: Press): boolean {
  return hasBacks(set) && (sides === 'fold' || (sides === 'single' && set.secret));
}

export function printsBacks(set: PieceSet, press: Press): boolean {
  return foldsOver(set, press) || (hasBacks(set) && isTwoSided(press.sides));
}

/** The paper, turned if need be, where a piece is as large as it. */
export function paperAsPiece(piece: Size, paper: Size): Size | undefined {
  return [paper, turned(paper)].find(
    ({ width, height }) => Math.abs(width - piece.width) + Math.abs(height - piece.height) < SAME_SIZE,
  );
}

function gutterOf(set: PieceSet, press: Press): number {
  const gutter = press.bleed === undefined ? (set.shape === 'rect' ? 0 : SHAPE_GUTTER) : 2 * press.bleed;
  // A secret back must look the same behind every piece, so the pitch stays a whole number of the pattern's periods.
  const tile = set.secret ? set.pieces[0]?.back?.pattern?.tile : undefined;
  if (!tile || gutter === 0) return gutter;
  const period = set.width / Math.ceil(set.width / tile.width - 1e-6);
  return Math.ceil(gutter / period - 1e-6) * period;
}

function foldedPlan(set: PieceSet, gutter: number, paper: Size, fold: Axis): Plan {
  const area = printableArea(paper);
  const half =
    fold === 'vertical'
      ? { ...area, width: area.width / 2 - BACK_OVERRUN }
      : { ...area, height: area.height / 2 - BACK_OVERRUN };
  const grid = fitGrid(set, gutter, half);
  // Close to the fold, where a slanted crease shifts the backs least.
  const [x, y] = fold === 'vertical' ? [grid.bounds.x - half.x, 0] : [0, grid.bounds.y - half.y];
  return { paper, grid: moved(grid, x, y), fold };
}

/** The arrangement that needs the fewest sheets. The paper stays as given unless turning it saves one. */
export function planSheets(set: PieceSet, press: Press): Plan {
  const whole = set.stock && paperAsPiece(set.stock, press.paper);
  if (whole) return { paper: whole, grid: fitGrid(set, 0, { x: 0, y: 0, ...whole }, 1), uncut: true };
  const gutter = gutterOf(set, press);
  const plans = [press.paper, turned(press.paper)].flatMap((paper): Plan[] =>
    foldsOver(set, press)
      ? [foldedPlan(set, gutter, paper, 'vertical'), foldedPlan(set, gutter, paper, 'horizontal')]
      : [{ paper, grid: fitGrid(set, gutter, printableArea(paper)) }],
  );
  const sheets = ({ grid }: Plan): number => Math.ceil(set.pieces.length / capacity(grid));
  const best = plans.reduce((least, plan) => (sheets(plan) < sheets(least) ? plan : least));
  if (capacity(best.grid) > 0) return best;
  const size = `${(set.width / MM).toFixed(1)} x ${(set.height / MM).toFixed(1)} mm`;
  const how = foldsOver(set, press) ? ' beside its back' : '';
  throw new UsageError(`a piece of ${size}${how} does not fit inside this paper's margins`, 'choose a larger --paper');
}

/** Grids for a set and for a smaller one in the strip that it leaves, below or beside it, if that holds all of them. */
export function shareSheet(plan: Plan, guest: PieceSet, press: Press): [host: Plan, guest: Grid] | undefined {
  if (plan.fold || plan.uncut) return undefined;
  const area = printableArea(plan.paper);
  const { bounds } = plan.grid;
  const strips: Rect[] = [
    { ...area, height: area.height - bounds.height - BETWEEN_SETS },
    { ...area, width: area.width - bounds.width - BETWEEN_SETS },
  ];
  for (const [index, strip] of strips.entries()) {
    const grid = fitGrid(guest, gutterOf(guest, press), strip, guest.pieces.length);
    if (capacity(grid) < guest.pieces.length) continue;
    const below = index === 0;
    const shift = -((below ? grid.bounds.height : grid.bounds.width) + BETWEEN_SETS) / 2;
    const host = moved(plan.grid, below ? 0 : shift, below ? shift : 0);
    const { x, y, width, height } = host.bounds;
    const placed = below
      ? moved(grid, 0, y + height + BETWEEN_SETS - grid.bounds.y)
      : moved(grid, x + width + BETWEEN_SETS - grid.bounds.x, 0);
    return [{ ...plan, grid: host }, placed];
  }
  return undefined;
}
