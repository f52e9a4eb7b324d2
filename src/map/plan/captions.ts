// Where the legends of things that are larger than a point go.
import { grown, type Rect } from '../../frame/geometry.ts';
import { distance, type Line, type Point } from '../curves.ts';
import type { Body } from '../land/waters.ts';
import { placeLegend, type Legend, type PlacedLegend } from './lettering.ts';
import { centerOf, found, gapTo, type Survey } from './survey.ts';

/** How much a box would hide of other features, or seem to name them. */
function trespass(survey: Survey, box: Rect, id: number): number {
  const { owner } = survey;
  const crowding = survey.isUntaken(box, 4) ? 0 : 0.2;
  return crowding + survey.shareOf(grown(box, 2), (cell) => owner[cell]! >= 0 && owner[cell] !== id);
}

/** Points from which a legend would lie on or next to one of the given points. */
function around({ random }: Survey, points: readonly Point[], legend: Legend): Point[] {
  return points.map(([x, y]) => [x + random.sway(legend.width / 2 + 5), y + random.sway(legend.height / 2 + 6)]);
}

function nearest(box: Rect, points: Line): number {
  return points.reduce((least, point) => Math.min(least, gapTo(box, point)), Infinity);
}

/** At the edge of a zone, so that it is plainly the zone's and yet hides little of it. */
export function nameZone(survey: Survey, legend: Legend, id: number, { blob, cells }: Body): PlacedLegend {
  const placed = placeLegend(survey, legend, around(survey, survey.spots(cells, 160), legend), (box) => {
    const isOwn = (cell: number): boolean => survey.owner[cell] === id;
    if (survey.shareOf(grown(box, 2), isOwn) === 0) return -Infinity;
    const center = centerOf(box);
    const astray = distance(center, blob.center) / blob.long + (survey.shoreAt(center) < 0 ? 2 : 0);
    return -astray - 2.4 * Math.abs(survey.shareOf(box, isOwn) - 0.12) - 5 * trespass(survey, box, id);
  });
  return found(placed, 'a label');
}

/** Inside a lake or an island if there is room to spare, else just off its shore. */
export function nameBody(survey: Survey, legend: Legend, { blob, cells }: Body): PlacedLegend {
  const points = survey.spots(cells, 200);
  const roomy = cells.length * survey.raster.step ** 2 > 4.5 * legend.width * legend.height;
  const placed = placeLegend(survey, legend, [...points.slice(0, 30), ...around(survey, points, legend)], (box) => {
    const gap = nearest(box, points);
    if (gap > 8 || (gap === 0 && !roomy)) return -Infinity;
    return -gap / 3 - distance(centerOf(box), blob.center) / blob.long - 4 * trespass(survey, box, -1);
  });
  return found(placed, 'a label');
}

/** Beside a river or a road, toward the middle of its length. */
export function nameLine(survey: Survey, legend: Legend, line: Line): PlacedLegend {
  const seen = line.filter((point, at) => at % 2 === 0 && survey.shoreAt(point) > 2 && survey.raster.inset(point) > 2);
  const middle = found(seen[seen.length >> 1], 'a label');
  const points = Array.from({ length: 260 }, () => seen[survey.random.below(seen.length)]!);
  const placed = placeLegend(survey, legend, around(survey, points, legend), (box) => {
    if (nearest(box, seen) > 6 || survey.shoreAt(centerOf(box)) < 0) return -Infinity;
    const gap = nearest({ ...box, x: box.x + box.width / 4, width: box.width / 2 }, seen);
    return -gap / 6 - (2 * distance(centerOf(box), middle)) / survey.span - 5 * trespass(survey, box, -1);
  });
  return found(placed, 'a label');
}

/** In the most open water. */
export function nameSea(survey: Survey, legend: Legend): PlacedLegend {
  const { raster, sea } = survey;
  const points = survey.spots(
    raster.cellsWhere((_, cell) => sea[cell]! > 0),
    260,
  );
  const placed = placeLegend(survey, legend, points, (box) => {
    const center = centerOf(box);
    const framed = Math.min(raster.inset([box.x, box.y]), raster.inset([box.x + box.width, box.y + box.height]));
    return Math.min(-survey.shoreAt(center), survey.roomAt(center) * 0.7, framed * 1.5 + 6);
  });
  return found(placed, 'a label');
}
