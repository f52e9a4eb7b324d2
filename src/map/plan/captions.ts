// Where the legends of things that are larger than a point go.
import { grown, type Rect } from '../../core/geometry.ts';
import { boundsOf, clamp, distance, type Line, type Point } from '../curves.ts';
import type { Body } from '../land/waters.ts';
import { isLegible, type Legend, type PlacedLegend } from './lettering.ts';
import { best, boxAround, centerOf, found, gapTo, type Survey } from './survey.ts';

/** A legend lies at most this far from what it names. */
const LEGEND_REACH = 9;
/** About how many spots are weighed for each legend, and how many points stand for what it names. */
const [SPOTS, SAMPLES] = [700, 90];

/** How much a box would hide of other features, or seem to name them. */
function trespass(survey: Survey, box: Rect, id: number): number {
  const { owner } = survey;
  const crowding = survey.isUntaken(box, 8) ? 0 : survey.isUntaken(box, 4) ? 0.1 : 0.25;
  return crowding + 1.5 * survey.shareOf(grown(box, 4), (cell) => owner[cell]! >= 0 && owner[cell] !== id);
}

function nearest(box: Rect, points: Line): number {
  let least = Infinity;
  for (const point of points) least = Math.min(least, gapTo(box, point));
  return least;
}

/**
 * Takes the best clear box on or near some points. `scoreOf` is given the gap from them to the middle of the box,
 * which is where a reader looks for what a name belongs to.
 */
function nameNear(
  survey: Survey,
  legend: Legend,
  all: Line,
  id: number,
  scoreOf: (box: Rect, gap: number) => number,
): PlacedLegend {
  const points = all.filter((_, at) => at % Math.ceil(all.length / SAMPLES) === 0);
  const { x, y, width, height } = grown(boundsOf(points), LEGEND_REACH);
  const step = Math.max(1.5, Math.sqrt(((width + legend.width) * (height + legend.height)) / SPOTS));
  const options: { box: Rect; score: number }[] = [];
  for (let top = y - legend.height; top < y + height; top += step * 0.7) {
    for (let left = x - legend.width; left < x + width; left += step / 0.7) {
      const box = { x: left, y: top, width: legend.width, height: legend.height };
      if (nearest(box, points) > LEGEND_REACH || !isLegible(survey, box)) continue;
      const gap = nearest(boxAround(centerOf(box), { width: box.width / 2, height: box.height }), points);
      options.push({ box, score: scoreOf(box, gap) });
    }
  }
  const likely = options.sort((a, b) => b.score - a.score).slice(0, 60);
  const { box } = found(
    best(likely, (option) => option.score - 5 * trespass(survey, option.box, id)),
    'a label',
  );
  survey.taken.push(box);
  return { legend, box };
}

function pointsOf({ raster }: Survey, { cells }: Body): Point[] {
  return cells.map((cell) => raster.points[cell]!);
}

/** In the edge of a zone, so that it is plainly the zone's and yet hides little of it. */
export function nameZone(survey: Survey, legend: Legend, id: number, zone: Body): PlacedLegend {
  const { blob, cells } = zone;
  const embrace = clamp((cells.length * survey.raster.step ** 2) / (legend.width * legend.height) / 30, 0.05, 0.4);
  return nameNear(survey, legend, pointsOf(survey, zone), id, (box, gap) => {
    const center = centerOf(box);
    const hidden = gap > 4 ? 0 : survey.shareOf(box, (cell) => survey.owner[cell] === id);
    const astray = distance(center, blob.center) / blob.long + (survey.shoreAt(center) < 0 ? 2 : 0);
    return -astray - gap / 5 - 3.5 * Math.abs(hidden - embrace);
  });
}

/** Inside a lake or an island if there is room to spare, else just off its shore. */
export function nameBody(survey: Survey, legend: Legend, body: Body): PlacedLegend {
  const { blob, cells } = body;
  const side = Math.sign(survey.shore[cells[0]!]!);
  const isRoomy = cells.length * survey.raster.step ** 2 > (side > 0 ? 14 : 4.5) * legend.width * legend.height;
  return nameNear(survey, legend, pointsOf(survey, body), -1, (box, gap) => {
    const center = centerOf(box);
    const isInside = Math.sign(survey.shoreAt(center)) === side;
    if (isInside && gap > 3) return -Infinity;
    return -gap / 3 - distance(center, blob.center) / blob.long - (isInside && !isRoomy ? 4 : 0);
  });
}

/** Beside a river or a road, toward the middle of the map. */
export function nameLine(survey: Survey, legend: Legend, line: Line): PlacedLegend {
  const seen = line.filter((point) => survey.shoreAt(point) > 2 && survey.raster.inset(point) > 2);
  return nameNear(survey, legend, seen, -1, (box, gap) => {
    const center = centerOf(box);
    return -gap / 4 + (3 * survey.raster.inset(center)) / survey.span - (survey.shoreAt(center) < 0 ? 4 : 0);
  });
}

/** In the most open water. */
export function nameSea(survey: Survey, legend: Legend): PlacedLegend {
  const { raster, sea } = survey;
  const cells = raster.cellsWhere((_, cell) => sea[cell]! > 0);
  const boxes = survey.spots(cells, 700).map((center) => boxAround(center, legend));
  const choice = best(boxes, (box) => {
    const center = centerOf(box);
    if (!isLegible(survey, box)) return -Infinity;
    const framed = Math.min(raster.inset([box.x, box.y]), raster.inset([box.x + box.width, box.y + box.height]));
    return Math.min(-survey.shoreAt(center), survey.roomAt(center) * 0.7, framed * 1.5 + 6);
  });
  survey.taken.push(found(choice, 'a label'));
  return { legend, box: choice! };
}
