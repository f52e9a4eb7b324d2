// Text that a print shop's blade could reach.
import { parsePath } from '../art/path-data.ts';
import type { Drawing, Frame, Item, RegionItem, TextItem, Typeface } from '../core/display/items.ts';
import { grown, MM, placed, SAFE_ZONE, type Matrix, type Rect } from '../core/geometry.ts';
import type { PieceSet } from '../core/display/piece.ts';
import { apply, boundsOfPoints, pointsOf, within, type Point } from '../core/matrix.ts';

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
const worded = new WeakMap<Drawing, boolean>();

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
  const toFrame = within(transform, [scale, 0, 0, -scale, x, y]);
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

function holdsText(item: Item): boolean {
  if (item.kind === 'use') return worded.getOrInsertComputed(item.drawing, ({ items }) => items.some(holdsText));
  return item.kind === 'text' || ('items' in item && item.items.some(holdsText));
}

/** The text of a face or a page that is nearer to its edge than the safe zone. */
export function safeZoneViolations(frame: Frame, shape: PieceSet['shape'], bleed: number): SafeZoneViolation[] {
  const trim = grown({ x: 0, y: 0, width: frame.width, height: frame.height }, -bleed);
  const found: SafeZoneViolation[] = [];
  // An element's region comes just before what it draws.
  let region: RegionItem | undefined;
  function visit(items: readonly Item[], transform: Matrix, inDrawing: boolean): void {
    for (const item of items) {
      if (item.kind === 'region' && !inDrawing) region = item;
      else if (item.kind === 'field') visit(item.items, transform, inDrawing);
      else if (item.kind === 'group' && !('ground' in item))
        visit(item.items, within(transform, item.transform), inDrawing);
      else if (item.kind === 'use' && holdsText(item))
        visit(item.drawing.items, within(transform, item.transform), true);
      else if (item.kind === 'text') {
        const corners = inkCorners(item, transform);
        const clearance = corners.reduce(
          (least, corner) => Math.min(least, clearanceOf(corner, shape, trim)),
          Infinity,
        );
        if (clearance >= SAFE_ZONE - TOLERANCE) continue;
        found.push({
          text: item.words.map(({ text }) => text).join(''),
          clearance,
          bounds: boundsOfPoints(corners),
          region,
        });
      }
    }
  }
  visit(frame.items, placed(0, 0), false);
  return found;
}
