import { linePath, type Rect } from '../core/geometry.ts';
import { Block, type Room, type Setup, type Taken, type WidthRange } from './block.ts';
import type { Pen } from './context.ts';
import { strokeOf } from './decoration.ts';

interface Filled {
  columns: Block[];
  rest: Block | undefined;
  pageBreak?: boolean | undefined;
}

/** How near to level the columns are balanced. */
const BALANCE_TOLERANCE = 1;

/** Content that flows down one column and on into the next. The last columns of a flow are balanced. */
export class Columns extends Block {
  readonly #flow: Block;
  /** Set on a part that pagination has already filled. */
  readonly #filled: readonly Block[] | undefined;
  #balanced: { width: number; shrink: number; columns: readonly Block[] } | undefined;

  constructor(setup: Setup, flow: Block, filled?: readonly Block[]) {
    super(setup);
    this.#flow = flow;
    this.#filled = filled;
  }

  get #count(): number {
    return Math.min(Math.max(1, this.setup.props.count ?? 2), 20);
  }

  protected contentWidths(shrink: number): WidthRange {
    const { least, most } = this.#flow.widths(shrink);
    const gaps = this.box.gap * (this.#count - 1);
    return { least: least * this.#count + gaps, most: most * this.#count + gaps };
  }

  protected contentHeight(width: number, shrink: number): number {
    return Math.max(
      0,
      ...this.#columns(width, shrink).map((column) => column.height(this.#columnWidth(width), shrink)),
    );
  }

  protected drawContent(area: Rect, shrink: number, pen: Pen): void {
    const width = this.#columnWidth(area.width);
    const { rightToLeft } = this.setup.style;
    const stroke = strokeOf(this.setup.props.rule, this.setup.style);
    this.#columns(area.width, shrink).forEach((column, index) => {
      const x = area.x + (rightToLeft ? this.#count - 1 - index : index) * (width + this.box.gap);
      const between = rightToLeft ? x + width + this.box.gap / 2 : x - this.box.gap / 2;
      if (stroke && index > 0)
        pen.items.push({ kind: 'path', path: linePath(between, area.y, between, area.y + area.height), stroke });
      column.draw({ ...area, x, width }, shrink, pen);
    });
  }

  protected override takeContent(room: Room): Taken | undefined {
    const { columns, rest, pageBreak } = this.#fill(room);
    if (columns.length === 0) return undefined;
    if (!rest) {
      const { width, shrink } = room;
      this.#balanced = { width, shrink, columns: this.#balance(width, shrink, columns) };
      return { head: this };
    }
    const settled = pageBreak ? this.#balance(room.width, room.shrink, columns) : columns;
    return {
      head: new Columns(this.setup, this.#flow, settled),
      tail: new Columns({ ...this.setup, continued: true }, rest),
      pageBreak,
    };
  }

  #columnWidth(width: number): number {
    return (width - this.box.gap * (this.#count - 1)) / this.#count;
  }

  #fill({ width, height, shrink, force }: Room): Filled {
    const filled: Filled = { columns: [], rest: this.#flow };
    while (filled.rest && !filled.pageBreak && filled.columns.length < this.#count) {
      const taken = filled.rest.take({ width: this.#columnWidth(width), height, shrink, force });
      if (!taken) break;
      filled.columns.push(taken.head);
      filled.rest = taken.tail;
      filled.pageBreak = taken.pageBreak;
    }
    return filled;
  }

  /** The shortest columns that hold what `best` holds: all of the flow, or all up to a page break. */
  #balance(width: number, shrink: number, best: Block[]): Block[] {
    const heights = best.map((column) => column.height(this.#columnWidth(width), shrink));
    let high = Math.max(...heights);
    let low = heights.reduce((sum, height) => sum + height, 0) / this.#count / 2;
    while (high - low > BALANCE_TOLERANCE) {
      const height = (low + high) / 2;
      const { columns, rest, pageBreak } = this.#fill({ width, height, shrink, force: false });
      if (rest && !pageBreak) low = height;
      else [high, best] = [height, columns];
    }
    return best;
  }

  #columns(width: number, shrink: number): readonly Block[] {
    if (this.#filled) return this.#filled;
    if (this.#balanced?.width !== width || this.#balanced.shrink !== shrink) {
      // Outside a flow of pages, breaks that cannot be honoured leave everything in the first column.
      const { columns, rest } = this.#fill({ width, height: Infinity, shrink, force: true });
      this.#balanced = { width, shrink, columns: rest ? [this.#flow] : this.#balance(width, shrink, columns) };
    }
    return this.#balanced.columns;
  }
}
