import { faultMark } from '../core/display/marks.ts';
import { EPSILON, type Rect } from '../core/geometry.ts';
import { shapeText, sizeOf, type ShapedText } from '../text/atoms.ts';
import { breakEvenly } from '../text/even-breaks.ts';
import { justified } from '../text/justify.ts';
import { breakLines, endsInWord, evenLines, widthRange, type Line } from '../text/lines.ts';
import { describeMissing, describeLacking } from '../text/missing-glyph.ts';
import { setLine } from '../text/set-line.ts';
import { Block, type Room, type Setup, type Taken, type WidthRange } from './block.ts';
import { offsetFor } from './box-model.ts';
import type { Pen } from './context.ts';
import { reportOverflow, tooLong } from './overflow.ts';
import { shaperOf, spansOf, type StyledSpan } from './spans.ts';
import type { TextStyle } from './style.ts';

/** The room that a float takes from one side of a paragraph, from its top down to `bottom`. */
export interface Obstacle {
  readonly side: 'left' | 'right';
  readonly reach: number;
  readonly bottom: number;
}

/** How far the obstacles reach in from one side, at a height. */
export function reachAt(obstacles: readonly Obstacle[], side: Obstacle['side'], y: number): number {
  let most = 0;
  for (const each of obstacles) if (each.side === side && each.bottom > y + EPSILON) most = Math.max(most, each.reach);
  return most;
}

interface Broken {
  width: number;
  asked: number;
  /** Beyond `asked` where the text shrank to keep its words or its `lines`. */
  shrink: number;
  lines: readonly Line[];
  heights: readonly number[];
  /** For the lines beside a float: what each gives up on the left and on the right. */
  indents: readonly (readonly [number, number])[];
  height: number;
}

/** The fewest lines that a split leaves on either side. */
const LEAST_LINES = 2;
const NO_INDENT = [0, 0] as const;

function lineHeightOf(style: TextStyle, shrink: number): number {
  const { lineHeight, size } = style;
  return sizeOf(style, shrink) * (typeof lineHeight === 'number' ? lineHeight / size : lineHeight.ratio);
}

export class Paragraph extends Block {
  readonly #text: ShapedText;
  /** Set on a part that pagination has cut, whose lines stay as they were broken. */
  readonly #settled: Broken | undefined;
  readonly #lacksGlyphs: boolean;
  /** Whether every line is as tall as the paragraph's style says. */
  readonly #even: boolean;
  #broken: Broken | undefined;
  #obstacles: readonly Obstacle[] = [];

  constructor(setup: Setup, text?: ShapedText, settled?: Broken) {
    super(setup);
    const { element, style, context } = setup;
    this.#text =
      text ??
      shapeText(
        spansOf(element, style, context),
        style.rightToLeft,
        style.wrap === 'balance' || style.align === 'center',
      );
    this.#settled = settled;
    let [even, lacksGlyphs] = [true, false];
    for (const { run, span } of this.#text.atoms) {
      if (span.style.size !== style.size || run?.leading) even = false;
      if (run?.lacks)
        context.report.warning({
          ...describeLacking(run.lacks, context.fonts.folderHint),
          at: (span as StyledSpan).from?.at ?? element.at,
        });
      if (!run?.missing) continue;
      lacksGlyphs = true;
      context.report.error({
        ...describeMissing(run.missing, context.fonts.folderHint, span.shaper.conventions.hanScript),
        at: (span as StyledSpan).from?.at ?? element.at,
      });
    }
    [this.#even, this.#lacksGlyphs] = [even, lacksGlyphs];
  }

  get text(): string {
    return this.#text.atoms
      .map(({ run, breakAfter }) => run?.word.text ?? (breakAfter === 'must' ? '\n' : ''))
      .join('');
  }

  get empty(): boolean {
    return this.#text.atoms.length === 0;
  }

  protected override get takesTextEffects(): boolean {
    return true;
  }

  /** The same words, flowing round floats. The obstacles are measured from its outer edges. */
  beside(obstacles: readonly Obstacle[]): Paragraph {
    const [top, right, , left] = this.box.inset;
    const flowing = new Paragraph(this.setup, this.#text);
    flowing.#obstacles = obstacles.map(({ side, reach, bottom }) => ({
      side,
      reach: reach - (side === 'left' ? left : right),
      bottom: bottom - top,
    }));
    return flowing;
  }

  protected contentWidths(shrink: number): WidthRange {
    const range = widthRange(this.#text.atoms, shrink);
    return this.setup.props.lines === 1 ? { least: range.most, most: range.most } : range;
  }

  protected contentHeight(width: number, shrink: number): number {
    return this.#break(width, shrink).height;
  }

  protected override contentBaseline(width: number, shrink: number): number | undefined {
    const broken = this.#break(width, shrink);
    return broken.lines.length > 0 ? this.#baselineIn(broken.heights[0]!, broken.shrink) : undefined;
  }

  protected drawContent(area: Rect, asked: number, pen: Pen): void {
    const { lines, heights, indents, height, shrink } = this.#break(area.width, asked);
    const { style, props } = this.setup;
    const { rightToLeft } = this.#text;
    const tag = this.setup.tag ?? undefined;
    let top = area.y + offsetFor(this.box.justify, area.height - height);
    let widest = 0;
    lines.forEach((line, index) => {
      const [before, after] = indents[index] ?? NO_INDENT;
      const free = area.width - before - after - line.width;
      const start = style.align === 'justify' ? 0 : offsetFor(style.align, free);
      const left = area.x + before + (style.rightToLeft || rightToLeft ? free - start : start);
      setLine(
        line,
        { left, baseline: top + this.#baselineIn(heights[index]!, shrink), shrink, rightToLeft, tag },
        pen.items,
      );
      top += heights[index]!;
      widest = Math.max(widest, line.width);
    });

    const extraLines = lines.length - (props.lines ?? Infinity);
    const excess =
      props.lines === 1 && extraLines > 0 ? this.contentWidths(shrink).most - area.width : widest - area.width;
    if (excess > EPSILON) reportOverflow(this.setup, tooLong(excess, 'wide'), area, pen);
    else if (extraLines > 0)
      reportOverflow(this.setup, `${extraLines} ${extraLines === 1 ? 'line' : 'lines'} too long`, area, pen);
    else if (height > area.height + EPSILON)
      reportOverflow(this.setup, tooLong(height - area.height, 'tall'), area, pen);
    if (this.#lacksGlyphs) pen.items.push(faultMark(area));
  }

  protected override takeContent({ width, height, shrink, force }: Room): Taken | undefined {
    const broken = this.#break(width, shrink);
    if (broken.height <= height + EPSILON) return { head: this };
    let count = 0;
    for (let used = broken.heights[0]!; used <= height + EPSILON; used += broken.heights[count]!) count++;
    const tidy = Math.min(count, broken.lines.length - LEAST_LINES);
    if (tidy >= LEAST_LINES) count = tidy;
    else if (!force || count === 0) return undefined;
    // Justified text has many hyphens, and half a word should not wait on another card or page.
    if (this.setup.style.align === 'justify')
      count = broken.lines.findLastIndex((line, index) => index > 0 && index < count && !endsInWord(line)) + 1 || count;

    const part = (from: number, to?: number): Broken => {
      const heights = broken.heights.slice(from, to);
      return {
        ...broken,
        lines: broken.lines.slice(from, to),
        heights,
        indents: broken.indents.slice(from, to),
        height: heights.reduce((sum, each) => sum + each, 0),
      };
    };
    const [head, tail] = [part(0, count), part(count)];
    const textOf = ({ lines }: Broken): ShapedText => ({ ...this.#text, atoms: lines.flatMap(({ atoms }) => atoms) });
    return {
      head: new Paragraph(this.setup, textOf(head), head),
      tail: new Paragraph({ ...this.setup, continued: true }, textOf(tail), tail),
    };
  }

  /** Capitals sit in the middle of the line, so that a numeral is centred in its badge. */
  #baselineIn(lineHeight: number, shrink: number): number {
    const { style, context } = this.setup;
    return (lineHeight + shaperOf(style, context).font.capHeight * sizeOf(style, shrink)) / 2;
  }

  #heightOf(line: Line, shrink: number): number {
    let height = lineHeightOf(this.setup.style, shrink);
    if (this.setup.style.ruled) return lineHeightOf(this.setup.style, 0);
    if (this.#even) return height;
    for (const { span, run } of line.atoms) {
      const style = span.style as TextStyle;
      height = Math.max(height, lineHeightOf(style, shrink), run ? run.leading * run.scale * sizeOf(style, shrink) : 0);
    }
    return height;
  }

  /** `pitch` is the least height of a line, by which lines are counted down the side of a float. */
  #indents(pitch: number): Broken['indents'] {
    const obstacles = this.#obstacles;
    if (obstacles.length === 0) return [];
    const step = Math.max(1, pitch);
    const length = Math.ceil((Math.max(...obstacles.map(({ bottom }) => bottom)) - EPSILON) / step);
    return Array.from({ length }, (_, line) => [
      reachAt(obstacles, 'left', line * step),
      reachAt(obstacles, 'right', line * step),
    ]);
  }

  #break(width: number, asked: number): Broken {
    if (this.#settled) return this.#settled;
    if (this.#broken?.width === width && this.#broken.asked === asked) return this.#broken;
    const { style, props } = this.setup;
    const { atoms } = this.#text;
    const justifies = style.align === 'justify';
    const hyphens = style.hyphens ?? justifies;
    let shrink = asked;
    let indents: Broken['indents'] = [];
    const measure = (line: number): number => {
      const [left, right] = indents[line] ?? NO_INDENT;
      return width - left - right;
    };
    const breakAt = (pitch = lineHeightOf(style, shrink)): Line[] => {
      indents = this.#indents(pitch);
      return (justifies && breakEvenly(atoms, measure, shrink, hyphens)) || breakLines(atoms, measure, shrink, hyphens);
    };
    let lines: readonly Line[] = breakAt();
    const cramped = (): boolean =>
      lines.length > (props.lines ?? Infinity) || this.contentWidths(shrink).least > width + EPSILON;
    while (this.box.shrinks && shrink < this.mostShrink && cramped()) {
      shrink = this.smaller(shrink);
      lines = breakAt();
    }
    // Scripts with tall lines pass a float in fewer of them.
    let pitch = 0;
    if (indents.length > 0 && !this.#even && lines.length > 0) {
      pitch = Math.min(...lines.slice(0, indents.length).map((line) => this.#heightOf(line, shrink)));
      lines = breakAt(pitch);
    }
    if (justifies)
      lines = lines.map((line, index, all) => justified(line, measure(index), shrink, index === all.length - 1));
    else if (style.wrap !== 'wrap' && lines.length > 1) {
      const narrower = (less: number): Line[] => breakLines(atoms, (line) => measure(line) - less, shrink, false);
      lines = evenLines(lines, width, style.wrap, narrower);
    }
    const heights = lines.map((line, index) =>
      Math.max(this.#heightOf(line, shrink), index < indents.length ? pitch : 0),
    );
    return (this.#broken = {
      width,
      asked,
      shrink,
      lines,
      heights,
      indents,
      height: heights.reduce((sum, each) => sum + each, 0),
    });
  }
}
