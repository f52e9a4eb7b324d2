import { EPSILON, type Rect } from '../core/geometry.ts';
import { Block, innerSetup, type Room, type Setup, type Taken, type WidthRange } from './block.ts';
import type { Pen } from './context.ts';
import { Row } from './row.ts';
import { Stack } from './stack.ts';

const EMPTY = {};

/** A row that goes on in the next line when it is full. */
export class Wrap extends Block {
  readonly #children: readonly Block[];

  constructor(setup: Setup, children: readonly Block[]) {
    super(setup);
    this.#children = children;
  }

  protected contentWidths(shrink: number): WidthRange {
    const ranges = this.#children.map((child) => child.widths(shrink));
    return {
      least: ranges.reduce((widest, { least }) => Math.max(widest, least), 0),
      most: ranges.reduce((sum, { most }, index) => sum + most + (index > 0 ? this.box.gap : 0), 0),
    };
  }

  protected contentHeight(width: number, shrink: number): number {
    return this.#lines(width, shrink).height(width, shrink);
  }

  protected override contentBaseline(width: number, shrink: number): number | undefined {
    return this.#lines(width, shrink).baseline(width, shrink);
  }

  protected drawContent(area: Rect, shrink: number, pen: Pen): void {
    this.#lines(area.width, shrink).draw(area, shrink, pen);
  }

  protected override takeContent(room: Room): Taken | undefined {
    const taken = this.#lines(room.width, room.shrink).take(room);
    if (!taken?.tail) return taken && { head: this };
    const setup = { ...this.setup, props: { ...this.setup.props, align: 'stretch' as const } };
    return { head: new Stack(setup, [taken.head]), tail: new Stack({ ...setup, continued: true }, [taken.tail]) };
  }

  #lines(width: number, shrink: number): Stack {
    const { gap, align, justify } = this.box;
    const lines: Block[][] = [];
    let used = Infinity;
    for (const child of this.#children) {
      const wanted = child.fixedWidth(width) ?? child.widths(shrink).most;
      used += gap + wanted;
      if (used > width + EPSILON) {
        lines.push([]);
        used = wanted;
      }
      lines.at(-1)!.push(child);
    }
    const rowSetup = innerSetup(this.setup, { gap, align, justify });
    const rows = lines.map((line) => new Row(rowSetup, line));
    return new Stack(innerSetup(this.setup, EMPTY), rows, { gap: this.setup.props['row-gap'] ?? gap });
  }
}
