// Inks a plan, from the ground up.
import type { Item, UseItem } from '../../core/display/items.ts';
import { placed, rectPath, type Rect } from '../../core/geometry.ts';
import { corners, through } from '../curves.ts';
import { inked, stamp, type Sketch } from '../ink/stamp.ts';
import { partsOf, stacked, type PlacedLegend } from '../plan/lettering.ts';
import type { Piece } from '../plan/pieces.ts';
import { BORDER, type Plan } from '../plan/plan.ts';
import { boxAround, centerOf } from '../plan/survey.ts';
import type { Wish } from '../plan/terrain.ts';
import type { DrawnMap, MapPlace, MapRequest } from '../request.ts';
import { gridLines } from './grid.ts';
import { drawBorder, drawCartouche, drawCompass } from './ornaments.ts';
import { drawPlace } from './places.ts';
import { drawWater } from './water.ts';
import { drawWorks } from './works.ts';

const FAINT = '#9a9a9a';
const GRID_GREY = '#a8a8a8';
/** In points, whatever the size of the map. */
const [GRID_LINE, WRITING_LINE] = [0.35, 0.45];

/** A piece as the mirror world has it: turned around, and often changed, but within the same box. */
function reflection({ figure, variant, motif, at, scale, box }: Piece): UseItem {
  const strange = figure.strange?.(variant);
  if (!strange) return stamp(motif, at, scale, true);
  const { x, y, width, height } = strange.box;
  const fitted = Math.min(box.width / width, box.height / height);
  return stamp(
    strange,
    [box.x + box.width / 2 - (x + width / 2) * fitted, box.y + box.height - (y + height) * fitted],
    fitted,
    true,
  );
}

export function drawSheet(request: MapRequest, plan: Plan): DrawnMap {
  const { unit, survey, cartouche, compass, north } = plan;
  const { grid, mirror } = request;
  const layer = (sketch: Sketch): UseItem => stamp(inked(request.seed, sketch));
  const placeOf = ({ subject }: Wish): MapPlace | undefined =>
    subject.list === 'places' ? request.places[subject.index] : undefined;
  const places = plan.wishes.filter(placeOf).map((wish) => ({ place: placeOf(wish)!, site: plan.sites.get(wish)! }));
  const emblems = (portals: boolean): Item[] =>
    places
      .filter(({ place }) => Boolean(place.portal) === portals)
      .flatMap(({ place, site }) => drawPlace(place, site.at));

  const title = mirror ? plan.titles.mirror : plan.titles.plain;
  const [middle, level] = centerOf(cartouche);
  // In the mirror world north is down.
  const radius = (compass.height - north.height) / 2;
  const roseLevel = mirror ? compass.y + radius : compass.y + compass.height - radius;
  const letterLevel = mirror ? compass.y + compass.height - north.height / 2 : compass.y + north.height / 2;
  const names = plan.wishes.filter((wish) => !mirror || placeOf(wish)?.portal).map((wish) => plan.names.get(wish)!);
  const letter: PlacedLegend = {
    legend: stacked(undefined, north),
    box: boxAround([centerOf(compass)[0], letterLevel], north),
  };
  const parts = [{ legend: title, box: boxAround([middle, level - 0.6], title) }, letter, ...names].map(partsOf);
  const blanks = parts.flatMap(({ blank }) => blank ?? []);

  const standing = [...plan.pieces, ...plan.landmarks].sort((a, b) => a.at[1] - b.at[1]);
  const land: Item[] = [
    layer((pen) => drawWater(pen, plan)),
    layer((pen) => drawWorks(pen, plan)),
    ...standing.map((piece) => (mirror ? reflection(piece) : stamp(piece.motif, piece.at, piece.scale))),
    ...emblems(false),
  ];
  const world: Item[] = mirror
    ? [{ kind: 'use', drawing: { ...survey.frame, items: land }, transform: placed(0, 0), color: FAINT }]
    : land;
  if (grid) {
    const ruled = layer((pen) => {
      for (const line of gridLines(survey.frame, { ...grid, cell: grid.cell / unit })) pen.line(line, GRID_LINE / unit);
      for (const { box } of [letter, ...names]) pen.blank(corners(box));
    });
    world.push({ ...ruled, color: GRID_GREY });
  }
  const furniture = layer((pen) => {
    drawCartouche(pen, cartouche);
    drawCompass(pen, [centerOf(compass)[0], roseLevel], radius - 0.3);
    drawBorder(pen, survey.frame);
    for (const { x, y, width, height } of blanks)
      pen.line(through(x, y + height + 0.2, x + width, y + height + 0.2), WRITING_LINE / unit);
  });

  const items: Item[] = [
    { kind: 'group', items: world, clip: rectPath({ x: 0, y: 0, ...survey.frame }) },
    ...emblems(true),
    furniture,
  ];
  const inPoints = <Box extends Rect>(box: Box): Box => ({
    ...box,
    x: (box.x + BORDER) * unit,
    y: (box.y + BORDER) * unit,
    width: box.width * unit,
    height: box.height * unit,
  });
  return {
    drawing: {
      width: request.width,
      height: request.height,
      items: [{ kind: 'group', items, transform: placed(BORDER * unit, BORDER * unit, unit) }],
    },
    labels: parts.flatMap(({ label }) => label ?? []).map(inPoints),
    blanks: blanks.map(inPoints),
    places: places.map(({ site }) => inPoints(site.box)),
    clearLand: plan.clearLand,
  };
}
