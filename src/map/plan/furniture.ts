// Where the cartouche and the compass go.
import { grown, MM, type Rect, type Size } from '../../core/geometry.ts';
import { boxAround, centerOf, gapTo } from '../boxes.ts';
import { distance, type Point } from '../curves.ts';
import { MapError, type MapRequest } from '../request.ts';
import { stacked, type Legend, type Lettering, type Wording } from './lettering.ts';
import { best, type Survey } from './survey.ts';

/** How far a cartouche reaches past its lettering, on each side. */
const CARTOUCHE_MARGIN: Size = { width: 10, height: 4.2 };
const INSET = 4;
const ROSE = 26;

/** The room that the land keeps for them, at the edge of its heart. */
export interface FurnitureHomes {
  readonly cartouche: Rect;
  readonly compass: Rect;
}

export interface Furniture {
  readonly cartouche: Rect;
  readonly titles: { readonly plain: Legend; readonly mirror: Legend };
  /** Holds the rose and, above it, the letter. */
  readonly compass: Rect;
  readonly north: Wording;
}

/** Boxes of a size just inside an area, at shares of the way across it and down it. */
function boxesIn(area: Rect, size: Size, across: readonly number[], down: readonly number[]): Rect[] {
  const { x, y, width, height } = grown(area, -INSET);
  return across.flatMap((right) =>
    down.map((low) => ({ ...size, x: x + right * (width - size.width), y: y + low * (height - size.height) })),
  );
}

/** Best wholly at sea, where it takes no land, and worst across the coast. */
function coastScore(survey: Survey, box: Rect): number {
  return 3 * Math.abs(survey.shareOf(grown(box, 3), (cell) => survey.sea[cell]! > 0) - 0.42);
}

export function keepFurniture(survey: Survey, zoom: number): FurnitureHomes {
  const { bounds, random, span } = survey;
  const keep = (boxes: readonly Rect[], scoreOf: (center: Point) => number): Rect => {
    const free = boxes.filter((box) => survey.isUntaken(box, 3));
    const choice = best(free, (box) => coastScore(survey, box) + scoreOf(centerOf(box)) + random.sway(0.25))!;
    survey.taken.push(choice);
    return choice;
  };
  const banner = { width: 78 * zoom + 20, height: 12 * zoom + 9 };
  const cartouche = keep(boxesIn(bounds, banner, [0, 0.5, 1], [0, 1]), ([, y]) => (y < centerOf(bounds)[1] ? 0.45 : 0));
  const compass = keep(
    boxesIn(bounds, { width: ROSE, height: ROSE + 7 * zoom }, [0, 1], [0, 0.5, 1]),
    (center) => (0.6 * distance(center, centerOf(cartouche))) / span,
  );
  return { cartouche, compass };
}

/**
 * Takes a spot by the frame of one sheet, or else in the home that the land kept. Outside its home it keeps out of the
 * heart if it can, since a later place could stand there.
 */
function place(
  survey: Survey,
  size: Size,
  home: Rect,
  across: readonly number[],
  down: readonly number[],
): Rect | undefined {
  const { raster, bounds, ways, owner } = survey;
  const byFrame = boxesIn(bounds, size, across, down);
  const choice = best(
    [...byFrame, boxAround(centerOf(home), size), ...boxesIn(raster.heart, size, across, down)],
    (box) => {
      if (!survey.isInBounds(box, 1) || !survey.isUntaken(box, 1)) return -Infinity;
      const isOpen = (cell: number): boolean =>
        raster.inset(raster.points[cell]!) > INSET && gapTo(home, raster.points[cell]!) > raster.step;
      const intrudes = survey.shareOf(box, isOpen);
      const hides =
        survey.shareOf(box, (cell) => ways[cell]! < 2.5) * 12 + survey.shareOf(box, (cell) => owner[cell]! >= 0) * 4;
      const crossesShore = survey.shareOf(box, (cell) => Math.abs(survey.shore[cell]!) < 2) * 6;
      const astray = distance(centerOf(box), centerOf(home)) / survey.span;
      return (byFrame.includes(box) ? 1.6 : 0) - (intrudes > 0 ? 3 + 5 * intrudes : 0) - hides - crossesShore - astray;
    },
  );
  if (choice) survey.taken.push(choice);
  return choice;
}

export function placeFurniture(
  survey: Survey,
  homes: FurnitureHomes,
  request: MapRequest,
  lettering: Lettering,
): Furniture {
  const titleOf = (text: string | undefined): Legend =>
    text
      ? stacked(undefined, lettering.wording(text, 'title'))
      : stacked(lettering.blank(request.width > 160 * MM ? 1.7 : 1.1), undefined);
  const titles = { plain: titleOf(request.title), mirror: titleOf(request.mirrorTitle) };
  const north = lettering.wording(request.north, 'compass');
  const banner = {
    width: Math.max(titles.plain.width, titles.mirror.width) + 2 * CARTOUCHE_MARGIN.width,
    height: Math.max(titles.plain.height, titles.mirror.height) + 2 * CARTOUCHE_MARGIN.height,
  };
  const rose = ROSE - Math.max(0, ROSE + north.height - homes.compass.height);
  const size = { width: Math.max(rose, north.width), height: rose + north.height };
  const compass = place(survey, size, homes.compass, [0, 1], [0, 0.5, 1]);
  const cartouche = place(survey, banner, homes.cartouche, [0, 0.5, 1], [0, 1]);
  if (cartouche && compass) return { cartouche, titles, compass, north };
  throw new MapError('too-crowded', 'this map has no room for its title', 'shorten the title, or make the map larger');
}
