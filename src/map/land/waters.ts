// The sea, its islands, and lakes.
import type { Size } from '../../core/geometry.ts';
import { boxAround, centerOf } from '../boxes.ts';
import { beside, boundsOf, corners, distance, resampled, rounded, toward, TURN, type Point } from '../curves.ts';
import { best, found, NoRoom, type Survey } from '../plan/survey.ts';
import { blobOf, depthIn, probesOf, reachOf, type Blob } from './blob.ts';
import { distanceField, FAR } from './distance.ts';
import { quantile, type Field } from './raster.ts';

/** An island or a lake. */
export interface Body {
  readonly blob: Blob;
  readonly cells: number[];
}

/** Floods a share of the map from one side, or from two. The coast may be a gulf, a long shore or a headland. */
export function floodSea(survey: Survey, share: number, sides: number): void {
  const { raster, random, noise, span } = survey;
  const [middle, { width, height }] = [centerOf(raster.heart), raster.heart];
  const angle = random.between(0, TURN);
  const curve = random.between(-0.6, 1) / sides;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const wavelength = Math.min(span * 0.6, 130);
  const seaward = raster.field((point) => {
    const x = (2 * (point[0] - middle[0])) / width;
    const y = (2 * (point[1] - middle[1])) / height;
    const along = x * cos + y * sin;
    const swirl = noise(point, wavelength * 0.45) * wavelength * 0.09;
    const lean = (sides > 1 ? Math.abs(along) * 1.3 : along) + curve * (y * cos - x * sin) ** 2;
    const bent: Point = [point[0] + swirl, point[1] - swirl];
    // Some stretches are smooth beach and others all coves and capes.
    const rugged = 0.085 + 0.06 * noise(point, wavelength * 1.1);
    return (
      (lean * span) / 2 + wavelength * (0.26 * noise(bent, wavelength, 2) + rugged * noise(bent, wavelength / 3.3, 3))
    );
  });
  const level = quantile(
    seaward,
    raster.cellsWhere((point) => raster.inset(point) >= 0),
    1 - share,
  );
  survey.sea = seaward.map((value) => value - level);
}

/** Finds an island and its name the most open water, and pushes the coast back from them if that is too little. */
export function siteIsland(survey: Survey, area: number, name: Size, others: readonly Blob[]): Blob {
  const { raster, random, sea, noise } = survey;
  const options = survey
    .spots(
      raster.cellsWhere((point, cell) => sea[cell]! > 0 && raster.inset(point) > 0),
      120,
    )
    .map((center) => {
      const island = blobOf(center, area, random.between(1.4, 2), random.sway(1), random.sway(0.35));
      const { y, height } = boundsOf(probesOf(island));
      const level = random.chance(0.7) ? y + height + 3 + name.height / 2 : y - 3 - name.height / 2;
      return { island, label: boxAround([center[0], level], name) };
    });
  const roomAt = (point: Point): number =>
    Math.min(
      raster.sample(sea, point) * 0.4 + 5,
      raster.inset(point) - 3,
      survey.roomAt(point) - 3,
      ...others.map((other) => distance(other.center, point) - other.long - 4),
    );
  const choice = best(options, ({ island, label }) =>
    Math.min(...probesOf(island).map((point) => roomAt(point) - 3), ...corners(label).map(roomAt)),
  );
  const { island, label } = found(choice, 'an island');
  const moat = { ...island, long: island.long * 1.2 + 9, short: island.short * 1.3 + 11 };
  const cove = {
    center: centerOf(label),
    angle: 0,
    bend: 0,
    long: name.width * 0.65 + 6,
    short: name.height * 0.8 + 6,
  };
  for (const water of [moat, cove]) {
    for (const cell of raster.cellsIn(reachOf(water))) {
      sea[cell] = Math.max(sea[cell]!, depthIn(water, raster.points[cell]!, noise, 0.16) * water.short);
    }
  }
  return island;
}

/** Fills the ponds and sinks the islets that noise made and nobody asked for. */
export function tidySea({ raster, sea }: Survey): void {
  for (const cell of raster.pieces(sea, -1).slice(1).flat()) sea[cell] = 1 - sea[cell]!;
  for (const piece of raster.pieces(sea, 1)) {
    const isOpen = piece.length > raster.count / 60 && piece.some((cell) => raster.overshoot(raster.points[cell]!) > 0);
    if (!isOpen) for (const cell of piece) sea[cell] = -1 - sea[cell]!;
  }
}

/** Raises a blob's largest piece above zero in a field, on cells that are `allowed` by more than zero. */
function raise(survey: Survey, field: Field, blob: Blob, allowed: (cell: number) => number): Body {
  const { raster, noise } = survey;
  const depths = raster.filled(-FAR);
  const reach = raster.cellsIn(reachOf(blob));
  for (const cell of reach) {
    depths[cell] = Math.min(depthIn(blob, raster.points[cell]!, noise, 0.36) * blob.short, allowed(cell));
  }
  const [cells = [], ...strays] = raster.pieces(depths, 1);
  for (const cell of strays.flat()) depths[cell] = -0.5;
  const holes = raster.pieces(depths, -1).slice(1).flat();
  for (const cell of holes) depths[cell] = 0.5;
  for (const cell of reach) field[cell] = Math.max(field[cell]!, depths[cell]!);
  return { blob, cells: [...cells, ...holes] };
}

function elbowRoom(survey: Survey, cell: number): number {
  const point = survey.raster.points[cell]!;
  return Math.min(survey.raster.inset(point), survey.roomAt(point)) - 3;
}

function checkSize({ raster }: Survey, { blob, cells }: Body, what: string): void {
  if (cells.length * raster.step ** 2 < 0.6 * Math.PI * blob.long * blob.short) throw new NoRoom(what);
}

export function raiseIsland(survey: Survey, blob: Blob): Body {
  const land = survey.sea.map((value) => -value);
  const island = raise(survey, land, blob, (cell) => Math.min(-survey.shore[cell]! - 4.5, elbowRoom(survey, cell)));
  checkSize(survey, island, 'an island');
  survey.sea = land.map((value) => -value);
  traceShores(survey, survey.sea);
  return island;
}

/** Sinks a lake into `water`, on open land away from ranges and other shores. */
export function sinkLake(survey: Survey, water: Field, area: number): Body {
  const { raster, random } = survey;
  const options = survey
    .spots(survey.mainland, 80)
    .map((center) => blobOf(center, area, random.between(1.5, 2.2), random.sway(0.7), random.sway(0.4)));
  const roomAt = (point: Point): number =>
    Math.min(survey.shoreAt(point) - 6, raster.inset(point) - 5, survey.roomAt(point) - 3, 14) -
    16 * survey.claimed[raster.cellAt(point)]!;
  const blob = found(
    best(options, (option) => Math.min(...probesOf(option).map(roomAt))),
    'a lake',
  );
  const lake = raise(survey, water, blob, (cell) => Math.min(survey.shore[cell]! - 6, elbowRoom(survey, cell)));
  checkSize(survey, lake, 'a lake');
  traceShores(survey, water);
  return lake;
}

/** Outlines the water, with finer wrinkles than the raster holds, and measures the distance to it. */
export function traceShores(survey: Survey, water: Field): void {
  const { raster, noise } = survey;
  survey.coasts = raster.outlines(water, 0).map((ring) => {
    const even = resampled(rounded(ring), 0.65);
    return beside(even, (_, at) => 0.36 * noise(even[at]!, 4.2, 2));
  });
  const isInView = (point: Point): boolean => raster.overshoot(point) < 1.5 * raster.step;
  const reach = distanceField(raster, survey.coasts.flat().filter(isInView));
  survey.shore = reach.map((value, cell) => (water[cell]! >= 0 ? -value : value));
  const land = raster.pieces(survey.shore, 1)[0] ?? [];
  survey.mainland = land.filter((cell) => raster.inset(raster.points[cell]!) >= 0);
}

/** The direction from a point in which the sea is most open. */
export function seawardFrom(survey: Survey, point: Point): number {
  const angles = Array.from({ length: 16 }, (_, at) => (at * TURN) / 16);
  return best(angles, (angle) => -survey.shoreAt(toward(point, angle, 9)) - survey.shoreAt(toward(point, angle, 16)))!;
}
