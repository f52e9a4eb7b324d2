// Copses, knolls and fields that make a country of the space between features. They are drawn smaller than a
// feature's trees and hills, and apart from them, so that nobody takes them for one.
import { boxAround } from '../boxes.ts';
import { clamp, distance, toward, TURN, type Point } from '../curves.ts';
import { blobOf, depthIn, reachOf, type Blob } from '../land/blob.ts';
import { FIGURES } from '../motifs/figures.ts';
import { BUILT, type Landmarks } from './landmarks.ts';
import { layPlots } from './plots.ts';
import type { Scatter } from './scatter.ts';
import { best, type Survey } from './survey.ts';

/** Scenery is added to the heart of the land until about this share of it is left clear. */
const CLEAR_ENOUGH = 0.68;
/** The share of the country around the heart that scenery takes. */
const OUTLYING = 0.3;

/** Trees keep this clear of a field. */
const HEDGE = { width: 9, height: 9 };

interface Patch {
  readonly blob: Blob;
  readonly cells: number[];
  readonly depthAt: (point: Point) => number;
}

function patchOf(survey: Survey, blob: Blob): Patch {
  const { raster, noise, shore, claimed, planted } = survey;
  const depthAt = (point: Point): number => depthIn(blob, point, noise, 0.5);
  const isFree = (cell: number): boolean => shore[cell]! > 1 && !claimed[cell] && !planted[cell];
  const cells = raster.cellsIn(reachOf(blob)).filter((cell) => isFree(cell) && depthAt(raster.points[cell]!) > 0);
  return { blob, cells, depthAt };
}

function copse({ random }: Survey, scatter: Scatter, { cells, depthAt }: Patch): void {
  const conifers = random.chance(0.4) ? 0.9 : 0.08;
  for (const at of scatter.strewn(cells, 3)) {
    const isConifer = random.chance(conifers);
    const spacing = (isConifer ? 0.85 : 0.66) * (depthAt(at) < 0.2 ? 1.7 : 1);
    scatter.stand(isConifer ? FIGURES.conifer : FIGURES.broadleaf, at, random.between(0.58, 0.76), spacing);
  }
}

function knolls({ random }: Survey, scatter: Scatter, { cells, depthAt }: Patch): void {
  for (const at of scatter.strewn(cells, 12))
    scatter.stand(FIGURES.mound, at, 0.55 + 0.5 * clamp(depthAt(at), 0, 0.7) + random.sway(0.08), 1);
  for (const at of scatter.strewn(cells, 90)) scatter.stand(FIGURES.conifer, at, random.between(0.5, 0.62), 1);
}

/** A few fields beside a building. */
function homestead(survey: Survey, scatter: Scatter, at: Point): Point | undefined {
  const { raster, random, planted, claimed } = survey;
  const around = Array.from({ length: 24 }, () => toward(at, random.between(0, TURN), random.between(24, 36)));
  const center = best(around, (point) => {
    const room = Math.min(survey.dryAt(point), survey.roomAt(point), raster.inset(point), 12);
    return room < 7 || claimed[raster.cellAt(point)] ? -Infinity : room - distance(point, at) / 10;
  });
  if (!center) return undefined;
  const { blob, cells } = patchOf(survey, blobOf(center, 300, 1.5, random.sway(0.4), 0));
  const depth = raster.filled(-1);
  for (const cell of cells) depth[cell] = 1;
  layPlots(survey, scatter, { blob, depth });
  for (const cell of cells)
    for (const near of raster.cellsIn(boxAround(raster.points[cell]!, HEDGE))) planted[near] = 1;
  return center;
}

/** `clear` is the share of the heart that the features have left clear. */
export function addScenery(survey: Survey, scatter: Scatter, { sites, centers }: Landmarks, clear: number): void {
  const { raster, random, noise, shore, claimed, mainland } = survey;
  const others = [...centers];
  const spare = clear - CLEAR_ENOUGH;
  for (const [{ symbol }, { at }] of sites) {
    const farm = spare > 0.12 && BUILT.includes(symbol) ? homestead(survey, scatter, at) : undefined;
    if (farm) others.push(farm);
  }

  const fill = (cells: readonly number[], share: number): void => {
    let left = cells.length * raster.step ** 2 * share;
    for (let turn = 0; left > 150 && turn < 40; turn++) {
      // A few large patches and then many small ones look more natural than all of one size.
      const area = Math.min(left, Math.max(170, 1700 * 0.78 ** (turn % 8) * random.between(0.7, 1.2)), 9000 * share);
      const reach = Math.sqrt(area) * 0.8 + 5;
      left -= area;
      const center = best(survey.spots(cells, 14), (point) => {
        const box = boxAround(point, { width: 2 * reach, height: 1.6 * reach });
        if (survey.shoreAt(point) < 5 || !raster.everyIn(box, (cell) => !claimed[cell])) return -Infinity;
        return Math.min(55, 3 * survey.roomAt(point), ...others.map((other) => distance(other, point)));
      });
      if (!center) continue;
      others.push(center);
      const blob = blobOf(center, area, random.between(1.6, 3), random.sway(0.6), random.sway(0.5));
      (noise(center, 110) + random.sway(0.5) > 0 ? knolls : copse)(survey, scatter, patchOf(survey, blob));
    }
  };
  fill(mainland, spare * 0.62);
  fill(
    raster.cellsWhere((point, cell) => shore[cell]! > 0 && raster.inset(point) < 0),
    OUTLYING * Math.max(clear, 0.7),
  );
}
