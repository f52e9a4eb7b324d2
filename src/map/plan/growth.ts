// Fills the zones, and later dresses what is left.
import { boundsOf } from '../curves.ts';
import type { Cover } from '../kinds.ts';
import { PEAKS } from '../motifs/figures.ts';
import { FEWEST, PLANTINGS } from './covers.ts';
import type { Landmarks } from './landmarks.ts';
import { layPlots } from './plots.ts';
import type { Scatter } from './scatter.ts';
import { addScenery } from './scenery.ts';
import { NoRoom, type Survey } from './survey.ts';
import type { Terrain } from './terrain.ts';
import { dressIsland, dressLake, dressLand, dressSea, dressSite, dressSlope } from './texture.ts';

const LEAST_CLEAR_LAND = 0.4;

function markPlanted({ raster, planted, spared }: Survey, { pieces, plots }: Scatter): void {
  for (const { figure, box } of pieces) {
    // Figures taper upward, so the top corners of a box are empty.
    const { x, y, width, height } = box;
    const body = { x: x + width * 0.15, y: y + height * 0.2, width: width * 0.7, height: height * 0.8 };
    for (const cell of raster.cellsIn(body)) planted[cell] = 1;
    if (PEAKS.includes(figure)) for (const cell of raster.cellsIn(body)) spared[cell] = 1;
  }
  for (const cell of plots.flatMap((plot) => raster.cellsIn(boundsOf(plot)))) planted[cell] = spared[cell] = 1;
}

export function plantFeatures(
  survey: Survey,
  scatter: Scatter,
  { zones, islands }: Terrain,
  { sites }: Landmarks,
): void {
  for (const [{ symbol }, zone] of zones) {
    const cover = symbol as Cover;
    const count = (cover === 'furrows' ? layPlots : PLANTINGS[cover])(survey, scatter, zone);
    if (count < FEWEST[cover]) throw new NoRoom('a stretch of land');
  }
  for (const island of islands.values()) dressIsland(survey, scatter, island);
  for (const [{ ground }, { at, box }] of sites) if (ground === 'slope') dressSlope(survey, scatter, at, box.width / 2);
  markPlanted(survey, scatter);
}

/** Adds what nobody asked for, and gives the share of the land's heart that is still clear to draw on. */
export function dressCountry(survey: Survey, scatter: Scatter, terrain: Terrain, landmarks: Landmarks): number {
  const { raster, shore, ways, owner, planted } = survey;
  const isBare = (cell: number): boolean => shore[cell]! > 0 && !planted[cell] && owner[cell]! < 0 && ways[cell]! > 0.5;
  const isBuilt = new Set([...landmarks.sites.values()].flatMap(({ box }) => raster.cellsIn(box)));
  const clearShare = (): number =>
    survey.mainland.filter((cell) => isBare(cell) && !isBuilt.has(cell)).length / survey.mainland.length;
  if (clearShare() < LEAST_CLEAR_LAND) throw new NoRoom('clear land to draw on');

  addScenery(survey, scatter, landmarks, clearShare());
  markPlanted(survey, scatter);
  for (const [{ symbol }, { box }] of landmarks.sites)
    dressSite(survey, scatter, box, symbol !== 'mesa' && symbol !== 'chasm');
  for (const lake of terrain.lakes.values()) dressLake(survey, scatter, lake);
  const clearLand = clearShare();
  dressLand(
    survey,
    scatter,
    raster.cellsWhere((_, cell) => isBare(cell)),
    clearLand,
  );
  dressSea(survey, scatter);
  return clearLand;
}
