// Shapes the land to hold what was asked for: water first, then heights, rivers and what grows.
import { clamp, type Point } from '../curves.ts';
import { isCover, type Ground, type MapSymbol } from '../kinds.ts';
import type { Blob } from '../land/blob.ts';
import { raiseLand, type Elevation } from '../land/elevation.ts';
import { runRiver, type River } from '../land/rivers.ts';
import { floodSea, raiseIsland, sinkLake, siteIsland, tidySea, traceShores, type Body } from '../land/waters.ts';
import type { Subject } from '../request.ts';
import type { Legend } from './lettering.ts';
import type { Survey } from './survey.ts';
import { HABITS, isRaised, spreadZone, type Zone } from './zones.ts';

/** A feature or a place to find room for. A place has no symbol. */
export interface Wish {
  readonly id: number;
  readonly subject: Subject;
  readonly symbol: MapSymbol | undefined;
  readonly ground: Ground;
  readonly legend: Legend;
}

export interface Terrain {
  readonly elevation: Elevation;
  readonly islands: Map<Wish, Body>;
  readonly lakes: Map<Wish, Body>;
  readonly zones: Map<Wish, Zone>;
  readonly rivers: Map<Wish, River>;
  readonly brooks: River[];
}

export function on(wishes: readonly Wish[], ...grounds: Ground[]): Wish[] {
  return wishes.filter(({ ground }) => grounds.includes(ground));
}

/** Lets the sea in, if anything needs it. */
export function admitSea(survey: Survey, wishes: readonly Wish[]): void {
  if (on(wishes, 'open-water', 'shore', 'offshore').length === 0) return;
  const [seas, islands] = [on(wishes, 'open-water').length, on(wishes, 'offshore').length];
  const seaward = on(wishes, 'open-water', 'offshore').length / wishes.length;
  const share =
    0.25 -
    0.003 * Math.min(wishes.length, 20) +
    0.03 * Math.min(seas, 3) +
    0.06 * Math.min(islands, 4) +
    0.12 * seaward +
    survey.random.sway(0.03);
  floodSea(survey, share, seas > 1 ? 2 : 1);
  tidySea(survey);
}

function formIslands(survey: Survey, wishes: readonly Wish[], fullness: number): Map<Wish, Body> {
  const offshore = on(wishes, 'offshore');
  const blobs: Blob[] = [];
  for (const { symbol, legend } of offshore) {
    const area = (survey.span ** 2 * 0.025 * fullness * survey.random.between(0.75, 1.2)) / Math.sqrt(offshore.length);
    blobs.push(siteIsland(survey, Math.max(symbol === 'isle' ? 240 : 700, area), legend, blobs));
  }
  if (blobs.length > 0) tidySea(survey);
  traceShores(survey, survey.sea);
  return new Map(offshore.map((wish, at) => [wish, raiseIsland(survey, blobs[at]!)]));
}

/** `fullness`, up to 1, is how generously features spread. */
export function formTerrain(survey: Survey, wishes: readonly Wish[], fullness: number): Terrain {
  const islands = formIslands(survey, wishes, fullness);
  const land = survey.mainland.length * survey.raster.step ** 2;
  const covers = wishes.flatMap((wish) => (wish.symbol && isCover(wish.symbol) ? [{ wish, cover: wish.symbol }] : []));
  const basins = on(wishes, 'basin');
  const wanted = covers.reduce((sum, { cover }) => sum + HABITS[cover].share, basins.length * 0.06);
  const lettered = wishes.reduce((sum, { legend }) => sum + legend.width * legend.height + 120, 0) / land;
  const plenty = land * fullness * clamp((0.52 - lettered) / (wanted || 1), 0, 1.15);

  const zones = new Map<Wish, Zone>();
  const centers: Point[] = [];
  const spread = (raised: boolean, elevation?: Elevation): void => {
    const due = covers.filter(({ wish }) => isRaised(wish.ground) === raised);
    // Low ground is the scarcest, and fields need unbroken ground, so these choose first.
    const urgency = ({ wish, cover }: (typeof covers)[number]): number =>
      HABITS[cover].share + Number(wish.ground === 'lowland') + Number(cover === 'furrows') / 2;
    for (const { wish, cover } of due.sort((a, b) => urgency(b) - urgency(a))) {
      const area = Math.max(HABITS[cover].least, plenty * HABITS[cover].share);
      const zone = spreadZone(survey, { ...wish, cover, area }, centers, elevation);
      zones.set(wish, zone);
      centers.push(zone.blob.center);
    }
  };

  spread(true);
  const water = survey.sea.slice();
  const lakes = new Map(basins.map((wish) => [wish, sinkLake(survey, water, clamp(plenty * 0.06, 260, 2600))]));
  centers.push(...lakes.values().map(({ blob }) => blob.center));
  const elevation = raiseLand(survey);

  const rivers = new Map<Wish, River>();
  for (const wish of on(wishes, 'valley'))
    rivers.set(wish, runRiver(survey, elevation.drainage, [...rivers.values()], false)!);
  const brooks: River[] = [];
  for (let left = rivers.size > 0 ? Math.round((fullness * land) / 9000 + 1 - 6 * lettered) : 0; left > 0; left--) {
    const brook = runRiver(survey, elevation.drainage, [...rivers.values(), ...brooks], true);
    if (brook) brooks.push(brook);
  }
  spread(false, elevation);
  return { elevation, islands, lakes, zones, rivers, brooks };
}
