// Inks a plan, from the ground up.
import type { Item, UseItem } from '../../core/display/items.ts';
import { grown, placed, rectPath, type Rect } from '../../core/geometry.ts';
import { boxAround, centerOf, scaled } from '../boxes.ts';
import { corners, moved, through } from '../curves.ts';
import { inked, stamp, type Sketch } from '../ink/stamp.ts';
import { latestOnly } from '../latest.ts';
import { partsOf, stacked, type PlacedLegend } from '../plan/lettering.ts';
import type { Piece } from '../plan/pieces.ts';
import type { Plan } from '../plan/plan.ts';
import type { DrawnMap, MapRequest } from '../request.ts';
import { gridLines } from './grid.ts';
import { drawBorder, drawCartouche, drawCompass } from './ornaments.ts';
import { drawPlace } from './places.ts';
import { drawWater } from './water.ts';
import { drawWorks } from './works.ts';

const FAINT = '#9a9a9a';
const GRID_GREY = '#a8a8a8';
/** In points, whatever the size of the map. */
const [GRID_LINE, WRITING_LINE] = [0.35, 0.45];

const remembered = latestOnly<UseItem>();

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
  const { unit, view, cartouche, compass, north } = plan;
  const { grid, mirror, features } = request;
  const layer = (sketch: Sketch): UseItem => stamp(inked(request.seed, sketch));
  const emblems = (portals: boolean): Item[] =>
    request.places.flatMap((place, at) =>
      Boolean(place.portal) === portals ? drawPlace(place, plan.places[at]!) : [],
    );

  const title = mirror ? plan.titles.mirror : plan.titles.plain;
  const [middle, level] = centerOf(cartouche);
  // In the mirror world north is down.
  const radius = (compass.height - north.height) / 2;
  const roseLevel = mirror ? compass.y + radius : compass.y + compass.height - radius;
  const letterLevel = mirror ? compass.y + compass.height - north.height / 2 : compass.y + north.height / 2;
  const names = plan.names.filter((_, at) => !mirror || request.places[at - features.length]?.portal);
  const letter: PlacedLegend = {
    legend: stacked(undefined, north),
    boxes: [boxAround([centerOf(compass)[0], letterLevel], north)],
  };
  const parts = [{ legend: title, boxes: [boxAround([middle, level - 0.6], title)] }, letter, ...names].map(partsOf);
  const blanks = parts.flatMap(({ blank }) => blank ?? []);

  const lettered = [plan.names.map(({ boxes }) => boxes), plan.places.map(({ box }) => box)];
  const standing = [...plan.pieces, ...plan.land.landmarks].sort((a, b) => a.at[1] - b.at[1]);
  const land: Item[] = [
    remembered([plan.land.seed, plan.land.wishes, view, compass, lettered], () => layer((pen) => drawWater(pen, plan))),
    layer((pen) => drawWorks(pen, plan)),
    ...standing.map((piece) => (mirror ? reflection(piece) : stamp(piece.motif, piece.at, piece.scale))),
    ...emblems(false),
  ];
  const world: Item[] = mirror
    ? [
        {
          kind: 'use',
          drawing: { ...plan.land.survey.raster.world, items: land },
          transform: placed(0, 0),
          color: FAINT,
        },
      ]
    : land;
  if (grid) {
    const ruled = layer((pen) => {
      for (const line of gridLines(view, { ...grid, cell: grid.cell / unit }))
        pen.line(moved(line, view.x, view.y), GRID_LINE / unit);
      for (const box of [letter, ...names].flatMap(({ boxes }) => boxes)) pen.blank(corners(box));
    });
    world.push({ ...ruled, color: GRID_GREY });
  }
  const furniture = layer((pen) => {
    for (const { boxes, isPlate } of names) if (isPlate) pen.body(corners(grown(boxes[0]!, 0.6)), WRITING_LINE / unit);
    // On a small map the compass may have to stand across a shore.
    pen.blank(corners(letter.boxes[0]!));
    drawCartouche(pen, cartouche);
    drawCompass(pen, [centerOf(compass)[0], roseLevel], radius - 0.3);
    drawBorder(pen, view);
    for (const leader of names.flatMap((name) => (name.leader ? [name.leader] : []))) {
      pen.line(leader, WRITING_LINE / unit);
      pen.dot(leader[1]!, 0.45);
    }
    for (const { x, y, width, height } of blanks)
      pen.line(through(x, y + height + 0.2, x + width, y + height + 0.2), WRITING_LINE / unit);
  });

  const items: Item[] = [{ kind: 'group', items: world, clip: rectPath(view) }, ...emblems(true), furniture];
  const [across, down] = centerOf(view);
  const [left, top] = [request.width / 2 - across * unit, request.height / 2 - down * unit];
  const inPoints = <Box extends Rect>(box: Box): Box => ({
    ...box,
    x: left + box.x * unit,
    y: top + box.y * unit,
    ...scaled(box, unit),
  });
  return {
    drawing: {
      width: request.width,
      height: request.height,
      items: [{ kind: 'group', items, transform: placed(left, top, unit) }],
    },
    labels: parts
      .flatMap(({ label }) => label ?? [])
      .map((label) => ({ ...inPoints(label), course: label.course && moved(label.course, left, top, unit) })),
    blanks: blanks.map(inPoints),
    places: plan.places.map(({ box }) => inPoints(box)),
    clearLand: plan.land.clearLand,
  };
}
