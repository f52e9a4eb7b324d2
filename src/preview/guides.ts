// The lines of the trim, bleed and safe-zone overlays.
import { pathData } from '../export/svg/markup.ts';
import { grown, PRINTER_MARGIN, rectPath, SAFE_ZONE, type Path, type Segment } from '../core/geometry.ts';
import type { PieceSet } from '../core/display/piece.ts';
import { outlineOf } from '../impose/faces.ts';
import { boundsOn } from '../core/matrix.ts';
import type { Sheet } from '../impose/sheet.ts';
import { isBack, placedItems } from './placed-items.ts';
import type { Guides } from './protocol.ts';

/** An outline stretched about its centre, until its bounds lie so much further out. */
function offset(outline: Path, by: number): Path {
  const points = outline.flatMap(([, ...values]) => values);
  const [moveX, moveY] = [0, 1].map((axis) => {
    const values = points.filter((_, index) => index % 2 === axis);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return (value: number) => value + (by * (2 * value - least - most)) / (most - least);
  });
  return outline.map(
    ([command, ...values]) =>
      [command, ...values.map((value, index) => (index % 2 ? moveY : moveX)!(value))] as unknown as Segment,
  );
}

function backOutlines({ items }: Sheet, shape: PieceSet['shape']): Path[] {
  return placedItems(items)
    .flatMap(([item, matrix]) =>
      isBack(item) ? [outlineOf(shape, boundsOn(matrix, rectPath({ ...item.drawing, x: 0, y: 0 })))] : [],
    )
    .toArray();
}

/** `shape` is that of the pieces on the sheet. On a page that is not cut, the safe zone is what a printer can reach. */
export function guidesOf(sheet: Sheet, shape: PieceSet['shape'] | undefined): Guides {
  const cuts = sheet.cuts ?? (shape ? backOutlines(sheet, shape) : []);
  const around = (by: number): string => pathData(cuts.flatMap((cut) => offset(cut, by)));
  const printable = rectPath(grown({ ...sheet, x: 0, y: 0 }, -PRINTER_MARGIN));
  return { trim: around(0), bleed: around(SAFE_ZONE), safe: around(-SAFE_ZONE) || pathData(printable) };
}
