// The colours, gradients and pictures behind a box.
import { pictureOver } from '../../art/pictures/bleed.ts';
import { overlapOf } from '../../art/pictures/uses.ts';
import type { Item, UseItem } from '../../core/display/items.ts';
import { faultMark } from '../../core/display/marks.ts';
import type { Path, Rect } from '../../core/geometry.ts';
import type { Backdrop } from '../../template/paint-readers.ts';
import type { Setup } from '../block.ts';
import type { Pen } from '../context.ts';
import { withBleed } from '../decoration.ts';
import { whereIs, fitted, checkResolution, pictureUse } from './fit-picture.ts';
import { fillIn } from './gradient.ts';
import { isUpright } from './outlines.ts';

function pictureItems(name: string, setup: Setup, rect: Rect, pen: Pen, outline: Path): Item[] {
  const { props, context } = setup;
  const art = name ? context.art.image(name, context, () => whereIs(setup)) : undefined;
  if (!art) return name ? [faultMark(rect)] : [];
  const whole = fitted(art, rect, props['background-size'] ?? 'cover', props['background-position']);
  checkResolution(name, art, whole, setup);
  const use: UseItem = pictureUse(art, whole);
  return isUpright(setup)
    ? pictureOver(use, withBleed(overlapOf(rect, whole), pen))
    : [{ kind: 'group', items: [use], clip: outline }];
}

/** `outline` is what they fill, which may run into the bleed; `rect` is the box that they are fitted to. */
export function backdropItems(
  backdrops: readonly Backdrop[],
  setup: Setup,
  rect: Rect,
  pen: Pen,
  outline: Path,
): Item[] {
  const items: Item[] = [];
  for (let at = backdrops.length - 1; at >= 0; at--) {
    const backdrop = backdrops[at]!;
    const fill = 'url' in backdrop ? undefined : fillIn(backdrop, rect, setup.style);
    if (fill) items.push({ kind: 'path', path: outline, fill });
    else if ('url' in backdrop) items.push(...pictureItems(backdrop.url, setup, rect, pen, outline));
  }
  return items;
}
