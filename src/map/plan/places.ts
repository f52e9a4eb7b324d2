// Stands the places on a finished land, one after another. Each knows only the land and the places before it.
import { grown, type Rect, type Size } from '../../core/geometry.ts';
import { centerOf, scaled } from '../boxes.ts';
import { distance, type Point } from '../curves.ts';
import { distanceField } from '../land/distance.ts';
import { MapError, type MapPlace } from '../request.ts';
import { boxIn, slotAt } from './homes.ts';
import type { Land } from './land.ts';
import { Network } from './network.ts';
import { findSite, onGround, onIsland, solidsOf, type Site, type Standing } from './sites.ts';
import type { Survey } from './survey.ts';

/** The room that an emblem takes, around the point where it meets the ground, and with a crag under it. */
const OUTLINE: Rect = { x: -7, y: -13, width: 14, height: 14.5 };
const PERCHED: Rect = { x: -9, y: -13, width: 18, height: 20 };
/** How far the middle of a place may be from the feature that it is at. */
const REACH = 26;

/** Past so many places, lanes would only clutter what room is left. */
const MOST_LANES = 28;

interface Rank {
  /** It serves so many places from the top of the list. */
  readonly upTo: number;
  readonly scale: number;
  readonly slot: Size;
  readonly tries: number;
}

/** Later places are drawn smaller and keep less room for a name, as is any place that finds no room otherwise. */
const RANKS: readonly Rank[] = [
  { upTo: 6, scale: 1, slot: { width: 42, height: 17.5 }, tries: 400 },
  { upTo: 16, scale: 1, slot: { width: 38, height: 6.5 }, tries: 500 },
  { upTo: 28, scale: 0.8, slot: { width: 28, height: 5.5 }, tries: 700 },
  { upTo: Infinity, scale: 0.65, slot: { width: 20, height: 4.5 }, tries: 900 },
];
/** On a full land, a place may stand in the room that was kept for names, which then have to make way. */
const SQUEEZED: readonly Rank[] = [
  { ...RANKS.at(-1)!, tries: 1500 },
  { upTo: Infinity, scale: 0.55, slot: { width: 6, height: 3 }, tries: 2500 },
];

export interface PlaceSite extends Site {
  readonly scale: number;
  /** On a range, it is drawn on top of a crag. */
  readonly isPerched: boolean;
}

export interface Settlement {
  readonly places: readonly PlaceSite[];
  /** The land's roads, with a lane to each place. */
  readonly network: Network | undefined;
}

/** On a zone or an island, and as near as can be to anything else. */
function atFeature(survey: Survey, land: Land, id: number): Standing {
  const { raster, owner, planted, mainland } = survey;
  const wish = land.wishes[id]!;
  const [island, zone] = [land.islands.get(wish), land.zones.get(wish)];
  if (island) return onIsland(survey, island.cells);
  const gaps = distanceField(raster, land.homes[id]!.points);
  const cells = mainland.filter((cell) => gaps[cell]! < REACH);
  const isWaterside = wish.ground === 'basin' || wish.ground === 'open-water';
  return {
    cells,
    host: id,
    isWaterside,
    suits(at, box) {
      const gap = raster.sample(gaps, zone || isWaterside ? at : centerOf(box));
      if (gap > (zone ? raster.step : REACH)) return -Infinity;
      if (!zone) return -gap / 2;
      const isOwn = (cell: number): boolean => owner[cell] === id;
      if (wish.symbol !== 'peaks') return -gap / 2 + 6 * Math.min(0, survey.shareOf(grown(box, 6), isOwn) - 0.85);
      // With peaks behind it and open ground in front, it and its name hide little of the range.
      const isPlanted = (cell: number): boolean => isOwn(cell) && planted[cell]! > 0;
      const [behind, before] = [-0.3, 0.8].map((by) =>
        survey.shareOf(grown({ ...box, y: box.y + by * box.height }, 3), isPlanted),
      );
      return -gap / 2 + 6 * (behind! - 1) - 4 * before!;
    },
  };
}

function refusal({ name, kindName, at }: MapPlace, index: number, count: number): MapError {
  const called = name || kindName ? `"${name || kindName}"` : `place ${index + 1}`;
  const subject = { list: 'places', index } as const;
  if (at !== undefined) {
    const hint = 'put fewer places at that feature, list this one earlier, or try another seed';
    return new MapError('too-crowded', `there is no room for ${called} at its feature`, hint, subject);
  }
  const message = `the land has no room for ${called}, which is place ${index + 1} of ${count}`;
  return new MapError('too-crowded', message, 'ask for fewer places, or try another seed', subject);
}

export function settle(land: Land, asked: readonly MapPlace[]): Settlement {
  const survey = land.survey.fork(`${land.seed}/places`);
  const { roads, rivers, brooks, islands, elevation } = land;
  const hasLanes = Boolean(roads?.highways.length) && asked.length > 0;
  const network = hasLanes ? new Network(survey, [...rivers.values(), ...brooks], roads!.network) : roads?.network;
  const centers = [...land.centers];
  const solids = [...land.sites.values()].flatMap(solidsOf).concat(Object.values(land.furniture));
  const standings = new Map<number | string, Standing>();
  const standingOf = ({ at, ground = 'plain' }: MapPlace): Standing =>
    standings.getOrInsertComputed(at ?? ground, () => {
      if (at !== undefined) return atFeature(survey, land, at);
      if (ground !== 'offshore') return onGround(survey, elevation, ground, OUTLINE.width);
      return onIsland(
        survey,
        [...islands.values()].flatMap(({ cells }) => cells),
      );
    });

  /** The best site for a place but for some spots. It is not taken yet. */
  const siteFor = (place: MapPlace, index: number, barred: readonly Point[]): PlaceSite | undefined => {
    const { suits, ...ground } = standingOf(place);
    const standing: Standing = {
      ...ground,
      suits: (at, box) => (barred.some((spot) => distance(spot, at) < 12) ? -Infinity : suits(at, box)),
    };
    const host = land.wishes[place.at ?? -1];
    const [isOnZone, isPerched] = [host && land.zones.has(host), host?.symbol === 'peaks'];
    const { x, y, ...size } = isPerched ? PERCHED : OUTLINE;
    const seek = (taken: Rect[], ranks: readonly Rank[], mayHide = isOnZone): PlaceSite | undefined => {
      const trial = survey.fork(`${land.seed}/place ${index}`);
      trial.taken = [...taken];
      for (const { scale, slot, tries } of ranks.filter(({ upTo }) => index < upTo)) {
        const outline = { x: x * scale, y: y * scale, ...scaled(size, scale) };
        const needs = { standing, outline, slot: scaled(slot, Math.min(land.zoom, 1.3)), tries, mayHide };
        const site = findSite(trial, needs, centers);
        if (site) return { ...site, scale, isPerched };
      }
      return undefined;
    };
    const drawn = [...solids, ...(network?.bridges.map(({ box }) => box) ?? [])];
    return seek(survey.taken, RANKS) ?? seek(drawn, SQUEEZED) ?? seek(drawn, SQUEEZED, true);
  };

  /** Takes a site that a lane can reach if one is found soon, and else the best one. */
  const take = (place: MapPlace, index: number): PlaceSite | undefined => {
    const needsLane = hasLanes && !standingOf(place).isIsland && index < MOST_LANES;
    const unreached: PlaceSite[] = [];
    while (unreached.length < 4) {
      const site = siteFor(
        place,
        index,
        unreached.map(({ at }) => at),
      );
      if (!site) break;
      const before = survey.taken.push(site.box, site.slot) - 2;
      if (!needsLane || network!.reach(site)) return site;
      survey.taken.length = before;
      unreached.push(site);
    }
    const [site] = unreached;
    if (site) survey.taken.push(site.box, site.slot);
    return site;
  };

  const places = asked.map((place, index): PlaceSite => {
    const site = take(place, index);
    if (!site) throw refusal(place, index, asked.length);
    centers.push(site.at);
    solids.push(site.box, boxIn(slotAt(site), { width: Math.min(20, site.slot.width), height: 3 }));
    return site;
  });
  return { places, network };
}
