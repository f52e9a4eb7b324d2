// Sizes labels and lines to write on.
import { MM, type Rect, type Size } from '../../core/geometry.ts';
import { boxAround, centerOf } from '../boxes.ts';
import { boundsOf, type Line } from '../curves.ts';
import { MapError, type LabelRole, type MapLabel, type MapRequest, type Named, type Subject } from '../request.ts';

const WRITING_ROOM: Size = { width: 30 * MM, height: 8 * MM };
const A4_UNIT = 0.96 * MM;
const SMALLEST_SCALE = 0.7;
/** A name is set smaller when it would pass this share of the map's width, and refused past the second. */
const [EASY_WIDTH, WIDEST] = [0.3, 0.7];
const EASY_TITLE = 0.33;

export type Wording = Omit<MapLabel, 'x' | 'y' | 'course'>;

/** A label, a space to write in above a caption, or that space alone. In map units. */
export interface Legend extends Size {
  readonly blank: Size | undefined;
  readonly wording: Wording | undefined;
}

/** Where a legend lies: level in one box, or along a course that a chain of boxes covers. */
export interface Spot {
  readonly boxes: readonly Rect[];
  readonly course?: Line;
  /** A line from the legend to what it names, if it could not lie beside it. */
  readonly leader?: Line;
  /** Where no ground was clear enough, it lies on a white plate that hides the ground. */
  readonly isPlate?: boolean;
}

export interface PlacedLegend extends Spot {
  readonly legend: Legend;
}

/** Measures text for a map that is `width` points wide, and whose unit is `unit` points. */
export class Lettering {
  readonly #request: MapRequest;
  readonly #unit: number;
  readonly #width: number;
  /** How much larger than on A4 the map is. */
  readonly #growth: number;

  constructor(request: MapRequest, unit: number, width: number) {
    this.#request = request;
    this.#unit = unit;
    this.#width = width;
    this.#growth = unit / A4_UNIT;
  }

  wording(text: string, role: LabelRole, subject?: Subject): Wording {
    const { width, height } = this.#request.measure(text, role);
    const room = this.#width;
    // Names grow more slowly than the paper, so that a larger map holds more of them.
    const natural = Math.max(role === 'caption' ? 1 : 0.9, this.#growth ** (role === 'title' ? 1 : 0.7));
    const easy = room * (role === 'title' ? EASY_TITLE : EASY_WIDTH);
    const scale = Math.max(SMALLEST_SCALE, Math.min(natural, easy / width));
    if (width * scale > room * WIDEST) {
      const least = Math.ceil((width * scale) / WIDEST / MM);
      const hint = `shorten it, or make the map at least ${least} mm wide`;
      throw new MapError('name-too-long', `"${text}" is too long for this map`, hint, subject);
    }
    return { text, role, scale, width: (width * scale) / this.#unit, height: (height * scale) / this.#unit };
  }

  blank(stretch = 1): Size {
    const grow = Math.max(1, this.#growth ** 0.7) / this.#unit;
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

/** A legend at its own size, and then a name in smaller sizes, for where room is short. */
export function sizesOf(legend: Legend): Legend[] {
  const { blank, wording } = legend;
  if (blank || !wording) return [legend];
  const smaller = [0.87, 0.75]
    .filter((by) => wording.scale * by >= SMALLEST_SCALE)
    .map((by) => ({ ...wording, scale: wording.scale * by, width: wording.width * by, height: wording.height * by }));
  return [legend, ...smaller.map((each) => stacked(undefined, each))];
}

/** Where the parts of a legend lie. */
export function partsOf({ legend: { blank, wording }, boxes, course }: PlacedLegend): {
  blank?: Rect;
  label?: MapLabel;
} {
  const box = course ? boxAround(centerOf(boundsOf(course)), wording!) : boxes[0]!;
  const left = (part: Size): number => box.x + (box.width - part.width) / 2;
  return {
    blank: blank && { ...blank, x: left(blank), y: box.y },
    label: wording && { ...wording, course, x: left(wording), y: box.y + box.height - wording.height },
  };
}
