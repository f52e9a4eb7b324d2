// A picture at the edge of a piece or a page, run on into the bleed.
import type { Item, UseItem } from '../../core/display/items.ts';
import { holding } from '../../core/display/walk.ts';
import { EPSILON, grown, MM, rectPath, SAFE_ZONE, type Rect, type Size } from '../../core/geometry.ts';
import { boundsOn } from '../../core/matrix.ts';
import { overlapOf } from './uses.ts';

/** A reflection reaches this far under its picture, or viewers draw a seam. It shows through any alpha, so there it is short. */
const OVERLAP = { opaque: 1, clear: 0.1 };
/** What print shops' templates add to each side, by how a template writes it. */
const USUAL_BLEEDS = { '3.175mm': SAFE_ZONE, '3mm': 3 * MM };
/** Proportions nearer than this are the same, but for whole pixels. */
const SAME_SHAPE = 0.002;

const maySeeThrough = holding((item) => item.kind === 'image' && !item.picture.opaque);

/** The scale and shift of a picture, and of its reflection at each end at which it falls short. */
function reflections(from: number, length: number, start: number, wanted: number, overlap: number): [number, number][] {
  const found: [number, number][] = [[1, 0]];
  if (start < from - EPSILON) found.push([-1, 2 * from + overlap]);
  if (start + wanted > from + length + EPSILON) found.push([-1, 2 * (from + length) - overlap]);
  return found;
}

/** Fills `area` with as much of a picture as reaches into it, and the rest with its reflection. */
export function pictureOver(use: UseItem, area: Rect): Item[] {
  const real = overlapOf(area, boundsOn(use.transform, rectPath({ ...use.drawing, x: 0, y: 0 })));
  const clip = rectPath(real);
  const overlap = OVERLAP[maySeeThrough(use) ? 'clear' : 'opaque'];
  const mirrored = reflections(real.x, real.width, area.x, area.width, overlap)
    .flatMap(([scaleX, x]) =>
      reflections(real.y, real.height, area.y, area.height, overlap).map(([scaleY, y]): Item => ({
        kind: 'group',
        items: [{ ...use, tag: undefined }],
        clip,
        transform: [scaleX, 0, 0, scaleY, x, y],
      })),
    )
    .slice(1);
  const picture: Item = { kind: 'group', items: [use], clip };
  return mirrored.length > 0 ? [{ kind: 'group', items: mirrored, clip: rectPath(area) }, picture] : [picture];
}

/** The bleed, such as `3mm`, with which a piece of this size would have the picture's proportions, if it has not without. */
export function suggestedBleed(picture: Size, trim: Size): string | undefined {
  const apart = (bleed: number): number => {
    const { width, height } = grown({ x: 0, y: 0, ...trim }, bleed);
    return Math.abs((picture.width * height) / (picture.height * width) - 1);
  };
  const [name, bleed] = Object.entries(USUAL_BLEEDS).reduce((best, next) =>
    apart(next[1]) < apart(best[1]) ? next : best,
  );
  return apart(bleed) < SAME_SHAPE && apart(0) > 2 * SAME_SHAPE ? name : undefined;
}
