import type { Line, Point } from '../curves.ts';
import type { Figure } from '../motifs/figures.ts';
import { pieceOf, type Piece } from './pieces.ts';
import type { Survey } from './survey.ts';

const BUCKET = 12;

/** Stands figures on the map, clear of taken boxes, shores, rivers and roads, and not too near each other. */
export class Scatter {
  readonly pieces: Piece[] = [];
  /** The corners of each field. */
  readonly plots: Line[] = [];
  readonly #survey: Survey;
  readonly #buckets = new Map<number, Piece[]>();

  constructor(survey: Survey) {
    this.#survey = survey;
  }

  /** Points strewn over some cells, about one for each `area`. */
  strewn(cells: readonly number[], area: number): Point[] {
    const { raster, random } = this.#survey;
    const spots = this.#survey.spots(cells, Math.ceil((cells.length * raster.step ** 2) / area));
    return spots.map((spot) => [spot[0] + random.sway(raster.step / 2), spot[1] + random.sway(raster.step / 2)]);
  }

  #bucketsOf({ box }: Piece): number[] {
    const keys: number[] = [];
    for (let row = Math.floor(box.y / BUCKET); row * BUCKET <= box.y + box.height; row++) {
      for (let column = Math.floor(box.x / BUCKET); column * BUCKET <= box.x + box.width; column++)
        keys.push(row * 4096 + column);
    }
    return keys;
  }

  #isCrowded({ at, box }: Piece, keys: readonly number[], spacing: number): boolean {
    const isNear = (other: Piece): boolean => {
      const across = (2 * (other.at[0] - at[0])) / (other.box.width + box.width);
      const down = (2 * (other.at[1] - at[1])) / (other.box.height + box.height);
      return across * across + 1.5 * down * down < spacing * spacing;
    };
    return keys.some((key) => this.#buckets.get(key)?.some(isNear));
  }

  #isClear({ box }: Piece, afloat: boolean): boolean {
    const survey = this.#survey;
    if (!survey.isUntaken(box, 0.9)) return false;
    // Figures taper upward, so the rows of points to test do too.
    const rows = Math.ceil(box.height / 2);
    for (let row = 0; row <= rows; row++) {
      const rise = (box.height * row) / rows;
      const half = (box.width / 2) * (1 - (0.85 * row) / rows);
      const steps = Math.ceil(half);
      for (let step = 0; step <= steps; step++) {
        const point: Point = [box.x + box.width / 2 + half * ((2 * step) / steps - 1), box.y + box.height - rise];
        if ((afloat ? -survey.shoreAt(point) : survey.dryAt(point)) < 0.9) return false;
      }
    }
    return true;
  }

  /** Stands a figure at a point if it fits. At a `spacing` of 1 neighbours just touch; at less they overlap. */
  stand(figure: Figure, at: Point, scale: number, spacing: number, afloat = false): boolean {
    const piece = pieceOf(figure, this.#survey.random.below(figure.count), at, scale);
    const keys = this.#bucketsOf(piece);
    if (this.#isCrowded(piece, keys, spacing) || !this.#isClear(piece, afloat)) return false;
    this.pieces.push(piece);
    for (const key of keys) this.#buckets.getOrInsert(key, []).push(piece);
    return true;
  }
}
