import { EPSILON, PRINTER_MARGIN, type Rect, type Size } from '../core/geometry.ts';
import type { Flip } from './sheet.ts';

export interface Grid {
  readonly piece: Size;
  readonly gutter: number;
  readonly columns: number;
  readonly rows: number;
  /** From the first piece's corner to the last one's. */
  readonly bounds: Rect;
}

/** The axis about which a sheet turns or folds. */
export type Axis = 'vertical' | 'horizontal';

export function printableArea({ width, height }: Size): Rect {
  return {
    x: PRINTER_MARGIN,
    y: PRINTER_MARGIN,
    width: width - 2 * PRINTER_MARGIN,
    height: height - 2 * PRINTER_MARGIN,
  };
}

export function turned({ width, height }: Size): Size {
  return { width: height, height: width };
}

export function capacity({ columns, rows }: Grid): number {
  return columns * rows;
}

/** The most pieces that fit an area, centred in it; or with `wanted`, no more rows and columns than those need. */
export function fitGrid(piece: Size, gutter: number, area: Rect, wanted = Infinity): Grid {
  const count = (room: number, length: number): number =>
    Math.max(0, Math.floor((room + gutter + EPSILON) / (length + gutter)));
  const columns = Math.min(wanted, count(area.width, piece.width));
  const rows = Math.min(Math.ceil(wanted / columns) || 0, count(area.height, piece.height));
  const width = columns * (piece.width + gutter) - gutter;
  const height = rows * (piece.height + gutter) - gutter;
  const bounds = { x: area.x + (area.width - width) / 2, y: area.y + (area.height - height) / 2, width, height };
  return { piece, gutter, columns, rows, bounds };
}

export function moved(grid: Grid, x: number, y: number): Grid {
  return { ...grid, bounds: { ...grid.bounds, x: grid.bounds.x + x, y: grid.bounds.y + y } };
}

/** The first `count` places, in reading order. */
export function slotsOf({ piece, gutter, columns, bounds }: Grid, count: number, rightToLeft: boolean): Rect[] {
  return Array.from({ length: count }, (_, index) => ({
    x: bounds.x + (rightToLeft ? columns - 1 - (index % columns) : index % columns) * (piece.width + gutter),
    y: bounds.y + Math.floor(index / columns) * (piece.height + gutter),
    width: piece.width,
    height: piece.height,
  }));
}

export function flipAxis(sheet: Size, flip: Flip): Axis {
  return (flip === 'long-edge') === sheet.height >= sheet.width ? 'vertical' : 'horizontal';
}

/** Where a slot's back lands once the sheet is turned over, or folded down its middle. */
export function backSlot(slot: Rect, sheet: Size, axis: Axis): Rect {
  return axis === 'vertical'
    ? { ...slot, x: sheet.width - slot.x - slot.width }
    : { ...slot, y: sheet.height - slot.y - slot.height };
}
