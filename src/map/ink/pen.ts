import { createCanvas, toDrawing } from '../../art/canvas.ts';
import type { Drawing } from '../../core/display/items.ts';
import type { Rect } from '../../core/geometry.ts';
import { Random } from '../../core/random.ts';
import { arc, beside, boundsOf, distance, mix, rounded, TURN, type Line, type Point } from '../curves.ts';
import { hatchLines } from './hatching.ts';

/** Finished ink. `box` is where the drawing lies, measured from the origin that it was drawn around. */
export interface Motif {
  readonly drawing: Drawing;
  readonly box: Rect;
}

/** Marks that share their paint, and so one path. A width makes them lines, and no width, filled shapes. */
interface Layer {
  readonly color: string;
  readonly width: number;
  readonly marks: Line[];
}

const INK = 'currentColor';
const PAPER = '#ffffff';

function windsClockwise(outline: Line): boolean {
  let area = 0;
  let last = outline.at(-1)!;
  for (const point of outline) {
    area += last[0] * point[1] - point[0] * last[1];
    last = point;
  }
  return area > 0;
}

/** A dip pen. It gathers its marks into as few svg.js paths as their order allows. */
export class Pen {
  random: Random;
  /** Makes lines bolder and hatching coarser, for art that is printed small. */
  readonly #weight: number;
  readonly #layers: Layer[] = [];

  constructor(seed: string, weight = 1) {
    this.random = new Random(seed);
    this.#weight = weight;
  }

  #add(color: string, width: number, mark: Line): void {
    if (mark.length < 2) return;
    // Shapes that wind opposite ways would cut holes in each other.
    const wound = width > 0 || windsClockwise(mark) ? mark : mark.toReversed();
    for (let at = this.#layers.length - 1; this.#layers[at]?.color === color; at--) {
      if (this.#layers[at]!.width === width) return void this.#layers[at]!.marks.push(wound);
    }
    this.#layers.push({ color, width, marks: [wound] });
  }

  /** Hides what lies behind an outline. */
  blank(outline: Line): void {
    this.#add(PAPER, 0, outline);
  }

  /** Hides what lies inside some rings, but not inside those that wind the other way. */
  blankRings(rings: readonly Line[]): void {
    if (rings.length > 0) this.#layers.push({ color: PAPER, width: 0, marks: [...rings] });
  }

  /** Scratches a white line into the ink. */
  scratch(line: Line, width: number): void {
    this.#add(PAPER, width * this.#weight, line);
  }

  fill(outline: Line): void {
    this.#add(INK, 0, outline);
  }

  /** A line of even width. */
  line(line: Line, width: number): void {
    this.#add(INK, width * this.#weight, line);
  }

  /** An outlined shape that hides what lies behind it. */
  body(outline: Line, width: number): void {
    this.blank(outline);
    this.line(outline, width);
  }

  /** A line whose width changes along it. */
  ribbon(line: Line, widthAt: (share: number, at: number) => number): void {
    const right = beside(line, (share, at) => (widthAt(share, at) * this.#weight) / 2);
    const left = line.map((point, at) => mix(point, right[at]!, -1));
    this.fill(left.concat(right.reverse()));
  }

  /** A stroke that swells in the middle and lifts off at both ends. */
  stroke(line: Line, width: number): void {
    const points = line.length === 2 ? [line[0]!, mix(line[0]!, line[1]!, 0.5), line[1]!] : line;
    this.ribbon(points, (share) => width * (0.2 + 0.8 * Math.sin((share * TURN) / 2) ** 0.8));
  }

  /** A stroke that starts heavy and lifts off. */
  flick(line: Line, width: number): void {
    this.ribbon(line, (share) => width * (1 - 0.82 * share ** 1.5));
  }

  dot(center: Point, radius: number): void {
    if (radius > 0.4) this.fill(arc(center, radius));
    else this.line([center, [center[0] + 0.02, center[1]]], Math.round(radius * 20) / 10);
  }

  /** Shades an outline with flicks toward `turns` (0.25 is down). Each stops short by up to `fray` of its length. */
  hatch(outline: Line, turns: number, gap: number, width: number, fray = 0): void {
    for (const [from, to] of hatchLines(outline, turns * TURN, gap * this.#weight, this.random)) {
      const end = mix(from, to, 1 - fray * this.random.next());
      if (distance(from, end) > 0.25) this.flick([from, end], width * this.random.between(0.85, 1.15));
    }
  }

  /** The line as an unsteady hand would draw it: each span bends by up to `amount` of its length. */
  shaky(line: Line, amount: number, rounds = 1): Line {
    if (rounds === 0) return line;
    const bent: Point[] = [line[0]!];
    for (let at = 1; at < line.length; at++) {
      const [from, to] = [line[at - 1]!, line[at]!];
      const [x, y] = mix(from, to, this.random.between(0.35, 0.65));
      const bend = this.random.sway(amount);
      bent.push([x + (to[1] - from[1]) * bend, y - (to[0] - from[0]) * bend], to);
    }
    return this.shaky(bent, amount, rounds - 1);
  }

  /** A smooth stroke that follows a few points. */
  curve(line: Line, width: number): void {
    this.stroke(rounded(line, 2), width);
  }

  finish(): Motif {
    const box = boundsOf(this.#layers.length > 0 ? this.#layers.flatMap(({ marks }) => marks).flat() : [[0, 0]]);
    const canvas = createCanvas(box.width, box.height);
    const written = (point: Point): string =>
      `${Math.round((point[0] - box.x) * 100) / 100} ${Math.round((point[1] - box.y) * 100) / 100}`;
    for (const { color, width, marks } of this.#layers) {
      const d = marks.map((mark) => `M${mark.map(written).join('L')}`).join('');
      const lineStyle = { fill: 'none', stroke: color, 'stroke-width': width, 'stroke-linecap': 'round' };
      canvas.path(d).attr(width > 0 ? lineStyle : { fill: color });
    }
    return { drawing: toDrawing(canvas), box };
  }
}
