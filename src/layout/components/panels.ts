import type { Item } from '../../core/display/items.ts';
import { groundItem } from '../../core/display/marks.ts';
import { patternItem } from '../../core/display/pattern.ts';
import type { Face, Piece, PieceSet, Die, Shape } from '../../core/display/piece.ts';
import { rectPath, rotation, type Rect, type Size } from '../../core/geometry.ts';
import type { Element } from '../../template/element.ts';
import { LONGEST_BLEED } from '../decoration.ts';
// A piece that is folded or has a tab, as one face made of several.

/** `read` is unset for what only repeats, which a screen reader skips. */
export type LayOutFace = (side: Element, size: Size, shape: Shape, read: boolean) => Face;

/** How a card and its back become a piece that is more than a flat shape. */
export interface Form extends Size {
  readonly shape: PieceSet['shape'];
  facesOf(card: Element, back: Element | undefined, place: number): Pick<Piece, 'front' | 'back'>;
}

export interface Panel {
  readonly face: Face;
  readonly place: Rect;
  readonly degrees?: 0 | 90 | 180 | 270 | undefined;
  /** How far it may run past each edge of its place: top, right, bottom and left. */
  readonly reach: readonly [number, number, number, number];
}

/** The reach of an edge that is cut. */
export const OUT = LONGEST_BLEED;

/** A face with its ground, which runs out as far as any bleed does. */
export function grounded(face: Face): Item[] {
  const { width, height, background, pattern } = face;
  const area = { x: -OUT, y: -OUT, width: width + 2 * OUT, height: height + 2 * OUT };
  const ground: Item[] = background ? [{ kind: 'path', path: rectPath(area), fill: background }] : [];
  if (pattern) ground.push(patternItem(pattern, area, { x: 0, y: 0, width, height }));
  return [...(ground.length > 0 ? [groundItem(ground, face, undefined)] : []), ...face.items];
}

function panelItem({ face, place, degrees = 0, reach: [top, right, bottom, left] }: Panel): Item {
  const { x, y, width, height } = place;
  return {
    kind: 'group',
    items: [{ kind: 'group', items: grounded(face), transform: rotation(place, degrees) }],
    clip: rectPath({ x: x - left, y: y - top, width: width + left + right, height: height + top + bottom }),
  };
}

export function assembled({ width, height }: Size, panels: readonly Panel[], die: Die): Face {
  const bleeds = panels.some(({ face }) => face.bleeds || (face.background ?? face.pattern) !== undefined);
  return { width, height, items: panels.map(panelItem), background: undefined, pattern: undefined, bleeds, die };
}
