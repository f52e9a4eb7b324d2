// Sizes labels and lines to write on, and finds each a clear spot.
import { MM, type Rect, type Size } from '../../core/geometry.ts';
import type { Point } from '../curves.ts';
import { MapError, type LabelRole, type MapLabel, type MapRequest, type Named, type Subject } from '../request.ts';
import { boxAround, type Survey } from './survey.ts';

const WRITING_ROOM: Size = { width: 30 * MM, height: 8 * MM };
const SMALLEST_SCALE = 0.7;
/** A name is set smaller when it would pass this share of the map's width, and refused past the second. */
const [EASY_WIDTH, WIDEST] = [0.4, 0.7];

export type Wording = Omit<MapLabel, 'x' | 'y'>;

/** A label, a space to write in above a caption, or that space alone. In map units. */
export interface Legend extends Size {
  readonly blank: Size | undefined;
  readonly wording: Wording | undefined;
}

export interface PlacedLegend {
  readonly legend: Legend;
  readonly box: Rect;
}

/** Measures text for a map whose unit is `unit` points. */
export class Lettering {
  readonly #request: MapRequest;
  readonly #unit: number;

  constructor(request: MapRequest, unit: number) {
    this.#request = request;
    this.#unit = unit;
  }

  wording(text: string, role: LabelRole, subject?: Subject): Wording {
    const { width, height } = this.#request.measure(text, role);
    const room = this.#request.width;
    const natural = Math.max(role === 'caption' ? 1 : 0.85, (this.#unit / MM) ** (role === 'title' ? 1 : 0.75));
    const easy = room * (role === 'title' ? 0.5 : EASY_WIDTH);
    const scale = Math.max(SMALLEST_SCALE, Math.min(natural, easy / width));
    if (width * scale > room * WIDEST) {
      const least = Math.ceil((width * scale) / WIDEST / MM);
      const hint = `shorten it, or make the map at least ${least} mm wide`;
      throw new MapError('name-too-long', `"${text}" is too long for this map`, hint, subject);
    }
    return { text, role, scale, width: (width * scale) / this.#unit, height: (height * scale) / this.#unit };
  }

  blank(stretch = 1): Size {
    const grow = Math.max(1, this.#unit / MM) / this.#unit;
    return { width: WRITING_ROOM.width * stretch * grow, height: WRITING_ROOM.height / this.#unit };
  }

  legend({ name, kindName }: Named, role: LabelRole, subject: Subject): Legend {
    const blank = name ? undefined : this.blank();
    const text = name || kindName;
    return stacked(blank, text ? this.wording(text, name ? role : 'caption', subject) : undefined);
  }
}

/** The room that a line to write on takes under its blank. */
const RULE = 0.6;

export function stacked(blank: Size | undefined, wording: Wording | undefined): Legend {
  const width = Math.max(blank?.width ?? 0, wording?.width ?? 0);
  return { blank, wording, width, height: (blank ? blank.height + RULE : 0) + (wording?.height ?? 0) };
}

/** Where the parts of a legend lie. */
export function partsOf({ legend: { blank, wording }, box }: PlacedLegend): { blank?: Rect; label?: MapLabel } {
  const left = (part: Size): number => box.x + (box.width - part.width) / 2;
  return {
    blank: blank && { ...blank, x: left(blank), y: box.y },
    label: wording && { ...wording, x: left(wording), y: box.y + box.height - wording.height },
  };
}

/** Boxes for a legend that all but touch another box, the best first. */
export function boxesBeside({ x, y, width, height }: Rect, legend: Legend): Rect[] {
  const gap = 1.3;
  const [middle, level] = [x + width / 2, y + height - Math.min(legend.height, height) / 2];
  const [below, above] = [y + height + gap + legend.height / 2, y - gap - legend.height / 2];
  const aside = (width + legend.width) / 2 + gap;
  const under: Point[] = [[middle, below]];
  const sides: Point[] = [
    [middle + aside, level],
    [middle - aside, level],
  ];
  // Under a symbol, a line to write on lies a whole blank away from it.
  const centers: Point[] = [
    ...(legend.blank && height > width / 2 ? [...sides, ...under] : [...under, ...sides]),
    [middle, above],
  ];
  for (const row of [below, above])
    for (const sign of [1, -1]) centers.push([middle + sign * legend.width * 0.35, row]);
  return centers.map((center) => boxAround(center, legend));
}

export function isLegible(survey: Survey, box: Rect): boolean {
  return survey.isFramed(box, 2) && survey.isUntaken(box, 1.2) && (survey.isOn(1, box) || survey.isOn(-1, box, 0.6));
}
