// The lines of the trim, bleed and safe-zone overlays.
import { outlineOf, type Shape } from '../core/display/piece.ts';
import { walk } from '../core/display/walk.ts';
import { grown, PRINTER_MARGIN, rectPath, SAFE_ZONE, type Path, placed } from '../core/geometry.ts';
import { boundsOn, transformed, multiply } from '../core/matrix.ts';
import { pathData } from '../export/svg/markup.ts';
import type { Sheet } from '../impose/sheet.ts';
import type { Guides } from './protocol.ts';

/** An outline stretched about its centre, until its bounds lie so much further out. */
function offset(outline: Path, by: number): Path {
  const { x, y, width, height } = boundsOn(placed(0, 0), outline);
  const [across, down] = [1 + (2 * by) / width, 1 + (2 * by) / height];
  return transformed(outline, [across, 0, 0, down, x - by - across * x, y - by - down * y]);
}

function backOutlines({ items }: Sheet, shape: Shape): Path[] {
  const outlines: Path[] = [];
  walk(items, (item, toPage) => {
    if (item.kind === 'use' && item.role === 'face')
      outlines.push(
        outlineOf(shape, boundsOn(multiply(toPage, item.transform), rectPath({ ...item.drawing, x: 0, y: 0 }))),
      );
    return item.kind === 'group';
  });
  return outlines;
}

/** `shape` is that of the pieces on the sheet. On a page that is not cut, the safe zone is what a printer can reach. */
export function guidesOf(sheet: Sheet, shape: Shape | undefined): Guides {
  // A slit has no inside.
  const cuts = sheet.cuts?.filter((cut) => cut.length > 2) ?? (shape ? backOutlines(sheet, shape) : []);
  const around = (by: number): string => pathData(cuts.flatMap((cut) => offset(cut, by)));
  const printable = rectPath(grown({ ...sheet, x: 0, y: 0 }, -PRINTER_MARGIN));
  return { trim: around(0), bleed: around(SAFE_ZONE), safe: around(-SAFE_ZONE) || pathData(printable) };
}
