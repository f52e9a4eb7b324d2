// Where landmarks and places stand.
import { grown, type Rect } from '../../core/geometry.ts';
import { boundsOf, distance, toward, type Point } from '../curves.ts';
import type { SiteGround } from '../kinds.ts';
import type { Elevation } from '../land/elevation.ts';
import { seawardFrom, type Body } from '../land/waters.ts';
import { FIGURES } from '../motifs/figures.ts';
import { boxesBeside, isLegible, type Legend, type PlacedLegend } from './lettering.ts';
import { pieceOf, type Piece } from './pieces.ts';
import { centerOf, gapTo, NoRoom, type Survey } from './survey.ts';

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
  readonly name: PlacedLegend;
  readonly wharf: Wharf | undefined;
}

export interface SiteNeeds {
  readonly ground: SiteGround;
  /** Its box, from the point where it meets the ground. */
  readonly outline: Rect;
  readonly legend: Legend;
  readonly hasWharf: boolean;
  /** The island that it stands on. */
  readonly island: Body | undefined;
}

/** A pier from the nearest beach, and a ship off its end. */
function wharfAt(survey: Survey, at: Point): Wharf | undefined {
  const angle = seawardFrom(survey, at);
  let beach = 0;
  while (beach < 18 && survey.shoreAt(toward(at, angle, beach)) > 1.4) beach += 0.5;
  const [from, end] = [toward(at, angle, beach), toward(at, angle, beach + 8.5)];
  const box = grown(boundsOf([from, end]), 1);
  if (survey.raster.sample(survey.sea, end) < 0 || !survey.isFramed(box, 2) || !survey.isUntaken(box, 1))
    return undefined;
  const ship = [0.9, -0.9, 0.4, -0.4, 0]
    .map((turn) => toward(end, angle + turn, 9.5))
    .map(([x, y]) => pieceOf(FIGURES.ship, 0, [x, y + 4]))
    .find((piece) => survey.isFramed(piece.box, 2) && survey.isUntaken(piece.box, 1) && survey.isOn(-1, piece.box));
  return ship && { from, angle, length: 8.5, box, ship };
}

export function findSite(survey: Survey, elevation: Elevation, needs: SiteNeeds, neighbours: readonly Point[]): Site {
  const { raster, shore, sea, owner, span } = survey;
  const { ground, outline, legend, island } = needs;
  const isCoastal = (cell: number): boolean => shore[cell]! < outline.width * 0.75 + 2 && sea[cell]! > -40;
  const cells = island?.cells ?? (ground === 'shore' ? survey.mainland.filter(isCoastal) : survey.mainland);
  const isOwned = (cell: number): boolean => owner[cell]! >= 0;

  const options = survey.spots(cells, 300 + 40 * survey.taken.length).flatMap((at) => {
    const box = { ...outline, x: at[0] + outline.x, y: at[1] + outline.y };
    const suited = island || ground === 'shore' ? -survey.shoreAt(at) / 5 : elevation.suits(ground, raster.cellAt(at));
    if (suited === -Infinity || !survey.isFramed(box, 3) || !survey.isUntaken(box, 2.5)) return [];
    // A tall thing by the water may rise in front of it; only its foot must be dry.
    const foot = island || ground === 'shore' ? { ...box, y: at[1] - 3, height: box.y + box.height - at[1] + 3 } : box;
    if (!survey.isOn(1, foot, -0.6)) return [];
    if (ground === 'shore' && raster.sample(sea, toward(at, seawardFrom(survey, at), outline.width + 2)) < 0) return [];
    const apart = Math.min(span / 3, ...neighbours.map((other) => distance(other, at))) / span;
    const roomy = survey.isUntaken(box, 8) ? 0.6 : 0;
    const framed = 1.5 * Math.min(1, (raster.inset(centerOf(box)) - box.width / 3) / (span / 8));
    return [{ at, box, score: suited * 1.3 + 5 * apart + framed + roomy - 4 * survey.shareOf(box, isOwned) }];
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
    (island ? [0, 5, 10] : [0])
      .flatMap((gap) => boxesBeside(grown(box, gap), legend))
      .forEach((name, rank) => {
        if (!isLegible(survey, name)) return;
        const total =
          score +
          facing -
          Math.min(rank, 3) * 0.25 -
          rank * 0.03 -
          2 * survey.shareOf(name, isOwned) -
          (survey.isUntaken(name, 5) ? 0 : 0.4);
        if (total > top) [top, winner] = [total, { at, box, wharf, name: { legend, box: name } }];
      });
    survey.taken.length = moored;
  }
  if (!winner) throw new NoRoom('a landmark');
  survey.taken.push(winner.box, winner.name.box, ...(winner.wharf ? [winner.wharf.box, winner.wharf.ship.box] : []));
  return winner;
}
