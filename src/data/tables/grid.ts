// The cells of a CSV file or of a worksheet, and which row of them is the header.
import type { Source, Span } from '../../core/diagnostics/source.ts';
import type { StyledRun } from '../located.ts';
import { roleNamed } from './usual-headers.ts';

/** Trimmed text. A row can have holes. */
export type Cells = readonly (string | undefined)[];

/** Rows are counted among those that hold anything, and columns from the sheet's first. */
export interface Grid {
  readonly source: Source;
  readonly rows: readonly Cells[];
  at(row: number, column: number): Span;
  /** Set where a cell past the header's end is more likely a piece of the cell before it. */
  readonly delimiter?: string;
  /** What only a workbook has. */
  readonly sheet?: SheetDetails;
}

export interface SheetDetails {
  runsAt(row: number, column: number): readonly StyledRun[] | undefined;
  /** How many rows a header that starts in this one takes, by its merged cells. */
  depthOf(row: number): number;
  /** The column at which the merged cell that holds this one starts. */
  startOf(row: number, column: number): number;
  isHiddenRow(row: number): boolean;
  isHiddenColumn(column: number): boolean;
  /** Whether its formulas add up the rows above it. */
  isSum(row: number): boolean;
  /** The columns that were added for pictures which lie over other cells. */
  isPictureColumn(column: number): boolean;
}

/** How far down a header is looked for. */
export const OPENING_ROWS = 30;
/** A column that fewer of the rows fill, such as one of stray notes, does not count toward the table's width. */
const LEAST_FILLED = 0.25;

export const filledIn = (cells: Cells): string[] => cells.filter((cell): cell is string => Boolean(cell));

export function columnLetters(index: number): string {
  return (index >= 26 ? columnLetters(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}

/**
 * The header is the first row that is as wide as the table, and never a later one. An earlier row is the header only
 * if it has several cells, one of them a usual header. `usual` counts its usual headers.
 */
export function findHeader(rows: readonly Cells[]): { index: number; usual: number } {
  const opening = rows.slice(0, OPENING_ROWS);
  const counts = new Map<number, number>();
  for (const cells of opening)
    cells.forEach((cell, column) => cell && counts.set(column, (counts.get(column) ?? 0) + 1));
  const columns = [...counts.keys()].filter(
    (column) => counts.get(column)! >= Math.max(2, LEAST_FILLED * opening.length),
  );
  const last = Math.max(...columns);
  const usualIn = (cells: Cells): number => filledIn(cells).filter(roleNamed).length;
  const index = opening.findIndex((cells) => {
    const { length } = filledIn(cells);
    return (cells.findLastIndex(Boolean) >= last && 2 * length > columns.length) || (length > 1 && usualIn(cells) > 0);
  });
  return { index: Math.max(0, index), usual: usualIn(opening[Math.max(0, index)] ?? []) };
}
