// A line of text bent along a circle.
import type { Item, TextItem } from '../core/display/items.ts';
import { EPSILON, type Rect } from '../core/geometry.ts';
import { carrierOf, clustersOf, turnedOnto } from '../map/along.ts';
import type { Point } from '../map/curves.ts';
import { canBend } from '../map/scripts.ts';
import { Block, innerSetup, type Setup, type WidthRange } from './block.ts';
import { offsetFor } from './box-model.ts';
import type { Pen } from './context.ts';
import { reportOverflow, tooLong } from './overflow.ts';
import { Paragraph } from './paragraph.ts';
import { shaperOf } from './spans.ts';

/** The straight pieces that stand for the curve. */
const PIECES = 180;

/** Each word as text of its own, for scripts whose letters join or stack. */
function wordsOf(item: TextItem): { item: TextItem; width: number }[] {
  let { x } = item;
  return item.words.map((word) => {
    const own = { item: { ...item, x, words: [word] }, width: word.width * item.size };
    x += own.width;
    return own;
  });
}

/** `arc` is the radius of the line's outer edge. Above zero the line arches, and below zero it hangs. */
class Arc extends Block {
  readonly #line: Paragraph;

  constructor(setup: Setup, line: Paragraph) {
    super(setup);
    this.#line = line;
  }

  protected override get takesTextEffects(): boolean {
    return true;
  }

  protected contentWidths(shrink: number): WidthRange {
    const { width } = this.#shape(shrink);
    return { least: width, most: width };
  }

  protected contentHeight(_: number, shrink: number): number {
    return this.#shape(shrink).height;
  }

  protected drawContent(area: Rect, asked: number, pen: Pen): void {
    let shrink = asked;
    while (this.box.shrinks && shrink < this.mostShrink && this.#shape(shrink).excess > 0)
      shrink = this.smaller(shrink);
    const { length, thickness, radius, half, width, height, excess } = this.#shape(shrink);
    if (excess > 0) return reportOverflow(this.setup, `${tooLong(excess, 'wide')} for its arc`, area, pen);
    if (width > area.width + EPSILON) reportOverflow(this.setup, tooLong(width - area.width, 'wide'), area, pen);
    else if (height > area.height + EPSILON)
      reportOverflow(this.setup, tooLong(height - area.height, 'tall'), area, pen);

    const down = Math.sign(this.setup.props.arc!);
    const top = area.y + offsetFor(this.box.justify, area.height - height);
    const middle = (down > 0 ? top : top + height) + down * (radius + thickness / 2);
    /** Where a point of the level line lands. */
    const bent = (x: number, y: number): Point => {
      const [angle, reach] = [x / radius - half, radius + down * (thickness / 2 - y)];
      return [area.x + area.width / 2 + reach * Math.sin(angle), middle - down * reach * Math.cos(angle)];
    };
    const along = (from: number, to: number, y: number): Point[] =>
      Array.from({ length: PIECES + 1 }, (_, step) => bent(from + ((to - from) * step) / PIECES, y));

    // The course runs on past both ends, so that the first and last letters lean as the others do.
    const course = along(-thickness, length + thickness, thickness / 2);
    const level: Pen = { items: [] };
    this.#line.draw({ x: thickness, y: 0, width: length + EPSILON, height: thickness }, shrink, level);
    const label = { text: this.#line.text, width: length + 2 * thickness, height: thickness, scale: 1 };
    const byLetter = canBend(label.text);
    const turn = (item: Item, x: number, across: number): Item => turnedOnto(course, label, item, x + across / 2);
    for (const item of level.items) {
      if (item.kind === 'text') {
        for (const part of (byLetter ? clustersOf : wordsOf)(item))
          pen.items.push(turn(part.item, part.item.x, part.width));
      } else if (item.kind === 'use')
        pen.items.push(turn(item, item.transform[4], item.drawing.width * item.transform[0]));
      else if (item.kind === 'path' && item.path.length === 2) {
        const [[, from, y], [, to]] = item.path as [['M', number, number], ['L', number, number]];
        const points = along(from - thickness, to - thickness, y);
        pen.items.push({ ...item, path: points.map((point, index) => [index === 0 ? 'M' : 'L', ...point]) });
      }
    }
    const letters = level.items.filter((item) => item.kind === 'text');
    if (byLetter && letters.length > 0) {
      const space = shaperOf(this.setup.style, this.setup.context).shape(' ', false)[0]!.word;
      pen.items.push(carrierOf(letters, space, label, course, Math.min(length, width - thickness)));
    }
  }

  #shape(shrink: number): Record<'length' | 'thickness' | 'radius' | 'half' | 'width' | 'height' | 'excess', number> {
    const length = this.#line.widths(shrink).most;
    const thickness = this.#line.height(length + EPSILON, shrink);
    const outer = Math.max(Math.abs(this.setup.props.arc!), thickness);
    const radius = outer - thickness / 2;
    const half = Math.min(length / radius / 2, Math.PI);
    const wraps = half > Math.PI / 2;
    return {
      length,
      thickness,
      radius,
      half,
      width: 2 * outer * (wraps ? 1 : Math.sin(half)),
      height: outer - (wraps ? outer : outer - thickness) * Math.cos(half),
      excess: length - 2 * Math.PI * radius,
    };
  }
}

export function onArc(setup: Setup): Block {
  // Outlines and shadows are added once the letters are bent.
  const line = new Paragraph({ ...innerSetup(setup, { lines: 1 }), style: { ...setup.style, effects: undefined } });
  return line.empty ? new Paragraph(setup) : new Arc(setup, line);
}
