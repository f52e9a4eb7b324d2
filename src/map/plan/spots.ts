// Finds a level spot for a name, or for the room that is kept for one.
import { grown, type Rect, type Size } from '../../core/geometry.ts';
import { boxAround, centerOf, gapToAny } from '../boxes.ts';
import { boundsOf, clamp, distance, type Line, type Point } from '../curves.ts';
import type { Body } from '../land/waters.ts';
import { best, type Survey } from './survey.ts';

/** The least gap between a name and anything else. */
export const SPACING = 1.2;
/** A name lies at most this far from what it names. */
const REACH = 10;
/** The share of a name's ground that may belong to other features. With more, it could wipe out a small one. */
export const MOST_HIDDEN = 0.3;
/** About how many spots are weighed for each name, and how many points stand for what it names. */
const [SPOTS, SAMPLES] = [600, 70];

/** The best clear box of a size for one name, if there is any. */
export type Finder = (survey: Survey, size: Size) => Rect | undefined;

export function isLegible(survey: Survey, box: Rect): boolean {
  return (
    survey.isInBounds(box, 2) && (survey.isOn(1, box) || survey.isOn(-1, box, 0.6)) && survey.isUntaken(box, SPACING)
  );
}

/** Boxes of a size that all but touch another box, the best first. */
export function boxesBeside({ x, y, width, height }: Rect, size: Size, sidesFirst = false): Rect[] {
  const gap = SPACING + 0.1;
  const [middle, level] = [x + width / 2, y + height - Math.min(size.height, height) / 2];
  const [below, above] = [y + height + gap + size.height / 2, y - gap - size.height / 2];
  const aside = (width + size.width) / 2 + gap;
  const centers: Point[] = [
    [middle + aside, level],
    [middle - aside, level],
    [middle, above],
  ];
  centers.splice(sidesFirst ? 2 : 0, 0, [middle, below]);
  for (const row of [below, above]) for (const sign of [1, -1]) centers.push([middle + sign * size.width * 0.3, row]);
  return centers.map((center) => boxAround(center, size));
}

export function sampled(points: Line): Line {
  return points.filter((_, at) => at % Math.ceil(points.length / SAMPLES) === 0);
}

export function pointsOf({ raster }: Survey, cells: readonly number[]): Point[] {
  return cells.map((cell) => raster.points[cell]!);
}

/** How much a box would hide of features other than `id`, or seem to name them. */
export function trespass(survey: Survey, box: Rect, id: number): number {
  const { owner } = survey;
  return survey.shareOf(grown(box, 4), (cell) => owner[cell]! >= 0 && owner[cell] !== id);
}

/**
 * Looks on and near some points. `scoreOf` is given the gap from them to the middle of the box, which is where a
 * reader looks for what a name belongs to.
 */
function near(all: Line, id: number, scoreOf: (survey: Survey, box: Rect, gap: number) => number): Finder {
  const points = sampled(all);
  const { x, y, width, height } = grown(boundsOf(points), REACH);
  return (survey, size) => {
    const step = Math.max(1.5, Math.sqrt(((width + size.width) * (height + size.height)) / SPOTS));
    const options: { box: Rect; score: number }[] = [];
    for (let top = y - size.height; top < y + height; top += step * 0.7) {
      for (let left = x - size.width; left < x + width; left += step / 0.7) {
        const box = { x: left, y: top, width: size.width, height: size.height };
        if (!isLegible(survey, box) || gapToAny(box, points) > REACH || trespass(survey, box, id) > MOST_HIDDEN)
          continue;
        const gap = gapToAny(boxAround(centerOf(box), { width: box.width / 2, height: box.height }), points);
        options.push({ box, score: scoreOf(survey, box, gap) - 12 * survey.sparedIn(box) });
      }
    }
    const likely = options.sort((a, b) => b.score - a.score).slice(0, 60);
    return best(likely, ({ box, score }) => score - 7.5 * trespass(survey, box, id))?.box;
  };
}

/** Beside a landmark or a place, as near as there is room. */
export function besideSymbol(symbol: Rect): Finder {
  return (survey, size) => {
    const boxes = [0, 2.5, 5, 10].flatMap((gap) => boxesBeside(grown(symbol, gap), size));
    const legible = boxes.filter((box) => isLegible(survey, box));
    return legible.slice(0, 8).find((box) => survey.sparedIn(box) === 0) ?? legible[0];
  };
}

/** In the edge of a zone, so that it is plainly the zone's and yet hides little of it. */
export function byZone(land: Survey, id: number, { blob, cells }: Body): Finder {
  return near(pointsOf(land, cells), id, (survey, box, gap) => {
    const center = centerOf(box);
    const embrace = clamp((cells.length * survey.raster.step ** 2) / (box.width * box.height) / 40, 0.05, 0.3);
    const hidden = gap > 6 ? 0 : survey.shareOf(box, (cell) => survey.planted[cell]! > 0);
    const astray = distance(center, blob.center) / blob.long + (survey.shoreAt(center) < 0 ? 2 : 0);
    return -astray - gap / 5 - 3.5 * Math.abs(hidden - embrace);
  });
}

/** Inside a lake or an island if there is room to spare, else just off its shore. */
export function byBody(land: Survey, { blob, cells }: Body): Finder {
  const side = Math.sign(land.shore[cells[0]!]!);
  return near(pointsOf(land, cells), -1, (survey, box, gap) => {
    const center = centerOf(box);
    const isRoomy = cells.length * survey.raster.step ** 2 > (side > 0 ? 14 : 2.5) * box.width * box.height;
    const isInside = Math.sign(survey.shoreAt(center)) === side;
    if (isInside && gap > 5) return -Infinity;
    return -gap / 3 - distance(center, blob.center) / blob.long - (isInside && !isRoomy ? 4 : 0);
  });
}

/** Beside a river or a road, toward the middle of the map. */
export function byLine(points: Line): Finder {
  return near(points, -1, (survey, box, gap) => {
    const center = centerOf(box);
    return -gap / 4 + (3 * survey.raster.inset(center)) / survey.span - (survey.shoreAt(center) < 0 ? 4 : 0);
  });
}

/** In the most open water. */
export function atSea(points: Line): Finder {
  const centers = points.filter((_, at) => at % 3 === 0);
  return (survey, size) =>
    best(
      centers.map((center) => boxAround(center, size)),
      (box) => {
        if (!isLegible(survey, box)) return -Infinity;
        const { x, y, width, height } = box;
        const framed = Math.min(survey.raster.inset([x, y]), survey.raster.inset([x + width, y + height]));
        return Math.min(-survey.shoreAt(centerOf(box)), survey.roomAt(centerOf(box)) * 0.7, framed * 1.5 + 6);
      },
    );
}
