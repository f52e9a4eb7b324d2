// Faces in their slots, with their grounds run out into the bleed.
import type { Drawing, Item } from '../frame/frame.ts';
import { EPSILON, grown, rectPath, rotation, type Path, type Rect } from '../frame/geometry.ts';
import { patternItem } from '../frame/pattern.ts';
import type { Face, PieceSet } from '../frame/piece.ts';
import { groundItem } from '../layout/decoration.ts';
import { boundsOf } from './grid.ts';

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
  /** Whether these are the backs of secret pieces. */
  readonly conceals?: boolean;
}

export function outlineOf(shape: PieceSet['shape'], slot: Rect): Path {
  if (shape !== 'hex') return rectPath(slot, shape === 'round' ? Infinity : 0);
  const corners = [
    [0.5, 0],
    [1, 0.25],
    [1, 0.75],
    [0.5, 1],
    [0, 0.75],
    [0, 0.25],
  ] as const;
  return [
    ...corners.map(
      ([x, y], index) => [index === 0 ? 'M' : 'L', slot.x + x * slot.width, slot.y + y * slot.height] as const,
    ),
    ['Z'],
  ];
}

export function isGrounded(face: Face): boolean {
  return face.bleeds || face.pattern !== undefined || (face.background !== undefined && face.background !== '#ffffff');
}

/** A slot with its bleed: the full bleed on a side with no neighbour, and half the gutter on the others. */
function bleedBox(slot: Rect, all: readonly Placed[], { gutter, bleed }: Placing): Rect {
  const reach = (dx: number, dy: number): number => {
    const [x, y] = [slot.x + dx * (slot.width + gutter), slot.y + dy * (slot.height + gutter)];
    return all.some((other) => Math.abs(other.slot.x - x) + Math.abs(other.slot.y - y) < EPSILON) ? gutter / 2 : bleed;
  };
  const [left, right, top, bottom] = [reach(-1, 0), reach(1, 0), reach(0, -1), reach(0, 1)];
  return { x: slot.x - left, y: slot.y - top, width: slot.width + left + right, height: slot.height + top + bottom };
}

function groundItems({ face, slot }: Placed, area: Rect, conceals: boolean): Item[] {
  const items = [
    ...(face.background ? [{ kind: 'path', path: rectPath(area), fill: face.background } as const] : []),
    ...(face.pattern ? [patternItem(face.pattern, area, slot)] : []),
  ];
  return items.length > 0 ? [groundItem(items, face, conceals)] : [];
}

export function placeFaces(all: readonly Placed[], placing: Placing): Item[] {
  const { shape, gutter, bleed, upsideDown, backs, conceals = false } = placing;
  const [first] = all;
  // One unbroken ground behind equal backs leaves no seam that could tell them apart.
  const seamless = backs && first !== undefined && all.every(({ face }) => face === first.face);
  const grounds: Item[] = seamless
    ? groundItems(first, grown(boundsOf(all.map(({ slot }) => slot)), bleed), conceals)
    : [];
  const faces = all.map((placed): Item => {
    const { face, slot } = placed;
    const transform = rotation(slot, upsideDown ? 180 : 0);
    const drawn: Item = backs
      ? { kind: 'use', drawing: face as Drawing, transform }
      : { kind: 'group', items: face.items, transform, section: true };
    if (!isGrounded(face)) return drawn;
    const area = bleedBox(slot, all, placing);
    const clip = shape === 'rect' ? rectPath(area) : outlineOf(shape, grown(slot, gutter / 2));
    if (!seamless) grounds.push({ kind: 'group', items: groundItems(placed, area, conceals), clip });
    return face.bleeds ? { kind: 'group', items: [drawn], clip } : drawn;
  });
  return [...grounds, ...faces];
}
