import type { Illustration } from '../art/kinds.ts';
import type { Span } from '../core/diagnostics/source.ts';
import type { Item } from '../core/display/items.ts';
import { faultMark } from '../core/display/marks.ts';
import { INCH, rectPath, type Rect, type Size } from '../core/geometry.ts';
import type { Setup, WidthRange } from './block.ts';
import type { Pen } from './context.ts';
import { withBleed } from './decoration.ts';
import { Figure, fitted } from './figures.ts';

const LEAST_DPI = 150;
/** A picture that nothing gives a size prints at this resolution, and an SVG at its own size. */
const NATURAL_DPI = { pixels: 300, svg: 96 };
/** A reflection reaches this far under its picture, or viewers draw a seam between the two. */
const OVERLAP = 1;
const NO_PICTURE: Size = { width: INCH, height: INCH };

/** The scale and shift of a picture, and of its reflection at each end from which it bleeds. */
function reflections(start: number, length: number, bleedStart: number, bleedLength: number): [number, number][] {
  const found: [number, number][] = [[1, 0]];
  if (bleedStart < start) found.push([-1, 2 * start + OVERLAP]);
  if (bleedLength - length > start - bleedStart + 1) found.push([-1, 2 * (start + length) - OVERLAP]);
  return found;
}

/** A picture file. Where it reaches a piece's edge, its reflection fills the bleed, so that no more of it is cut off. */
export class Image extends Figure {
  readonly #art: Illustration | undefined;

  constructor(setup: Setup) {
    super(setup);
    const { props, context } = setup;
    this.#art = props.src ? context.art.image(props.src, context, () => this.#at) : undefined;
  }

  override get stretches(): boolean {
    return true;
  }

  override get givesWay(): boolean {
    return this.box.height === undefined;
  }

  protected get natural(): Size {
    if (!this.#art) return NO_PICTURE;
    const scale = INCH / NATURAL_DPI[this.#art.pixels ? 'pixels' : 'svg'];
    return { width: this.#art.width * scale, height: this.#art.height * scale };
  }

  get #at(): Span {
    return this.setup.element.from?.at ?? this.setup.element.at;
  }

  protected override contentWidths(): WidthRange {
    return { ...super.contentWidths(), least: 0 };
  }

  protected drawContent(area: Rect, _shrink: number, pen: Pen): void {
    const art = this.#art;
    if (!art) return void pen.items.push(faultMark(area));
    const { props, context } = this.setup;
    const { 'object-fit': fit, 'border-radius': radius = 0, src, alt } = props;
    if (Math.min(area.width, area.height) <= 0) {
      const hint = 'give the <image> a height or a min-height, or shorten the text beside it';
      return context.report.error({ message: `no room is left for ${src}`, hint, at: this.#at });
    }
    const whole = fitted(art, area, fit);
    this.#checkResolution(art, whole);
    const drawing = art.drawing(Math.max(whole.width, whole.height));
    const use: Item = {
      kind: 'use',
      drawing,
      transform: [whole.width / drawing.width, 0, 0, whole.height / drawing.height, whole.x, whole.y],
      color: '#000000',
    };
    const shown = fit === 'cover' ? area : whole;
    const clip = rectPath(shown, radius);
    const bleed = radius > 0 ? shown : withBleed(shown, pen);
    const mirrored = reflections(shown.x, shown.width, bleed.x, bleed.width)
      .flatMap(([scaleX, x]) =>
        reflections(shown.y, shown.height, bleed.y, bleed.height).map(([scaleY, y]): Item => ({
          kind: 'group',
          items: [use],
          clip,
          transform: [scaleX, 0, 0, scaleY, x, y],
        })),
      )
      .slice(1);
    if (mirrored.length > 0) pen.items.push({ kind: 'group', items: mirrored, clip: rectPath(bleed) });
    pen.items.push({ kind: 'group', items: [{ ...use, tag: this.figureTag(alt) }], clip });
  }

  #checkResolution({ pixels }: Illustration, { width }: Rect): void {
    const dpi = Math.round(((pixels ?? Infinity) * INCH) / width);
    if (dpi >= LEAST_DPI) return;
    this.setup.context.report.warning({
      message: `${this.setup.props.src} prints at ${dpi} dpi, and will look blurred`,
      hint: `use a picture at least ${Math.ceil((width / INCH) * LEAST_DPI)} pixels wide, or print it smaller`,
      at: this.#at,
    });
  }
}
