import { parsePath } from '../art/path-data.ts';
import type { Frame, Item, RegionItem, TextItem, Typeface } from '../core/display/items.ts';
import type { PieceSet } from '../core/display/piece.ts';
// Text that a print shop's blade could reach.
import { holding, walk, isArt, childrenOf, transformOf } from '../core/display/walk.ts';
import { grown, MM, placed, SAFE_ZONE, type Matrix, type Rect, rectPath } from '../core/geometry.ts';
import { apply, boundsOfPoints, pointsOf, type Point, multiply } from '../core/matrix.ts';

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

const glyphBounds = new WeakMap<Typeface, Map<number, Rect | undefined>>();
const holdsText = holding(({ kind }) => kind === 'text');

/** In font units, y up. Fonts put a point of the outline on each extreme. */
function boundsOfGlyph(face: Typeface, glyph: number): Rect | undefined {
  return glyphBounds
    .getOrInsertComputed(face, () => new Map())
    .getOrInsertComputed(glyph, () => {
      const points = pointsOf(parsePath(face.outlineOf(glyph)));
      return points.length > 0 ? boundsOfPoints(points) : undefined;
    });
}

/** The corners of each glyph's ink. */
function inkCorners({ x, y, size, words }: TextItem, transform: Matrix): Point[] {
  const { face } = words[0]!;
  const scale = size / face.unitsPerEm;
  const toFrame = multiply(transform, [scale, 0, 0, -scale, x, y]);
  const corners: Point[] = [];
  let pen = 0;
  for (const { id, advance, dx, dy, blank } of words.flatMap(({ glyphs }) => glyphs)) {
    const ink = !blank && boundsOfGlyph(face, id);
    if (ink)
      for (const across of [ink.x, ink.x + ink.width])
        for (const up of [ink.y, ink.y + ink.height]) corners.push(apply(toFrame, [pen + dx + across, dy + up]));
    pen += advance;
  }
  return corners;
}

function clearanceOf([x, y]: Point, shape: PieceSet['shape'], trim: Rect): number {
  const { width, height } = trim;
  const [across, down] = [Math.abs(x - trim.x - width / 2), Math.abs(y - trim.y - height / 2)];
  const straight = Math.min(width / 2 - across, height / 2 - down);
  if (shape === 'rect') return straight;
  if (shape === 'hex')
    return Math.min(straight, (width * (height / 2 - down) - (height / 2) * across) / Math.hypot(width, height / 2));
  const radius = Math.min(width, height) / 2;
  return radius - Math.hypot(Math.max(0, across - width / 2 + radius), Math.max(0, down - height / 2 + radius));
}

/** The corners of a box that is sure to hold a line's ink. Most lines are cleared by these alone. */
function roughCorners({ x, y, size, words }: TextItem, transform: Matrix): Point[] {
  const width = size * words.reduce((sum, word) => sum + word.width, 0);
  const box = grown({ x, y: y - size / 2, width, height: 0 }, 1.5 * size);
  return pointsOf(rectPath(box)).map((corner) => apply(transform, corner));
}

/** The text of a face or a page that is nearer to its edge than the safe zone. */
export function safeZoneViolations(frame: Frame, shape: PieceSet['shape'], bleed: number): SafeZoneViolation[] {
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
        if (item.kind === 'text' && least(roughCorners(item, toPage)) < SAFE_ZONE) {
          const corners = inkCorners(item, toPage);
          const clearance = least(corners);
          if (clearance < SAFE_ZONE - TOLERANCE)
            found.push({
              text: item.words.map(({ text }) => text).join(''),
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
