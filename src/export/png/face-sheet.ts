// Faces side by side in one picture, for a virtual table to cut up.
import type { Frame, Item } from '../../core/display/items.ts';
import { INCH, rectPath, type Size } from '../../core/geometry.ts';

export interface Grid {
  readonly columns: number;
  readonly rows: number;
}

export interface FaceSheet {
  readonly frame: Frame;
  readonly dpi: number;
}

export const LARGEST_GRID: Grid = { columns: 10, rows: 7 };
/** In pixels: the largest texture that every graphics card takes. */
export const LONGEST_SIDE = 4096;

/** The grid for so many cells whose longer side is shortest. */
export function gridFor(count: number, { width, height }: Size, most = LARGEST_GRID, fewest = 1): Grid {
  const longest = ({ columns, rows }: Grid): number => Math.max(columns * width, rows * height);
  return Array.from({ length: most.columns - fewest + 1 }, (_, index) => ({
    columns: fewest + index,
    rows: Math.max(fewest, Math.ceil(count / (fewest + index))),
  }))
    .filter(({ rows }) => rows <= most.rows)
    .reduce((best, grid) => (longest(grid) < longest(best) ? grid : best));
}

/**
 * Cells go row by row, and may be empty. Each is a whole number of pixels, so that none shows a sliver of the next.
 * The resolution is less than `wanted` where the sheet would be too large.
 */
export function faceSheet(cells: readonly (Frame | undefined)[], { columns, rows }: Grid, wanted: number): FaceSheet {
  const { width, height } = cells.find(Boolean)!;
  const dpi = Math.min(wanted, (LONGEST_SIDE * INCH) / Math.max(columns * width, rows * height));
  const whole = (length: number): number => (Math.max(1, Math.floor((length * dpi) / INCH + 1e-6)) * INCH) / dpi;
  const [across, down] = [whole(width), whole(height)];
  const clip = rectPath({ x: 0, y: 0, width, height });
  const items = cells.flatMap((cell, index): Item | [] => {
    const [x, y] = [(index % columns) * across, Math.floor(index / columns) * down];
    return cell
      ? { kind: 'group', items: cell.items, transform: [across / width, 0, 0, down / height, x, y], clip }
      : [];
  });
  return { dpi, frame: { width: columns * across, height: rows * down, items } };
}

export function inBatches<Each>(all: readonly Each[], size: number): Each[][] {
  return Array.from({ length: Math.ceil(all.length / size) }, (_, at) => all.slice(at * size, (at + 1) * size));
}
