import { EPSILON, type Rect } from '../core/geometry.ts';
import { Block, type Room, type Setup, type Taken, type WidthRange } from './block.ts';
import { offsetFor } from './box-model.ts';
import type { Pen } from './context.ts';
import { reportOverflow, tooLong } from './overflow.ts';

export interface StackOptions {
  gap?: number;
  /** How many leading children are a table's head, which is repeated after each break. */
  repeated?: number;
}

/** Shares spare height among the children that grow, and returns what none of them can use. */
function growInto(children: readonly Block[], heights: number[], spare: number): number {
  const growers = children.flatMap((child, index) =>
    child.box.grow > 0 ? [{ index, weight: child.box.grow, step: child.growthStep, given: 0 }] : [],
  );
  const total = growers.reduce((sum, { weight }) => sum + weight, 0);
  const smooth = growers.filter(({ step }) => step === 0);
  let free =
    smooth.length > 0 ? (spare * (total - smooth.reduce((sum, { weight }) => sum + weight, 0))) / total : spare;
  const rest = spare - free;
  for (;;) {
    const able = growers.filter(({ step }) => step > 0 && step <= free + EPSILON);
    const due = (grower: (typeof able)[number]): number => (grower.given + grower.step) / grower.weight;
    const next = able.sort((a, b) => due(a) - due(b))[0];
    if (!next) break;
    next.given += next.step;
    free -= next.step;
  }
  const smoothTotal = smooth.reduce((sum, { weight }) => sum + weight, 0);
  for (const grower of smooth) grower.given = ((rest + free) * grower.weight) / smoothTotal;
  for (const { index, given } of growers) heights[index]! += given;
  return smooth.length > 0 ? 0 : free;
}

/** Children one below another. It splits between them, or inside one. */
export class Stack extends Block {
  readonly children: readonly Block[];
  readonly #gap: number;
  readonly #repeated: number;

  constructor(setup: Setup, children: readonly Block[], options?: StackOptions) {
    super(setup);
    this.children = children;
    this.#gap = options?.gap ?? this.box.gap;
    this.#repeated = options?.repeated ?? 0;
  }

  override get givesWay(): boolean {
    return super.givesWay || (this.box.height === undefined && this.children.some((child) => child.givesWay));
  }

  override get growthStep(): number {
    return this.children.find((child) => child.box.grow > 0)?.growthStep ?? 0;
  }

  protected contentWidths(shrink: number): WidthRange {
    let [least, most] = [0, 0];
    for (const child of this.children) {
      const range = child.widths(shrink);
      [least, most] = [Math.max(least, range.least), Math.max(most, range.most)];
    }
    return { least, most };
  }

  protected contentHeight(width: number, shrink: number): number {
    return this.children.reduce(
      (sum, child, index) => sum + this.#gapBefore(index) + child.height(this.#widthOf(child, width, shrink), shrink),
      0,
    );
  }

  protected override contentBaseline(width: number, shrink: number): number | undefined {
    const [first] = this.children;
    return first?.baseline(this.#widthOf(first, width, shrink), shrink);
  }

  protected drawContent(area: Rect, shrink: number, pen: Pen): void {
    const { children } = this;
    const widths = children.map((child) => this.#widthOf(child, area.width, shrink));
    const heights = children.map((child, index) => child.height(widths[index]!, shrink));
    let free = heights.reduce((rest, height, index) => rest - height - this.#gapBefore(index), area.height);
    if (free > EPSILON && children.some((child) => child.box.grow > 0)) free = growInto(children, heights, free);
    if (free < -EPSILON) {
      const slackOf = (child: Block, index: number): number =>
        child.givesWay ? heights[index]! - child.box.minHeight : 0;
      const slacks = children.map(slackOf);
      const slack = slacks.reduce((sum, each) => sum + each, 0);
      if (slack < -free) reportOverflow(this.setup, tooLong(-free, 'tall'), area, pen);
      else slacks.forEach((each, index) => (heights[index]! += (free * each) / slack));
    }
    const between = this.box.justify === 'space-between' && free > 0 ? free / Math.max(1, children.length - 1) : 0;
    let y = area.y + offsetFor(this.box.justify, free);
    children.forEach((child, index) => {
      const [width, height] = [widths[index]!, heights[index]!];
      if (width > area.width + EPSILON) reportOverflow(this.setup, tooLong(width - area.width, 'wide'), area, pen);
      const start = offsetFor(child.box.alignSelf ?? this.box.align, area.width - width);
      y += this.#gapBefore(index);
      child.draw(
        { x: area.x + (this.setup.style.rightToLeft ? area.width - start - width : start), y, width, height },
        shrink,
        pen,
      );
      y += height + between;
    });
  }

  protected override takeContent({ width, height, shrink, force }: Room): Taken | undefined {
    const { children } = this;
    let used = 0;
    // The last place at which a break would strand no heading.
    let lastBreak = 0;
    for (let index = 0; index < children.length; index++) {
      const child = children[index]!;
      const demanded = child.setup.props['break-before'] ?? 'auto';
      if (index > this.#repeated && demanded !== 'auto' && !child.setup.continued)
        return this.#splitAt(index, demanded === 'page');
      if (index > this.#repeated && !children[index - 1]!.setup.props['keep-with-next']) lastBreak = index;
      used += this.#gapBefore(index);
      const childWidth = this.#widthOf(child, width, shrink);
      const taken = child.take({ width: childWidth, height: height - used, shrink, force: force && lastBreak === 0 });
      if (!taken) return lastBreak > 0 ? this.#splitAt(lastBreak) : undefined;
      if (taken.tail)
        return this.#split(
          [...children.slice(0, index), taken.head],
          [taken.tail, ...children.slice(index + 1)],
          taken.pageBreak,
        );
      used += child.height(childWidth, shrink);
    }
    return force || used <= height + EPSILON ? { head: this } : undefined;
  }

  #splitAt(index: number, pageBreak?: boolean): Taken {
    return this.#split(this.children.slice(0, index), this.children.slice(index), pageBreak);
  }

  #split(head: readonly Block[], tail: readonly Block[], pageBreak: boolean | undefined): Taken {
    const options = { gap: this.#gap, repeated: this.#repeated };
    return {
      head: new Stack(this.setup, head, options),
      tail: new Stack(
        { ...this.setup, continued: true },
        [...this.children.slice(0, this.#repeated), ...tail],
        options,
      ),
      pageBreak,
    };
  }

  #gapBefore(index: number): number {
    return index === 0
      ? 0
      : (this.children[index]!.box.spaceBefore ?? this.children[index - 1]!.box.spaceAfter ?? this.#gap);
  }

  #widthOf(child: Block, available: number, shrink: number): number {
    const stretch = child.stretches && (child.box.alignSelf ?? this.box.align) === 'stretch';
    return child.fixedWidth(available) ?? (stretch ? available : Math.min(child.widths(shrink).most, available));
  }
}
