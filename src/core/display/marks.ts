// Items that both layout and imposition make.
import { rectPath, type Rect } from '../geometry.ts';
import type { GroupItem, Item, GroundRole } from './items.ts';
import type { Face } from './piece.ts';

export const FAULT_COLOR = '#e00000';

/** The red box that a draft draws around a fault. */
export function faultMark(rect: Rect): Item {
  return { kind: 'path', path: rectPath(rect), stroke: { color: FAULT_COLOR, width: 1.5 } };
}

export const isFaultMark = (item: Item): boolean => item.kind === 'path' && item.stroke?.color === FAULT_COLOR;

export function groundItem(
  items: readonly Item[],
  { background, pattern }: Pick<Face, 'background' | 'pattern'>,
  conceals: GroundRole['conceals'],
): GroupItem {
  return { kind: 'group', items, role: { type: 'ground', background, pattern: pattern?.color, conceals } };
}

export const effectOf = (items: readonly Item[]): GroupItem => ({ kind: 'group', items, role: { type: 'effect' } });
