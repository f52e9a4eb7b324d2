// Shapes the land to hold what was asked for: water first, then heights, rivers and what grows.
import type { Size } from '../../core/geometry.ts';
import { clamp, type Point } from '../curves.ts';
import { isCover, SEA_GROUNDS, type Ground, type MapSymbol } from '../kinds.ts';
import type { Blob } from '../land/blob.ts';
import { raiseLand, type Elevation } from '../land/elevation.ts';
import { runRiver, type River } from '../land/rivers.ts';
import { floodSea, raiseIsland, sinkLake, siteIsland, tidySea, traceShores, type Body } from '../land/waters.ts';
import { found, type Survey } from './survey.ts';
import { HABITS, isRaised, spreadZone, type Zone } from './zones.ts';

/** All that the land knows of a feature. It has no name here, so that no name can change the land. */
export interface Wish {
  /** Its index among the features. */
  readonly id: number;
  readonly symbol: MapSymbol;
  readonly ground: Ground;
}

export interface Allowance {
  /** Up to 1: how generously features spread. */
  readonly fullness: number;
  /** The room kept for a line to write on. */
  readonly blank: Size;
}

export interface Terrain {
  readonly elevation: Elevation;
  readonly islands: Map<Wish, Body>;
  readonly lakes: Map<Wish, Body>;
  readonly zones: Map<Wish, Zone>;
  readonly rivers: Map<Wish, River>;
  readonly brooks: River[];
  /** Whether it holds little but landmarks. */
  readonly isBare: boolean;
}

/** A land is bare if its features would spread over less than this share of it. */
const BARE = 0.15;

export function on(wishes: readonly Wish[], ...grounds: Ground[]): Wish[] {
  return wishes.filter(({ ground }) => grounds.includes(ground));
}

/** Lets the sea in, if anything needs it. */
export function admitSea(survey: Survey, wishes: readonly Wish[]): void {
  if (on(wishes, ...SEA_GROUNDS).length === 0) return;
  const [seas, islands] = [on(wishes, 'open-water').length, on(wishes, 'offshore').length];
  const seaward = on(wishes, 'open-water', 'offshore').length / wishes.length;
  const share =
    0.21 -
    0.003 * Math.min(wishes.length, 20) +
    0.03 * Math.min(seas, 3) +
    0.06 * Math.min(islands, 4) +
    0.12 * seaward +
    survey.random.sway(0.03);
  floodSea(survey, share, seas > 1 ? 2 : 1);
  tidySea(survey);
}

function formIslands(survey: Survey, wishes: readonly Wish[], { fullness, blank }: Allowance): Map<Wish, Body> {
  const offshore = on(wishes, 'offshore');
  const blobs: Blob[] = [];
  for (const { symbol } of offshore) {
    const area = (survey.span ** 2 * 0.025 * fullness * survey.random.between(0.75, 1.2)) / Math.sqrt(offshore.length);
    blobs.push(siteIsland(survey, Math.max(symbol === 'isle' ? 600 : 800, area), blank, blobs));
  }
  if (blobs.length > 0) tidySea(survey);
  traceShores(survey, survey.sea);
  return new Map(offshore.map((wish, at) => [wish, raiseIsland(survey, blobs[at]!)]));
}

/** A river's source is picked at random and some lead nowhere, so it gets a few tries. */
function runAsked(survey: Survey, { drainage }: Elevation, rivers: readonly River[]): River {
  let river: River | undefined;
  for (let tries = 0; tries < 3 && !river; tries++) river = runRiver(survey, drainage, rivers, false);
  return found(river, 'a river');
}

export function formTerrain(survey: Survey, wishes: readonly Wish[], allowance: Allowance): Terrain {
  const { fullness, blank } = allowance;
  const islands = formIslands(survey, wishes, allowance);
  const land = survey.mainland.length * survey.raster.step ** 2;
  const covers = wishes.flatMap((wish) => (isCover(wish.symbol) ? [{ wish, cover: wish.symbol }] : []));
  const basins = on(wishes, 'basin');
  const wanted = covers.reduce((sum, { cover }) => sum + HABITS[cover].share, basins.length * 0.06);
  const lettered = (wishes.length * (0.6 * blank.width * blank.height + 120)) / land;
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
  for (const wish of on(wishes, 'valley')) rivers.set(wish, runAsked(survey, elevation, [...rivers.values()]));
  const brooks: River[] = [];
  // Bare country gets a brook even with no river to feed.
  const isBare = wanted < BARE;
  const isWatered = rivers.size > 0 || isBare;
  for (
    let left = isWatered
      ? Math.min(rivers.size > 0 ? 5 : 3, Math.round((fullness * land) / 9000 + 1 - 6 * lettered))
      : 0;
    left > 0;
    left--
  ) {
    const brook = runRiver(survey, elevation.drainage, [...rivers.values(), ...brooks], true);
    if (brook) brooks.push(brook);
  }
  spread(false, elevation);
  return { elevation, islands, lakes, zones, rivers, brooks, isBare };
}
