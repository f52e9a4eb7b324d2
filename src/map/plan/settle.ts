// Puts landmarks, places, roads and names on the terrain.
import type { Rect } from '../../core/geometry.ts';
import { clamp, type Point } from '../curves.ts';
import { isLandmark, type MapSymbol, type SiteGround } from '../kinds.ts';
import { LANDMARK_FIGURES } from '../motifs/figures.ts';
import { nameBody, nameLine, nameSea, nameZone } from './captions.ts';
import type { PlacedLegend } from './lettering.ts';
import { pieceOf, type Piece } from './pieces.ts';
import { layRoads, type Roads } from './roads.ts';
import { findSite, type Site } from './sites.ts';
import type { Survey } from './survey.ts';
import { on, type Terrain, type Wish } from './terrain.ts';

/** The room that a place takes, around the point where it meets the ground. */
const PLACE_OUTLINE: Rect = { x: -7, y: -13, width: 14, height: 14.5 };

/** What people built, and so what roads lead to. */
const BUILT: readonly (MapSymbol | undefined)[] = ['columns', 'broken-walls', 'port', undefined];
/** Grounds with few spots to offer choose first. */
const SCARCITY: readonly string[] = ['lowland', 'highland', 'slope', 'shore', 'offshore'];

const NO_ROADS: Roads = { lines: [], highways: [], bridges: [] };

export interface Settlement {
  readonly sites: Map<Wish, Site>;
  readonly landmarks: Piece[];
  readonly roads: Roads;
  readonly names: Map<Wish, PlacedLegend>;
}

export function settle(survey: Survey, terrain: Terrain, wishes: readonly Wish[], fullness: number): Settlement {
  const { elevation, islands, lakes, zones, rivers, brooks } = terrain;
  const sites = new Map<Wish, Site>();
  const names = new Map<Wish, PlacedLegend>();
  const landmarks: Piece[] = [];
  const centers: Point[] = [...zones.values(), ...lakes.values()].map(({ blob }) => blob.center);
  const grandeur = clamp((fullness * survey.span) / Math.sqrt(wishes.length) / 58, 0.9, 1.45);

  const build = (wish: Wish): void => {
    const { symbol, legend } = wish;
    if (symbol && !isLandmark(symbol)) return;
    const island = islands.get(wish);
    const scale = island ? 0.75 : symbol === 'port' ? Math.min(grandeur, 1.1) : grandeur;
    const model = symbol && pieceOf(LANDMARK_FIGURES[symbol], survey.random.below(1000), [0, 0], scale);
    const needs = { ground: wish.ground as SiteGround, outline: model?.box ?? PLACE_OUTLINE, legend, island };
    const site = findSite(survey, elevation, { ...needs, hasWharf: symbol === 'port' }, centers);
    sites.set(wish, site);
    names.set(wish, site.name);
    centers.push(site.at);
    if (model) landmarks.push(pieceOf(model.figure, model.variant, site.at, scale));
    if (site.wharf) landmarks.push(site.wharf.ship);
  };

  const queue = wishes.toSorted((a, b) => SCARCITY.indexOf(b.ground) - SCARCITY.indexOf(a.ground));
  const coastal = on(queue, 'offshore', 'shore');
  coastal.forEach(build);
  for (const [wish, body] of [...islands, ...lakes])
    if (!names.has(wish)) names.set(wish, nameBody(survey, wish.legend, body));
  for (const wish of on(wishes, 'open-water')) names.set(wish, nameSea(survey, wish.legend));
  const nameTerrain = (): void => {
    for (const [wish, zone] of zones) names.set(wish, nameZone(survey, wish.legend, wish.id, zone));
    for (const [wish, { course }] of rivers)
      names.set(wish, nameLine(survey, wish.legend, course.slice(course.length / 5)));
  };
  // Names come last where there is room, so that roads need not swerve around them.
  const isTight = wishes.reduce((sum, { legend }) => sum + legend.width * legend.height, 0) > 0.07 * survey.span ** 2;
  if (isTight) nameTerrain();
  queue.slice(coastal.length).forEach(build);

  const routes = on(wishes, 'route');
  const stops = [...sites]
    .filter(([wish]) => BUILT.includes(wish.symbol) && !islands.has(wish))
    .map(([, site]) => site);
  const roads = routes.length > 0 ? layRoads(survey, routes.length, stops, [...rivers.values(), ...brooks]) : NO_ROADS;
  if (!isTight) nameTerrain();
  routes.forEach((wish, at) => names.set(wish, nameLine(survey, wish.legend, roads.highways[at]!)));
  return { sites, landmarks, names, roads };
}
