// Where landmarks and places stand.
import { grown, type Rect, type Size } from '../../core/geometry.ts';
import { centerOf, gapTo } from '../boxes.ts';
import { boundsOf, distance, toward, type Point } from '../curves.ts';
import type { SiteGround } from '../kinds.ts';
import type { Elevation } from '../land/elevation.ts';
import { seawardFrom } from '../land/waters.ts';
import { FIGURES } from '../motifs/figures.ts';
import { pieceOf, type Piece } from './pieces.ts';
import { boxesBeside, isLegible } from './spots.ts';
import type { Survey } from './survey.ts';

export interface Wharf {
  readonly from: Point;
  readonly angle: number;
  readonly length: number;
  readonly box: Rect;
  readonly ship: Piece;
}

export interface Site {
  /** Where it meets the ground. */
  readonly at: Point;
  readonly box: Rect;
  /** The room kept for its name. */
  readonly slot: Rect;
  readonly wharf: Wharf | undefined;
}

/** The part of the land where something may stand. */
export interface Standing {
  readonly cells: readonly number[];
  /** How well a spot suits it: up to 0, and minus infinity where it cannot stand. */
  readonly suits: (at: Point, box: Rect) => number;
  /** A tall thing by the water may rise in front of it; only its foot must be dry. */
  readonly isWaterside?: boolean;
  /** On an island, its name may have to lie out at sea. */
  readonly isIsland?: boolean;
  /** The feature whose ground it may stand on. */
  readonly host?: number;
}

export interface SiteNeeds {
  readonly standing: Standing;
  /** Its box, from the point where it meets the ground. */
  readonly outline: Rect;
  readonly slot: Size;
  /** A landmark often has a line to write on, which under it would lie a whole blank away. So its slot goes beside it. */
  readonly isLandmark?: boolean;
  readonly hasWharf?: boolean;
  /** Whether it and its name may hide peaks and fields. */
  readonly mayHide?: boolean;
  /** How many spots to weigh. */
  readonly tries: number;
}

export function onIsland(survey: Survey, cells: readonly number[]): Standing {
  return { cells, suits: (at) => Math.min(0, survey.shoreAt(at) - 7) / 5, isWaterside: true, isIsland: true };
}

/** Where on the mainland a kind of ground is, for something so wide. */
export function onGround(survey: Survey, elevation: Elevation, ground: SiteGround, width: number): Standing {
  const { raster, shore, sea, mainland } = survey;
  if (ground !== 'shore') return { cells: mainland, suits: (at) => elevation.suits(ground, raster.cellAt(at)) };
  const facesSea = (at: Point): boolean => raster.sample(sea, toward(at, seawardFrom(survey, at), width + 2)) >= 0;
  return {
    cells: mainland.filter((cell) => shore[cell]! < width * 0.75 + 2 && sea[cell]! > -40),
    suits: (at) => (facesSea(at) ? -survey.shoreAt(at) / 5 : -Infinity),
    isWaterside: true,
  };
}

/** The boxes of all that is drawn at a site. */
export function solidsOf({ box, wharf }: Site): Rect[] {
  return wharf ? [box, wharf.box, wharf.ship.box] : [box];
}

/** A pier from the nearest beach, and a ship off its end. */
function wharfAt(survey: Survey, at: Point): Wharf | undefined {
  const angle = seawardFrom(survey, at);
  let beach = 0;
  while (beach < 18 && survey.shoreAt(toward(at, angle, beach)) > 1.4) beach += 0.5;
  const [from, end] = [toward(at, angle, beach), toward(at, angle, beach + 8.5)];
  const box = grown(boundsOf([from, end]), 1);
  if (survey.raster.sample(survey.sea, end) < 0 || !survey.isInBounds(box, 2) || !survey.isUntaken(box, 1))
    return undefined;
  const ship = [0.9, -0.9, 0.4, -0.4, 0]
    .map((turn) => toward(end, angle + turn, 9.5))
    .map(([x, y]) => pieceOf(FIGURES.ship, 0, [x, y + 4]))
    .find((piece) => survey.isInBounds(piece.box, 2) && survey.isUntaken(piece.box, 1) && survey.isOn(-1, piece.box));
  return ship && { from, angle, length: 8.5, box, ship };
}

/** Takes the best spot for a symbol with room for its name beside it, if there is one. */
export function findSite(survey: Survey, needs: SiteNeeds, neighbours: readonly Point[]): Site | undefined {
  const { raster, owner, planted, span } = survey;
  const { standing, outline } = needs;
  const isOwned = (cell: number): boolean => owner[cell]! >= 0 && owner[cell] !== standing.host;
  const isPlanted = (cell: number): boolean => planted[cell]! > 0;
  const hidesTooMuch = (box: Rect): boolean => !needs.mayHide && survey.sparedIn(box) > 0;
  const { cells } = standing;
  const spots =
    cells.length > needs.tries ? survey.spots(cells, needs.tries) : cells.map((cell) => raster.points[cell]!);

  const options = spots.flatMap((at) => {
    const box = { ...outline, x: at[0] + outline.x, y: at[1] + outline.y };
    const foot = standing.isWaterside ? { ...box, y: at[1] - 3, height: box.y + box.height - at[1] + 3 } : box;
    if (!survey.isInBounds(box, 3) || !survey.isOn(1, foot, -0.6) || !survey.isUntaken(box, 2.5)) return [];
    if (hidesTooMuch(grown(box, 1))) return [];
    const suited = standing.suits(at, box);
    if (suited === -Infinity) return [];
    const apart = neighbours.reduce((least, other) => Math.min(least, distance(other, at)), span / 3) / span;
    const roomy = survey.isUntaken(box, 8) ? 0.6 : 0;
    const framed = 1.5 * Math.min(1, (raster.inset(centerOf(box)) - box.width / 3) / (span / 10));
    const hidden =
      4 * survey.shareOf(box, isOwned) + (standing.host === undefined ? survey.shareOf(box, isPlanted) : 0);
    return [{ at, box, score: suited * 1.3 + 5 * apart + framed + roomy - hidden }];
  });

  let winner: Site | undefined;
  let top = -Infinity;
  for (const { at, box, score } of options.sort((a, b) => b.score - a.score)) {
    if (score <= top) break;
    const wharf = needs.hasWharf ? wharfAt(survey, at) : undefined;
    // A pier that points up the page would be hidden by its own town.
    if (needs.hasWharf && (!wharf || gapTo(box, wharf.from) > 2.5 || gapTo(box, centerOf(wharf.box)) < 1)) continue;
    const facing = wharf ? 1.5 * Math.min(0, Math.sin(wharf.angle) - 0.2) : 0;
    const moored = wharf ? survey.taken.push(wharf.box, wharf.ship.box) - 2 : survey.taken.length;
    (standing.isIsland ? [0, 5, 10] : [0])
      .flatMap((gap) => boxesBeside(grown(box, gap), needs.slot, needs.isLandmark))
      .forEach((slot, rank) => {
        if (!isLegible(survey, slot) || hidesTooMuch(slot)) return;
        const total =
          score +
          facing -
          Math.min(rank, 3) * 0.25 -
          rank * 0.03 -
          2 * survey.shareOf(slot, (cell) => isOwned(cell) || isPlanted(cell)) -
          (survey.isUntaken(slot, 5) ? 0 : 0.4);
        if (total > top) [top, winner] = [total, { at, box, wharf, slot }];
      });
    survey.taken.length = moored;
  }
  if (winner) survey.taken.push(...solidsOf(winner), winner.slot);
  return winner;
}
