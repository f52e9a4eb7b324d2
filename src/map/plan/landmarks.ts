// Stands the landmarks on the terrain, and lays the roads between them.
import { clamp, type Point } from '../curves.ts';
import { isLandmark, type MapSymbol, type SiteGround } from '../kinds.ts';
import { LANDMARK_FIGURES } from '../motifs/figures.ts';
import { pieceOf, type Piece } from './pieces.ts';
import { layRoads, type Roads } from './roads.ts';
import { findSite, onGround, onIsland, type Site } from './sites.ts';
import { found, type Survey } from './survey.ts';
import { on, type Allowance, type Terrain, type Wish } from './terrain.ts';

/** What people built, and so what roads lead to. */
export const BUILT: readonly MapSymbol[] = ['columns', 'broken-walls', 'port'];
/** Grounds with few spots to offer choose first. */
const SCARCITY: readonly string[] = ['lowland', 'highland', 'slope', 'shore', 'offshore'];

export interface Landmarks {
  readonly sites: Map<Wish, Site>;
  readonly landmarks: Piece[];
  /** The middle of every wood, lake, landmark and the like, for what comes later to keep away from. */
  readonly centers: Point[];
}

export function standLandmarks(
  survey: Survey,
  terrain: Terrain,
  wishes: readonly Wish[],
  allowance: Allowance,
): Landmarks {
  const { elevation, islands, lakes, zones } = terrain;
  const sites = new Map<Wish, Site>();
  const landmarks: Piece[] = [];
  const centers = [...zones.values(), ...lakes.values()].map(({ blob }) => blob.center);
  const grandeur = clamp((allowance.fullness * survey.span) / Math.sqrt(wishes.length) / 62, 0.9, 1.45);

  for (const wish of wishes.toSorted((a, b) => SCARCITY.indexOf(b.ground) - SCARCITY.indexOf(a.ground))) {
    const { symbol } = wish;
    if (!isLandmark(symbol)) continue;
    const island = islands.get(wish);
    const scale = island ? 0.75 : symbol === 'port' ? Math.min(grandeur, 1.1) : grandeur;
    const { figure, variant, box } = pieceOf(LANDMARK_FIGURES[symbol], survey.random.below(1000), [0, 0], scale);
    const standing = island
      ? onIsland(survey, island.cells)
      : onGround(survey, elevation, wish.ground as SiteGround, box.width);
    const needs = { standing, outline: box, slot: allowance.blank, isLandmark: true, hasWharf: symbol === 'port' };
    const site = found(
      findSite(survey, { ...needs, tries: 400 }, centers) ?? findSite(survey, { ...needs, tries: 3000 }, centers),
      'a landmark',
    );
    sites.set(wish, site);
    centers.push(site.at);
    landmarks.push(pieceOf(figure, variant, site.at, scale));
    if (site.wharf) landmarks.push(site.wharf.ship);
  }
  return { sites, landmarks, centers };
}

/** The roads that were asked for. Without any, bare country gets a footpath from one landmark to the next. */
export function connect(
  survey: Survey,
  terrain: Terrain,
  wishes: readonly Wish[],
  { sites }: Landmarks,
): Roads | undefined {
  const { islands, rivers, brooks, isBare } = terrain;
  const count = on(wishes, 'route').length;
  const stops = [...sites]
    .filter(([wish]) => !islands.has(wish) && (count === 0 || BUILT.includes(wish.symbol)))
    .map(([, site]) => site);
  const isWanted = count > 0 || (isBare && stops.length > 0);
  return isWanted ? layRoads(survey, count, stops, [...rivers.values(), ...brooks]) : undefined;
}
