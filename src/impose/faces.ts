// Faces in their slots, with their grounds run out into the bleed.
import type { Frame, Item } from '../core/display/items.ts';
import { groundItem } from '../core/display/marks.ts';
import { patternItem } from '../core/display/pattern.ts';
import { outlineOf, shapeOf, type Face, type PieceSet } from '../core/display/piece.ts';
import { EPSILON, grown, rectPath, rotation, type Path, type Rect, type Size, boundsOf } from '../core/geometry.ts';
import { transformed } from '../core/matrix.ts';
import { widened } from '../core/polygon.ts';

export interface Placed {
  readonly face: Face;
  readonly slot: Rect;
}

export interface Placing {
  readonly shape: PieceSet['shape'];
  readonly gutter: number;
  /** How far grounds run past the outer edge. Between pieces they meet halfway. */
  readonly bleed: number;
  readonly upsideDown: boolean;
  /** Backs repeat, so each is stored once and left out of the reading order. */
  readonly backs: boolean;
  /** Whether the pieces are played face down. */
  readonly secret: boolean;
}

export function blankFace({ width, height }: Size): Face {
  return { width, height, items: [], background: undefined, pattern: undefined, bleeds: false };
}

/** A hexagon's corners must move farther than its sides. */
function grownShape(shape: PieceSet['shape'], slot: Rect, by: number): Path {
  const more = shape === 'hex' ? by * (2 / Math.sqrt(3) - 1) : 0;
  const box = grown(slot, by);
  return outlineOf(shape, { ...box, y: box.y - more, height: box.height + 2 * more });
}

export function isGrounded(face: Face): boolean {
  return face.bleeds || face.pattern !== undefined || (face.background !== undefined && face.background !== '#ffffff');
}

/** A slot with its bleed: the full bleed on a side with no neighbour, and half the gutter on the others. */
function bleedBox(slot: Rect, all: readonly Placed[], { gutter, bleed, shape }: Placing): Rect {
  const between = shape === 'rect' ? bleed : Infinity;
  const reach = (dx: number, dy: number): number => {
    const [x, y] = [slot.x + dx * (slot.width + gutter), slot.y + dy * (slot.height + gutter)];
    return all.some((other) => Math.abs(other.slot.x - x) + Math.abs(other.slot.y - y) < EPSILON)
      ? Math.min(gutter / 2, between)
      : bleed;
  };
  const [left, right, top, bottom] = [reach(-1, 0), reach(1, 0), reach(0, -1), reach(0, 1)];
  return { x: slot.x - left, y: slot.y - top, width: slot.width + left + right, height: slot.height + top + bottom };
}

/** A pattern's period divides the pitch, so that it lies alike behind every piece. */
function groundItems({ face, slot }: Placed, area: Rect, { gutter, upsideDown, backs, secret }: Placing): Item[] {
  const items: Item[] = face.background ? [{ kind: 'path', path: rectPath(area), fill: face.background }] : [];
  const cell = grown(slot, gutter / 2);
  if (face.pattern) {
    const [x, y] = [2 * area.x + area.width, 2 * area.y + area.height];
    const opposite = { ...cell, x: x - cell.x - cell.width, y: y - cell.y - cell.height };
    const tiles = patternItem(face.pattern, area, upsideDown ? opposite : cell);
    items.push(upsideDown ? { kind: 'group', items: [tiles], transform: [-1, 0, 0, -1, x, y] } : tiles);
  }
  return items.length > 0 ? [groundItem(items, face, backs && secret ? { area, cell } : undefined)] : [];
}

export function placeFaces(all: readonly Placed[], placing: Placing): Item[] {
  const { shape, gutter, bleed, upsideDown, backs, secret } = placing;
  const [first] = all;
  // One unbroken ground behind equal backs leaves no seam that could tell them apart.
  const seamless = backs && first !== undefined && all.every(({ face }) => face === first.face);
  const grounds = seamless ? groundItems(first, grown(boundsOf(all.map(({ slot }) => slot)), bleed), placing) : [];
  const faces = all.map((placed): Item => {
    const { face, slot } = placed;
    const transform = rotation(slot, upsideDown ? 180 : 0);
    const drawn: Item = backs
      ? { kind: 'use', role: 'face', drawing: face, transform }
      : { kind: 'group', items: face.items, transform, role: { type: 'piece', secret } };
    if (!isGrounded(face)) return drawn;
    const area = bleedBox(slot, all, placing);
    const outline = shape === 'outline' && face.die?.outline;
    const clip = outline
      ? widened(transformed(outline, transform), gutter / 2)
      : shape === 'rect'
        ? rectPath(area)
        : grownShape(shape, slot, gutter / 2);
    if (!seamless) grounds.push({ kind: 'group', items: groundItems(placed, area, placing), clip });
    return face.bleeds ? { kind: 'group', items: [drawn], clip } : drawn;
  });
  return [...grounds, ...faces];
}

/** Where a face is cut and folded, once it lies in its slot. */
export function dieLines(set: PieceSet, face: Face, slot: Rect): Record<'cuts' | 'folds', Path[]> {
  const { slits = [], folds = [] } = face.die ?? {};
  const inSlot = (path: Path): Path => outlineOf(path, slot);
  return { cuts: [outlineOf(shapeOf(set, face), slot), ...slits.map(inSlot)], folds: folds.map(inSlot) };
}

/** One face by itself, as a rectangle with its ground run out by `bleed` on every side. */
export function loneFace(set: PieceSet, face: Face, bleed: number, back: boolean): Frame {
  const trim = set.stock ?? set;
  const margin = bleed + (trim.width - face.width) / 2;
  const slot = { x: margin, y: margin, width: face.width, height: face.height };
  const placing: Placing = {
    shape: 'rect',
    gutter: 0,
    bleed: margin,
    upsideDown: false,
    backs: back,
    secret: set.secret,
  };
  return {
    width: trim.width + 2 * bleed,
    height: trim.height + 2 * bleed,
    items: placeFaces([{ face, slot }], placing),
  };
}
