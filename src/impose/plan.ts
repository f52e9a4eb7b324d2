// Which way round the paper goes, and where pieces sit on it.
import type { PieceSet } from '../core/display/piece.ts';
import { MM, type Size } from '../core/geometry.ts';
import { capacity, fitGrid, moved, printableArea, turned, type Axis, type Grid } from './grid.ts';
import { isTwoSided, type SheetSettings } from './sheet.ts';

export interface Plan {
  readonly paper: Size;
  readonly grid: Grid;
  /** Set where backs lie beside their fronts, across a fold down the middle of the sheet. */
  readonly fold?: Axis;
  /** Set where the paper is the piece, as with index cards. */
  readonly uncut?: boolean;
}

/** The outer bleed of fronts that share their cuts. */
export const FRONT_BLEED = 1.5 * MM;
export const CAPTION_BAND = 3.2 * MM;
/** Backs land up to this far off, so their ground runs on by as much. */
const BACK_OVERRUN = 4 * MM;
/** Round and hexagonal pieces cannot share cuts. */
const SHAPE_GUTTER = 2 * MM;
const SAME_SIZE = 1.5 * MM;

const backed = new WeakMap<PieceSet['pieces'], boolean>();

/** It is asked for each sheet, so a large deck is looked through only once. */
export function hasBacks({ pieces }: PieceSet): boolean {
  return backed.getOrInsertComputed(pieces, () => pieces.some(({ back }) => back));
}

export function foldsOver(set: PieceSet, { sides }: SheetSettings): boolean {
  return hasBacks(set) && (sides === 'fold' || (sides === 'single' && set.secret));
}

export function printsBacks(set: PieceSet, sheetSettings: SheetSettings): boolean {
  return foldsOver(set, sheetSettings) || (hasBacks(set) && isTwoSided(sheetSettings.sides));
}

/** The paper, turned if need be, where a piece is as large as it. */
export function paperAsPiece(piece: Size, paper: Size): Size | undefined {
  return [paper, turned(paper)].find(
    ({ width, height }) => Math.abs(width - piece.width) + Math.abs(height - piece.height) < SAME_SIZE,
  );
}

export function gutterOf(set: PieceSet, { bleed, gap }: SheetSettings): number {
  if (gap !== undefined) return gap + 2 * (bleed ?? 0);
  return bleed === undefined ? (set.shape === 'rect' ? 0 : SHAPE_GUTTER) : 2 * bleed;
}

/** How far a back's ground runs past the grid. A fold lies as far from it. */
export function overrunOf({ bleed = 0 }: SheetSettings): number {
  return Math.max(BACK_OVERRUN, bleed);
}

function foldedPlan(set: PieceSet, sheetSettings: SheetSettings, paper: Size, fold: Axis): Plan {
  const area = printableArea(paper);
  const half =
    fold === 'vertical'
      ? { ...area, width: area.width / 2 - overrunOf(sheetSettings) }
      : { ...area, height: area.height / 2 - overrunOf(sheetSettings) };
  const grid = fitGrid(set, gutterOf(set, sheetSettings), half);
  // Close to the fold, where a slanted crease shifts the backs least.
  const [x, y] = fold === 'vertical' ? [grid.bounds.x - half.x, 0] : [0, grid.bounds.y - half.y];
  return { paper, grid: moved(grid, x, y), fold };
}

/** The arrangement that needs the fewest sheets, if a piece fits. The paper stays as given unless turning it saves one. */
export function planSheets(set: PieceSet, sheetSettings: SheetSettings): Plan | undefined {
  const folded = foldsOver(set, sheetSettings);
  const whole = set.stock && paperAsPiece(set.stock, sheetSettings.paper);
  if (whole && !folded) return { paper: whole, grid: fitGrid(set, 0, { x: 0, y: 0, ...whole }, 1), uncut: true };
  const plans = [sheetSettings.paper, turned(sheetSettings.paper)].flatMap((paper): Plan[] =>
    folded
      ? [foldedPlan(set, sheetSettings, paper, 'vertical'), foldedPlan(set, sheetSettings, paper, 'horizontal')]
      : [{ paper, grid: fitGrid(set, gutterOf(set, sheetSettings), printableArea(paper)) }],
  );
  const sheets = ({ grid }: Plan): number => Math.ceil(set.pieces.length / capacity(grid));
  const best = plans.reduce((least, plan) => (sheets(plan) < sheets(least) ? plan : least));
  return capacity(best.grid) > 0 ? best : undefined;
}
