// Places to write and boxes to tick.
import type { FieldItem, Item } from '../core/display/items.ts';
import { EPSILON, grown, linePath, MM, type Path, type Rect } from '../core/geometry.ts';
import type { Border } from '../template/readers.ts';
import { Block, innerSetup, type Setup, type WidthRange } from './block.ts';
import type { Pen } from './context.ts';
import { strokeOf } from './decoration.ts';
import { outlineOfBox } from './paint/outlines.ts';
import { Paragraph } from './paragraph.ts';
import { shaperOf } from './spans.ts';
import { deriveStyle } from './style.ts';

const DEFAULT_LINE_GAP = 8 * MM;
const DEFAULT_RULE: Border = { width: 0.5, line: 'solid', paint: { base: '#808080', tint: 1 } };
const SHORTEST_LINE = 12 * MM;
/** How far above its rule a line's baseline lies. */
const LIFT = 0.6 * MM;
const DEFAULT_TICK = 3.4 * MM;

function namesOf({ props: { name = '', label }, tag }: Setup): Pick<FieldItem, 'name' | 'label' | 'tag'> {
  return { name, label: label || name, tag: tag ?? undefined };
}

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
    const words = this.#words();
    const inner: Pen = { ...pen, items: [] };
    const baseline = this.#gap - 2 * LIFT;
    words?.draw({ ...ruled, y: ruled.y + baseline - (words.baseline(ruled.width, 0) ?? 0) }, 0, inner);
    const align =
      style.align === 'center' ? 'center' : (style.align === 'end') === style.rightToLeft ? 'left' : 'right';
    const entry = {
      type: 'text',
      value: words?.text ?? '',
      lines,
      baseline,
      face: shaperOf(style, this.setup.context).font,
      size: style.size,
      color: style.color,
      align,
    } as const;
    pen.items.push({ kind: 'field', ...namesOf(this.setup), ...ruled, items: inner.items, entry });
  }

  #words(): Paragraph | undefined {
    if (this.setup.element.children.length === 0) return undefined;
    // Each line keeps to its rule, however small the text has to become.
    const props = { fit: 'shrink', 'line-height': this.#gap } as const;
    return new Paragraph({
      ...innerSetup(this.setup, props),
      style: { ...deriveStyle(this.setup.style, props), ruled: true },
    });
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
        path: outlineOfBox(this.setup, area),
        stroke: { color: style.color, width: 0.6 },
      });
    const check: Path = [
      ['M', x + 0.2 * width, y + 0.55 * height],
      ['L', x + 0.42 * width, y + 0.8 * height],
      ['L', x + 0.85 * width, y + 0.18 * height],
    ];
    const mark: Item =
      props.mark === 'solid'
        ? { kind: 'path', path: outlineOfBox(this.setup, grown(area, -0.14 * width)), fill: style.color }
        : { kind: 'path', path: check, stroke: { color: style.color, width: 0.14 * width, round: true } };
    const entry = { type: 'tick', checked: props.checked ?? false, option: props.value, mark } as const;
    pen.items.push({ kind: 'field', ...namesOf(this.setup), ...area, items: entry.checked ? [mark] : [], entry });
  }
}
