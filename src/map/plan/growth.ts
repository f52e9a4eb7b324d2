// Fills the zones and dresses what is left, once everything that needs a clear spot has one.
import { boundsOf, type Line } from '../curves.ts';
import type { Cover } from '../kinds.ts';
import { FEWEST, PLANTINGS } from './covers.ts';
import type { Piece } from './pieces.ts';
import { layPlots } from './plots.ts';
import { Scatter } from './scatter.ts';
import type { Settlement } from './settle.ts';
import { NoRoom, type Survey } from './survey.ts';
import type { Terrain } from './terrain.ts';
import { dressIsland, dressLake, dressLand, dressSea, dressSite, dressSlope } from './texture.ts';

const LEAST_CLEAR_LAND = 1 / 3;

export interface Growth {
  readonly pieces: Piece[];
  readonly plots: Line[];
  /** The share of the land that no feature, label, river or road takes. */
  readonly clearLand: number;
}

export function grow(survey: Survey, { zones, islands, lakes }: Terrain, { sites }: Settlement): Growth {
  const { raster, shore, ways, owner } = survey;
  const scatter = new Scatter(survey);
  const plots: Line[] = [];
  for (const [{ symbol }, zone] of zones) {
    const cover = symbol as Cover;
    const before = plots.length;
    const count =
      cover === 'furrows'
        ? plots.push(...layPlots(survey, scatter, zone)) - before
        : PLANTINGS[cover](survey, scatter, zone);
    if (count < FEWEST[cover]) throw new NoRoom('a stretch of land');
  }
  for (const island of islands.values()) dressIsland(survey, scatter, island);
  for (const [{ ground }, { at, box }] of sites) if (ground === 'slope') dressSlope(survey, scatter, at, box.width / 2);

  const isCovered = new Uint8Array(raster.count);
  for (const box of [...survey.taken, ...scatter.pieces.map((piece) => piece.box), ...plots.map(boundsOf)]) {
    for (const cell of raster.cellsIn(box)) isCovered[cell] = 1;
  }
  const land = raster.cellsWhere((point, cell) => shore[cell]! > 0 && raster.inset(point) >= 0);
  const bare = land.filter((cell) => !isCovered[cell] && owner[cell]! < 0 && ways[cell]! > 0.5);
  const clearLand = bare.length / land.length;
  if (clearLand < LEAST_CLEAR_LAND) throw new NoRoom('clear land to draw on');

  for (const [{ symbol }, { box }] of sites) dressSite(survey, scatter, box, symbol !== 'mesa' && symbol !== 'chasm');
  for (const lake of lakes.values()) dressLake(survey, scatter, lake);
  dressLand(survey, scatter, bare, clearLand);
  dressSea(survey, scatter);
  return { pieces: scatter.pieces, plots, clearLand };
}
