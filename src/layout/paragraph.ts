import { faultMark } from '../core/display/marks.ts';
import { EPSILON, type Rect } from '../core/geometry.ts';
import { shapeText, sizeOf, type ShapedText } from '../text/atoms.ts';
import { breakLines, evenLines, widthRange, type Line } from '../text/lines.ts';
import { describeMissing, describeLacking } from '../text/missing-glyph.ts';
import { setLine } from '../text/set-line.ts';
import { Block, type Room, type Setup, type Taken, type WidthRange } from './block.ts';
import { offsetFor } from './box-model.ts';
import type { Pen } from './context.ts';
import { reportOverflow, tooLong } from './overflow.ts';
import { shaperOf, spansOf, type StyledSpan } from './spans.ts';
import type { TextStyle } from './style.ts';

interface Broken {
  width: number;
  asked: number;
  /** Beyond `asked` where the text shrank to keep its words or its `lines`. */
  shrink: number;
  lines: readonly Line[];
  heights: readonly number[];
  height: number;
}

/** The fewest lines that a split leaves on either side. */
const LEAST_LINES = 2;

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

  constructor(setup: Setup, text?: ShapedText, settled?: Broken) {
    super(setup);
    const { element, style, context } = setup;
    this.#text = text ?? shapeText(spansOf(element, style, context), style.rightToLeft, style.wrap === 'balance');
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
        ...describeMissing(run.missing, context.fonts.folderHint),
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
    const { lines, heights, height, shrink } = this.#break(area.width, asked);
    const { style, props } = this.setup;
    const { rightToLeft } = this.#text;
    const tag = this.setup.tag ?? undefined;
    let top = area.y + offsetFor(this.box.justify, area.height - height);
    let widest = 0;
    lines.forEach((line, index) => {
      const start = offsetFor(style.align, area.width - line.width);
      const left = area.x + (style.rightToLeft || rightToLeft ? area.width - start - line.width : start);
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

    const part = (from: number, to?: number): Broken => {
      const heights = broken.heights.slice(from, to);
      return {
        ...broken,
        lines: broken.lines.slice(from, to),
        heights,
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

  #break(width: number, asked: number): Broken {
    if (this.#settled) return this.#settled;
    if (this.#broken?.width === width && this.#broken.asked === asked) return this.#broken;
    const { style, props } = this.setup;
    const breakAt = (shrink: number): Line[] => breakLines(this.#text.atoms, width, shrink, style.hyphens);
    let shrink = asked;
    let lines: readonly Line[] = breakAt(shrink);
    const cramped = (): boolean =>
      lines.length > (props.lines ?? Infinity) || this.contentWidths(shrink).least > width + EPSILON;
    while (this.box.shrinks && shrink < this.mostShrink && cramped()) lines = breakAt((shrink = this.smaller(shrink)));
    if (style.wrap !== 'wrap' && lines.length > 1) {
      lines = evenLines(lines, width, style.wrap, (narrower) => breakLines(this.#text.atoms, narrower, shrink, false));
    }
    const heights = lines.map((line) => this.#heightOf(line, shrink));
    return (this.#broken = {
      width,
      asked,
      shrink,
      lines,
      heights,
      height: heights.reduce((sum, each) => sum + each, 0),
    });
  }
}
