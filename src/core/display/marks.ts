// Items that both layout and imposition make.
import { rectPath, type Rect } from '../geometry.ts';
import type { GroupItem, Item } from './items.ts';
import type { Face } from './piece.ts';

export const FAULT_COLOR = '#e00000';

/** The red box that a draft draws around a fault. */
export function faultMark(rect: Rect): Item {
  return { kind: 'path', path: rectPath(rect), stroke: { color: FAULT_COLOR, width: 1.5 } };
}

export function groundItem(
  items: readonly Item[],
  { background, pattern }: Pick<Face, 'background' | 'pattern'>,
  conceals: boolean,
): GroupItem {
  return { kind: 'group', items, role: { type: 'ground', background, pattern: pattern?.color, conceals } };
}
