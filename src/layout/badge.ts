import type { WidthRange } from './block.ts';
import { Stack } from './stack.ts';

/** A circle, a polygon or a star. It is as tall as it is wide, unless it is given both. */
export class Badge extends Stack {
  override get stretches(): boolean {
    return false;
  }

  protected override contentWidths(shrink: number): WidthRange {
    const { height, marginY, insetY } = this.box;
    const { least, most } = super.contentWidths(shrink);
    const side = height === undefined ? Math.max(most, super.contentHeight(most, shrink)) : height + marginY - insetY;
    return { least: this.box.width === undefined ? side : least, most: side };
  }

  protected override contentHeight(width: number, shrink: number): number {
    const { height, insetX, insetY, marginX, marginY } = this.box;
    const square = height === undefined ? width + insetX - marginX - insetY + marginY : 0;
    return Math.max(square, super.contentHeight(width, shrink));
  }
}
