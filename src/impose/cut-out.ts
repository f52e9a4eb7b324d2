import type { Frame, Item } from '../core/display/items.ts';
import { outlineOf, type Shape } from '../core/display/piece.ts';

/** A face that is no rectangle, on white, with nothing around it. */
export function cutOut(frame: Frame, shape: Shape): Frame {
  const outline = outlineOf(shape, { x: 0, y: 0, width: frame.width, height: frame.height });
  const paper: Item = { kind: 'path', path: outline, fill: '#ffffff' };
  return { ...frame, items: [paper, { kind: 'group', items: frame.items, clip: outline }] };
}
