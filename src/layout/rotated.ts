import { rotation, type Rect } from '../core/geometry.ts';
import { Block, innerSetup, type WidthRange } from './block.ts';
import type { Pen } from './context.ts';

/** A box turned by quarter turns. Its `width` and `height` are those before the turn. */
export class Rotated extends Block {
  readonly #inner: Block;
  readonly #degrees: 90 | 180 | 270;

  constructor(inner: Block, degrees: 90 | 180 | 270) {
    const { top, right, bottom, left, position, grow } = inner.setup.props;
    super(
      innerSetup(inner.setup, {
        top,
        right,
        bottom,
        left,
        position,
        grow,
        'z-index': inner.setup.props['z-index'],
        'align-self': inner.box.alignSelf,
      }),
    );
    this.#inner = inner;
    this.#degrees = degrees;
  }

  protected contentWidths(shrink: number): WidthRange {
    const range = this.#inner.widths(shrink);
    const thickness = this.#inner.height(range.most, shrink);
    return this.#degrees === 180 ? range : { least: thickness, most: thickness };
  }

  protected contentHeight(width: number, shrink: number): number {
    return this.#degrees === 180 ? this.#inner.height(width, shrink) : this.#inner.widths(shrink).most;
  }

  protected drawContent(area: Rect, shrink: number, pen: Pen): void {
    const inner: Pen = { items: [] };
    const size = this.#degrees === 180 ? area : { width: area.height, height: area.width };
    this.#inner.draw({ x: 0, y: 0, width: size.width, height: size.height }, shrink, inner);
    pen.items.push({ kind: 'group', items: inner.items, transform: rotation(area, this.#degrees) });
  }
}
