// Icons, paths and ornaments as boxes.
import { parsePath } from '../art/path-data.ts';
import type { Span } from '../core/diagnostics/source.ts';
import type { Drawing, Tag } from '../core/display/items.ts';
import { faultMark } from '../core/display/marks.ts';
import { MM, placed, type Path, type Rect, type Size } from '../core/geometry.ts';
import { transformed } from '../core/matrix.ts';
import { Block, type Setup, type WidthRange } from './block.ts';
import type { Pen } from './context.ts';
import { strokeOf } from './decoration.ts';
import { fitted } from './paint/fit-picture.ts';
import { fillIn } from './paint/gradient.ts';

/** A box with a shape of its own, which it keeps when only its width or its height is given. */
export abstract class Figure extends Block {
  protected abstract get natural(): Size;

  override get stretches(): boolean {
    return this.box.grow > 0;
  }

  override get givesWay(): boolean {
    return this.box.grow > 0 && this.box.height === undefined;
  }

  protected contentWidths(): WidthRange {
    const { height, marginY, insetY, grow } = this.box;
    const { natural } = this;
    const most = height === undefined ? natural.width : ((height + marginY - insetY) * natural.width) / natural.height;
    return { least: grow > 0 ? 0 : most, most };
  }

  protected contentHeight(width: number): number {
    return this.box.grow > 0 && this.box.width === undefined ? 0 : (width * this.natural.height) / this.natural.width;
  }

  protected figureTag(alt: string | undefined): Tag | undefined {
    const { tag } = this.setup;
    return alt && tag !== null ? { role: 'Figure', parent: tag, alt } : undefined;
  }
}

export class Icon extends Figure {
  readonly #drawing: Drawing | undefined;
  readonly #height: number;

  constructor(setup: Setup) {
    super(setup);
    const { props, context, style, element } = setup;
    const at = (): Span => element.from?.at ?? element.at;
    const art = context.art[element.name === 'icon' ? 'icon' : 'mapSymbol'](props.name ?? '', context, at);
    this.#drawing = art?.drawing;
    this.#height = style.size * (art?.scale ?? 1) * (props.scale ?? 1);
  }

  protected override get takesTextEffects(): boolean {
    return true;
  }

  protected get natural(): Size {
    const { width = 1, height = 1 } = this.#drawing ?? {};
    return { width: (this.#height * width) / height, height: this.#height };
  }

  protected drawContent(area: Rect, _shrink: number, pen: Pen): void {
    const drawing = this.#drawing;
    if (!drawing) return void pen.items.push(faultMark(area));
    const { x, y, width } = fitted(drawing, area);
    const { style, props } = this.setup;
    pen.items.push({
      kind: 'use',
      drawing,
      transform: placed(x, y, width / drawing.width),
      color: style.color,
      tag: this.figureTag(props.alt),
    });
  }
}

const paths = new WeakMap<object, Path>();

/** SVG path data, stretched from its view box to the element's, and mirrored in a right-to-left kit. */
export class Shape extends Figure {
  override get stretches(): boolean {
    return this.box.grow > 0 || this.box.height !== undefined;
  }

  protected get natural(): Size {
    return this.setup.props['view-box'] ?? { width: 1, height: 1 };
  }

  protected drawContent(area: Rect, _shrink: number, pen: Pen): void {
    const { props, style, context, element } = this.setup;
    const source = paths.getOrInsertComputed(props, () => parsePath(props.d ?? ''));
    if (source.length === 0)
      context.report.error({ message: 'd is not SVG path data', hint: 'write it like "M0 0 L10 5 Z"', at: element.at });
    const scaleX = ((style.rightToLeft ? -1 : 1) * area.width) / this.natural.width;
    const scaleY = area.height / this.natural.height;
    const left = style.rightToLeft ? area.x + area.width : area.x;
    const path = transformed(source, [scaleX, 0, 0, scaleY, left, area.y]);
    const stroke = strokeOf(props.stroke, style);
    const fill = props.fill ? fillIn(props.fill, area, style) : stroke ? undefined : style.color;
    pen.items.push({ kind: 'path', path, fill, stroke: stroke && { ...stroke, round: true } });
  }
}

const DEFAULT_BAND = 6 * MM;

/** A briar that grows to fit its box. */
export class Ornament extends Block {
  get #band(): number {
    const { size } = this.setup.props;
    return typeof size === 'object' ? size.height : DEFAULT_BAND;
  }

  protected contentWidths(): WidthRange {
    return { least: 0, most: 4 * this.#band };
  }

  protected contentHeight(width: number): number {
    return this.setup.props.kind === 'wreath' ? width : this.#band;
  }

  protected drawContent({ x, y, width, height }: Rect, _shrink: number, pen: Pen): void {
    const { props, context, style } = this.setup;
    const drawing = context.art.ornament(
      {
        kind: props.kind ?? 'line',
        width,
        height,
        band: this.#band,
        seed: props.seed ?? '',
      },
      context,
    );
    pen.items.push({
      kind: 'use',
      drawing,
      transform: style.rightToLeft ? [-1, 0, 0, 1, x + width, y] : placed(x, y),
      color: style.color,
    });
  }
}
