// Where the cartouche and the compass go.
import { grown, type Rect, type Size } from '../../core/geometry.ts';
import { distance, type Point } from '../curves.ts';
import type { MapRequest } from '../request.ts';
import { stacked, type Legend, type Lettering, type Wording } from './lettering.ts';
import { best, boxAround, centerOf, found, type Survey } from './survey.ts';

/** How far a cartouche reaches past its lettering, on each side. */
export const CARTOUCHE_MARGIN: Size = { width: 10, height: 4.2 };
const INSET = 4;

export interface Furniture {
  readonly cartouche: Rect;
  readonly titles: { readonly plain: Legend; readonly mirror: Legend };
  /** Holds the rose and, above it, the letter. */
  readonly compass: Rect;
  readonly north: Wording;
}

export function placeFurniture(survey: Survey, request: MapRequest, lettering: Lettering): Furniture {
  const { frame, sea, random, span } = survey;
  const titleOf = (text: string | undefined): Legend =>
    text
      ? stacked(undefined, lettering.wording(text, 'title'))
      : stacked(lettering.blank(span > 150 ? 1.7 : 1.1), undefined);
  const titles = { plain: titleOf(request.title), mirror: titleOf(request.mirrorTitle) };
  const north = lettering.wording(request.north, 'compass');

  const place = (size: Size, across: number[], down: number[], scoreOf: (center: Point) => number): Rect => {
    const along = (share: number, room: number, length: number): number =>
      INSET + length / 2 + share * (room - length - 2 * INSET);
    const boxes = across.flatMap((x) =>
      down.map((y) => boxAround([along(x, frame.width, size.width), along(y, frame.height, size.height)], size)),
    );
    const choice = best(boxes, (box) => {
      if (!survey.isFramed(box, 1) || !survey.isUntaken(box, 3)) return -Infinity;
      // Best wholly at sea, where it takes no land; worst across the coast.
      const wet = survey.shareOf(grown(box, 3), (cell) => sea[cell]! > 0);
      return 3 * Math.abs(wet - 0.42) + scoreOf(centerOf(box)) + random.sway(0.25);
    });
    survey.taken.push(found(choice, 'the title and the compass'));
    return choice!;
  };

  const cartouche = place(
    {
      width: Math.max(titles.plain.width, titles.mirror.width) + 2 * CARTOUCHE_MARGIN.width,
      height: Math.max(titles.plain.height, titles.mirror.height) + 2 * CARTOUCHE_MARGIN.height,
    },
    [0, 0.5, 1],
    [0, 1],
    (center) => (center[1] < frame.height / 2 ? 0.45 : 0),
  );
  const rose = Math.min(27, span / 6.5);
  const size = { width: Math.max(rose, north.width), height: rose + north.height };
  const compass = place(
    size,
    [0.01, 0.99],
    [0.01, 0.5, 0.99],
    (center) => (0.6 * distance(center, centerOf(cartouche))) / span,
  );
  return { cartouche, titles, compass, north };
}
