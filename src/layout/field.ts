// Places to write and boxes to tick.
import { EPSILON, linePath, MM, rectPath, type Path, type Rect } from '../frame/geometry.ts';
import type { Border } from '../template/readers.ts';
import { Block, innerSetup, type WidthRange } from './block.ts';
import { strokeOf } from './decoration.ts';
import { Paragraph } from './paragraph.ts';
import type { Pen } from './stage.ts';
import { deriveStyle } from './style.ts';

const DEFAULT_LINE_GAP = 8 * MM;
const DEFAULT_RULE: Border = { width: 0.5, line: 'solid', paint: { base: '#808080', tint: 1 } };
const SHORTEST_LINE = 12 * MM;
/** How far above its rule a line's baseline lies. */
const LIFT = 0.6 * MM;
const DEFAULT_TICK = 3.4 * MM;

/** Ruled lines to write on. Its words, if it has any, are printed on them. */
export class Field extends Block {
  get #gap(): number {
    return this.setup.props['line-gap'] ?? DEFAULT_LINE_GAP;
  }

  override get growthStep(): number {
    return this.#gap;
  }

  protected contentWidths(): WidthRange {
    return { least: SHORTEST_LINE, most: 3 * SHORTEST_LINE };
  }

  protected contentHeight(): number {
    return (this.setup.props.lines ?? 1) * this.#gap;
  }

  protected override contentBaseline(): number {
    return this.#gap - LIFT;
  }

  protected drawContent(area: Rect, _shrink: number, pen: Pen): void {
    const { props, style } = this.setup;
    const lines = Math.max(props.lines ?? 1, Math.floor(area.height / this.#gap + EPSILON));
    const path = Array.from({ length: lines }, (_, line) => area.y + (line + 1) * this.#gap).flatMap((y) =>
      linePath(area.x, y, area.x + area.width, y),
    );
    const stroke = strokeOf(props.rule ?? DEFAULT_RULE, style);
    if (stroke) pen.items.push({ kind: 'path', path, stroke });
    const ruled = { ...area, height: lines * this.#gap };
    pen.items.push({
      kind: 'field',
      type: 'text',
      name: props.name ?? '',
      label: props.label ?? props.name ?? '',
      lines,
      ...ruled,
    });
    if (this.setup.element.children.length > 0) this.#drawWords(ruled, pen);
  }

  #drawWords(area: Rect, pen: Pen): void {
    const props = { fit: 'shrink', 'line-height': this.#gap } as const;
    const words = new Paragraph({ ...innerSetup(this.setup, props), style: deriveStyle(this.setup.style, props) });
    const drop = this.#gap - 2 * LIFT - (words.baseline(area.width, 0) ?? 0);
    words.draw({ ...area, y: area.y + drop }, 0, pen);
  }
}

export class Tick extends Block {
  override get stretches(): boolean {
    return false;
  }

  protected contentWidths(): WidthRange {
    const side = this.box.height ?? DEFAULT_TICK;
    return { least: side, most: side };
  }

  protected contentHeight(width: number): number {
    return width;
  }

  protected drawContent(area: Rect, _shrink: number, pen: Pen): void {
    const { props, style } = this.setup;
    const { x, y, width, height } = area;
    if (!props.border)
      pen.items.push({
        kind: 'path',
        path: rectPath(area, props['border-radius']),
        stroke: { color: style.color, width: 0.6 },
      });
    pen.items.push({
      kind: 'field',
      type: 'tick',
      name: props.name ?? '',
      label: props.label ?? props.name ?? '',
      lines: 1,
      ...area,
    });
    if (!props.checked) return;
    const path: Path = [
      ['M', x + 0.2 * width, y + 0.55 * height],
      ['L', x + 0.42 * width, y + 0.8 * height],
      ['L', x + 0.85 * width, y + 0.18 * height],
    ];
    pen.items.push({ kind: 'path', path, stroke: { color: style.color, width: 0.14 * width, round: true } });
  }
}
