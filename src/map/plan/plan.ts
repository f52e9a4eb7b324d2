// One sheet's view of a land: how much of it shows, and where the lettering goes.
import { grown, MM, type Rect, type Size, overlaps } from '../../core/geometry.ts';
import { boxAround, boxesAlong, centerOf } from '../boxes.ts';
import { boundsOf, type Line } from '../curves.ts';
import { MapError, type LabelRole, type MapFeature, type MapRequest, type Subject } from '../request.ts';
import { placeFurniture, type Furniture } from './furniture.ts';
import { homeAt } from './homes.ts';
import { landOf, type Land } from './land.ts';
import { Lettering, type PlacedLegend } from './lettering.ts';
import { placeNames } from './names.ts';
import { VERGE } from './network.ts';
import { covers, type Piece } from './pieces.ts';
import { settle, type Settlement } from './places.ts';
import { solidsOf } from './sites.ts';
import { SPACING } from './spots.ts';

/** The width of the ruled border, in map units. */
export const BORDER = 3;
/** No sheet fits more than one feature or place in this area. */
const LEAST_ROOM = 250 * MM * MM;

/** Where everything on a sheet lies, in map units. */
export interface Plan extends Furniture, Settlement {
  readonly land: Land;
  /** Points in a map unit. */
  readonly unit: number;
  /** The part of the land inside the border. */
  readonly view: Rect;
  /** Those of the features, and then those of the places. */
  readonly names: readonly PlacedLegend[];
  /** The land's figures and fields that are in view, and that nothing hides. */
  readonly pieces: readonly Piece[];
  readonly plots: readonly Line[];
}

/** The heart of the land fills the sheet one way. The other way, the sheet shows as much more as there is. */
function viewOf({ survey: { raster } }: Land, { width, height }: Size): { unit: number; view: Rect } {
  const { heart, world } = raster;
  const unit = Math.min(width / (heart.width + 2 * BORDER), height / (heart.height + 2 * BORDER));
  const shown = (length: number): number => Math.min(world.width, length / unit - 2 * BORDER);
  return { unit, view: boxAround(centerOf(heart), { width: shown(width), height: shown(height) }) };
}

function roleOf({ symbol, ground }: MapFeature): LabelRole {
  if (symbol === 'peaks' || symbol === 'mounds') return 'range';
  return ['open-water', 'basin', 'valley'].includes(ground) ? 'water' : 'feature';
}

function tooCrowded({ width, height }: Size, what: string, subject?: Subject): MapError {
  const size = `${Math.round(width / MM)} x ${Math.round(height / MM)} mm`;
  const hint = 'make the map larger, ask for fewer, or give them short names: a line to write on takes more room';
  return new MapError('too-crowded', `a map of ${size} has no room for ${what}`, hint, subject);
}

/** Small boxes along the lanes to places, which names must keep off. */
function laneBoxes(lanes: readonly Line[]): Rect[] {
  // Their size is below zero, which cancels the spacing that names keep: a lane may pass closer to a home than that.
  const side = 2 * (VERGE / Math.SQRT2 - SPACING);
  return boxesAlong(lanes.flat(), side);
}

/** What is left in view once names, places and lanes have hidden what lay under them. */
function unhidden(plan: Omit<Plan, 'pieces' | 'plots'>, lanes: readonly Line[]): Pick<Plan, 'pieces' | 'plots'> {
  const { land, view, names, places, cartouche, compass } = plan;
  const lettered = [...names.flatMap(({ boxes }) => boxes), cartouche, compass].map((box) => grown(box, 0.7));
  const paved = lanes.map((lane) => ({ boxes: boxesAlong(lane, 1.4), bounds: grown(boundsOf(lane), 1) }));
  const pavingNear = (box: Rect): Rect[] => paved.flatMap(({ boxes, bounds }) => (overlaps(bounds, box) ? boxes : []));
  const isShown = (piece: Piece): boolean =>
    overlaps(piece.box, view) &&
    !lettered.some((box) => covers(box, piece)) &&
    // A peak may rise behind a place that stands on its range.
    !places.some(
      ({ box, at, isPerched }) => covers(grown(box, 0.7), piece) && !(isPerched && piece.at[1] < at[1] + 3),
    ) &&
    !pavingNear(piece.box).some((box) => covers(box, piece));
  const built = [...lettered, ...places.map(({ box }) => box)];
  return {
    pieces: land.pieces.filter(isShown),
    plots: land.plots.filter((plot) => {
      const bounds = boundsOf(plot);
      return ![...built, ...pavingNear(bounds)].some((box) => overlaps(box, bounds));
    }),
  };
}

export function planMap(request: MapRequest): Plan {
  const { width, height, features, places } = request;
  const count = features.length + places.length;
  if (count * LEAST_ROOM > width * height) throw tooCrowded(request, `its ${count} features and places`);
  const land = landOf(request.seed, features);
  const { unit, view } = viewOf(land, request);
  const lettering = new Lettering(request, unit, (view.width + 2 * BORDER) * unit);
  const asked = [
    ...features.map((named, index) => ({ named, role: roleOf(named), subject: { list: 'features', index } as const })),
    ...places.map((named, index) => ({ named, role: 'place' as const, subject: { list: 'places', index } as const })),
  ];
  const legends = asked.map(({ named, role, subject }) => lettering.legend(named, role, subject));
  const settlement = settle(land, places);
  const homes = [...land.homes, ...settlement.places.map(homeAt)];
  const lanes = settlement.network?.lines.slice(land.roads?.network.lines.length) ?? [];

  const survey = land.survey.fork('sheet');
  survey.bounds = view;
  const solids = [...land.sites.values(), ...settlement.places].flatMap(solidsOf);
  const bridges = settlement.network?.bridges.map(({ box }) => box) ?? [];
  survey.taken = [...solids, ...bridges];
  const furniture = placeFurniture(survey, land.furniture, request, lettering);
  survey.taken.push(...laneBoxes(lanes));
  const names = placeNames(
    survey,
    legends.map((legend, at) => ({ legend, home: homes[at]! })),
  ).map((name, at) => {
    if (name) return name;
    const { named, subject } = asked[at]!;
    throw tooCrowded(request, named.name ? `the name "${named.name}"` : 'every line to write on', subject);
  });
  const plan = { land, unit, view, names, ...furniture, ...settlement };
  return { ...plan, ...unhidden(plan, lanes) };
}
