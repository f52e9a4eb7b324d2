// Text that a print shop's blade could reach.
import { lineBox, inkBoxes, textOfLine } from '../art/glyph-ink.ts';
import type { Frame, Item, RegionItem } from '../core/display/items.ts';
import { type Shape, clearanceOf } from '../core/display/piece.ts';
import { walk, isArt, childrenOf, transformOf, holdsText } from '../core/display/walk.ts';
import { grown, MM, placed, SAFE_ZONE, type Matrix, type Rect } from '../core/geometry.ts';
import { boundsOfPoints, type Point, multiply, cornersOf } from '../core/matrix.ts';

export interface SafeZoneViolation {
  readonly text: string;
  /** How far it lies from the edge. */
  readonly clearance: number;
  readonly bounds: Rect;
  /** Known where the frame was laid out for inspection. */
  readonly region: RegionItem | undefined;
}

/** Less than any shop can cut to. */
const TOLERANCE = 0.1 * MM;

/** The text of a face or a page that is nearer to its edge than the safe zone. */
export function safeZoneViolations(
  frame: Frame,
  shape: Shape,
  bleed: number,
  safeZone = SAFE_ZONE,
): SafeZoneViolation[] {
  const trim = grown({ x: 0, y: 0, width: frame.width, height: frame.height }, -bleed);
  const found: SafeZoneViolation[] = [];
  const least = (corners: readonly Point[]): number =>
    corners.reduce((nearest, corner) => Math.min(nearest, clearanceOf(corner, shape, trim)), Infinity);
  // An element's region comes just before what it draws.
  let region: RegionItem | undefined;
  function visit(items: readonly Item[], outer: Matrix, inArt: boolean): void {
    walk(
      items,
      (item, toPage) => {
        if (item.kind === 'region' && !inArt) region = item;
        if (item.kind === 'text' && least(cornersOf(lineBox(item, 1), toPage)) < safeZone) {
          const corners = inkBoxes(item).flatMap((box) => cornersOf(box, toPage));
          const clearance = least(corners);
          if (clearance < safeZone - TOLERANCE)
            found.push({
              text: textOfLine(item),
              clearance,
              bounds: boundsOfPoints(corners),
              region,
            });
        }
        if (!isArt(item)) return item.kind !== 'group' || item.role?.type !== 'ground';
        if (holdsText(item)) visit(childrenOf(item), multiply(toPage, transformOf(item)), true);
        return false;
      },
      outer,
    );
  }
  visit(frame.items, placed(0, 0), false);
  return found;
}
