import { pictureOver } from '../art/pictures/bleed.ts';
import type { Frame, Item } from '../core/display/items.ts';
import { rewrite, childrenOf } from '../core/display/walk.ts';
import { EPSILON, placed, type Path, type Segment } from '../core/geometry.ts';
import { boundsOn, isBox } from '../core/matrix.ts';

const isStraight = (path: Path): boolean => path.every(([command]) => command !== 'C');

/** A page with a bleed, into which the backgrounds and pictures that reach its edge run on. */
export function pageWithBleed({ width, height, items }: Frame, bleed: number): Frame {
  const out = (value: number, length: number): number =>
    Math.abs(value) < EPSILON ? -bleed : Math.abs(value - length) < EPSILON ? length + bleed : value;
  const stretched = (segment: Segment): Segment =>
    segment.length === 3 ? [segment[0], out(segment[1], width), out(segment[2], height)] : segment;
  const carried = rewrite(items, (item, inside) => {
    if (item.kind === 'path' && item.fill && isStraight(item.path)) return { ...item, path: item.path.map(stretched) };
    if (item.kind !== 'group' || item.transform) return item;
    const [use, ...others] = item.items;
    // That is how layout places a picture.
    if (bleed > 0 && item.clip && !item.layer && isBox(item.clip) && use?.kind === 'use' && others.length === 0)
      return pictureOver(use, boundsOn(placed(0, 0), item.clip.map(stretched)));
    // A pattern's tiles already run a period past its clip.
    return { ...item, items: childrenOf(inside()), clip: item.clip?.map(stretched) };
  });
  const page: Item = { kind: 'group', items: carried, transform: placed(bleed, bleed) };
  return { width: width + 2 * bleed, height: height + 2 * bleed, items: [page] };
}
