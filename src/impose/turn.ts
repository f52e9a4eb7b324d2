import type { Frame } from '../core/display/items.ts';
import { rotation, type Size } from '../core/geometry.ts';

/** A frame turned clockwise, in the middle of one of another size. */
export function centredIn({ width, height }: Size, frame: Frame, degrees: 0 | 90 | 270): Frame {
  const [across, down] = degrees ? [frame.height, frame.width] : [frame.width, frame.height];
  const place = { x: (width - across) / 2, y: (height - down) / 2, width: across, height: down };
  return { width, height, items: [{ kind: 'group', items: frame.items, transform: rotation(place, degrees) }] };
}
