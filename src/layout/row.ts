import { EPSILON, type Rect } from '../core/geometry.ts';
import { Block, innerSetup, type Room, type Setup, type Taken, type WidthRange } from './block.ts';
import { offsetFor } from './box-model.ts';
import type { Pen } from './context.ts';
import { reportOverflow, tooLong } from './overflow.ts';
import { Stack } from './stack.ts';
import { shareWidth } from './tracks.ts';

export interface RowOptions {
  gap?: number;
  /** The widths of the columns, where several rows share them. */
  columns?: (available: number, shrink: number) => readonly number[];
}

const EMPTY = {};

/** Children side by side. It splits only when it is taller than a whole column. */
export class Row extends Block {
  readonly children: readonly Block[];
  readonly #gap: number;
  readonly #columns: RowOptions['columns'];
  #shared: { width: number; shrink: number; widths: readonly number[] } | undefined;

  constructor(setup: Setup, children: readonly Block[], options?: RowOptions) {
    super(setup);
    this.children = children;
    this.#gap = options?.gap ?? this.box.gap;
    this.#columns = options?.columns;
  }

  override get givesWay(): boolean {
    return (
      super.givesWay ||
      (this.box.height === undefined && this.children.length > 0 && this.children.every((child) => child.givesWay))
    );
  }

  override get growthStep(): number {
    return this.children.find((child) => child.growthStep > 0)?.growthStep ?? 0;
  }

  protected contentWidths(shrink: number): WidthRange {
    let least = this.#gap * Math.max(0, this.children.length - 1);
    let most = least;
    for (const child of this.children) {
      const range = child.widths(shrink);
      least += range.least;
      most += range.most;
    }
    return { least, most };
  }

  protected contentHeight(width: number, shrink: number): number {
    const widths = this.#widths(width, shrink);
    const drops = this.#drops(widths, shrink);
    return this.children.reduce(
      (most, child, index) => Math.max(most, (drops?.[index] ?? 0) + child.height(widths[index]!, shrink)),
      0,
    );
  }

  protected override contentBaseline(width: number, shrink: number): number | undefined {
    const widths = this.#widths(width, shrink);
    const drops = this.#drops(widths, shrink);
    for (const [index, child] of this.children.entries()) {
      const baseline = child.baseline(widths[index]!, shrink);
      if (baseline === undefined) continue;
      const free = this.contentHeight(width, shrink) - child.height(widths[index]!, shrink);
      return baseline + (drops?.[index] ?? 0) + offsetFor(this.#alignOf(child), free);
    }
    return undefined;
  }

  protected drawContent(area: Rect, shrink: number, pen: Pen): void {
    const { children } = this;
    const widths = this.#widths(area.width, shrink);
    const drops = this.#drops(widths, shrink);
    const free = widths.reduce((rest, width) => rest - width - this.#gap, area.width + this.#gap);
    if (free < -EPSILON) reportOverflow(this.setup, tooLong(-free, 'wide'), area, pen);
    const between = this.box.justify === 'space-between' && free > 0 ? free / Math.max(1, children.length - 1) : 0;
    let start = offsetFor(this.box.justify, free);
    children.forEach((child, index) => {
      const width = widths[index]!;
      const align = this.#alignOf(child);
      const drop = drops?.[index] ?? 0;
      const natural = child.height(width, shrink);
      const rigid = child.box.height !== undefined;
      if (rigid && natural > area.height + EPSILON)
        reportOverflow(this.setup, tooLong(natural - area.height, 'tall'), area, pen);
      const fills = child.stretches && (align === 'stretch' || (align === 'baseline' && child.growthStep > 0));
      const height = rigid ? natural : fills ? area.height - drop : Math.min(natural, area.height - drop);
      const x = area.x + (this.setup.style.rightToLeft ? area.width - start - width : start);
      child.draw({ x, y: area.y + drop + offsetFor(align, area.height - height), width, height }, shrink, pen);
      start += width + this.#gap + between;
    });
  }

  protected override takeContent({ width, height, shrink, force }: Room): Taken | undefined {
    if (this.contentHeight(width, shrink) <= height + EPSILON) return { head: this };
    if (!force) return undefined;
    const widths = this.#widths(width, shrink);
    const drops = this.#drops(widths, shrink);
    const parts = this.children.map((child, index) =>
      child.take({ width: widths[index]!, height: height - (drops?.[index] ?? 0), shrink, force })!,
    );
    if (!parts.some(({ tail }) => tail)) return undefined;
    const options = { gap: this.#gap, columns: () => widths };
    const tails = parts.map(({ tail }) => tail ?? new Stack(innerSetup(this.setup, EMPTY), []));
    return {
      head: new Row(
        this.setup,
        parts.map(({ head }) => head),
        options,
      ),
      tail: new Row({ ...this.setup, continued: true }, tails, options),
    };
  }

  #alignOf(child: Block): Block['box']['align'] {
    return child.box.alignSelf ?? this.box.align;
  }

  /** How far each child moves down to share a baseline. One without text centres on the capitals. */
  #drops(widths: readonly number[], shrink: number): number[] | undefined {
    if (!this.children.some((child) => this.#alignOf(child) === 'baseline')) return undefined;
    const baselines = this.children.map((child, index) => {
      if (this.#alignOf(child) !== 'baseline') return undefined;
      return (
        child.baseline(widths[index]!, shrink) ??
        child.height(widths[index]!, shrink) / 2 + 0.3 * child.setup.style.size
      );
    });
    const lowest = baselines.reduce<number>((most, baseline) => Math.max(most, baseline ?? 0), 0);
    return baselines.map((baseline) => lowest - (baseline ?? lowest));
  }

  #widths(width: number, shrink: number): readonly number[] {
    if (this.#shared?.width !== width || this.#shared.shrink !== shrink) {
      const available = width - this.#gap * (this.children.length - 1);
      const widths =
        this.#columns?.(width, shrink) ??
        shareWidth(
          this.children.map((child) => ({
            fixed: child.fixedWidth(available),
            grow: child.box.grow,
            range: () => child.widths(shrink),
          })),
          available,
        );
      this.#shared = { width, shrink, widths };
    }
    return this.#shared.widths;
  }
}
