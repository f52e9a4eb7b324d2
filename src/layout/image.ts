import type { Illustration } from '../art/kinds.ts';
import { pictureOver, suggestedBleed } from '../art/pictures/bleed.ts';
import { overlapOf } from '../art/pictures/uses.ts';
import type { Item } from '../core/display/items.ts';
import { faultMark, effectOf } from '../core/display/marks.ts';
import { EPSILON, grown, INCH, type Rect, type Size } from '../core/geometry.ts';
import type { Setup, WidthRange } from './block.ts';
import type { Pen } from './context.ts';
import { withBleed } from './decoration.ts';
import { Figure } from './figures.ts';
import { whereIs, fitted, checkResolution, pictureUse, nearlyFills } from './paint/fit-picture.ts';
import { fillIn } from './paint/gradient.ts';
import { isUpright, outlineOfBox } from './paint/outlines.ts';

/** A picture that nothing gives a size prints at this resolution, and an SVG at its own size. */
const NATURAL_DPI = { pixels: 300, svg: 96 };

const NO_PICTURE: Size = { width: INCH, height: INCH };

/** A picture file. Where it reaches a piece's edge it runs on into the bleed, and no more of it is cut off for that. */
export class Image extends Figure {
  readonly #art: Illustration | undefined;

  constructor(setup: Setup) {
    super(setup);
    const { props, context } = setup;
    this.#art = props.src ? context.art.image(props.src, context, () => whereIs(setup)) : undefined;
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

  protected override contentWidths(): WidthRange {
    return { ...super.contentWidths(), least: 0 };
  }

  protected drawContent(area: Rect, _shrink: number, pen: Pen): void {
    const art = this.#art;
    if (!art) return void pen.items.push(faultMark(area));
    const { props, context } = this.setup;
    const { 'object-fit': fit, 'object-position': position, tint, bleed = 0, src, alt } = props;
    if (Math.min(area.width, area.height) <= 0) {
      const hint = 'give the <image> a height or a min-height, or shorten the text beside it';
      return context.report.error({ message: `no room is left for ${src}`, hint, at: whereIs(this.setup) });
    }
    const box = grown(area, bleed);
    const whole = fitted(art, box, fit === 'auto' ? (nearlyFills(art, box) ? 'cover' : 'contain') : fit, position);
    checkResolution(src!, art, whole, this.setup);
    this.#checkBleed(art, area, pen);
    const use = { ...pictureUse(art, whole), tag: this.figureTag(alt) };
    const shown = isUpright(this.setup) ? withBleed(overlapOf(area, whole), pen) : overlapOf(area, whole);
    const outline = outlineOfBox(this.setup, shown);
    const items: Item[] = isUpright(this.setup)
      ? pictureOver(use, shown)
      : [{ kind: 'group', items: [use], clip: outline }];
    pen.items.push(...items);
    const fill = fillIn(tint, area, this.setup.style);
    if (!fill) return;
    // The picture is its own mask, so that the paper around a cut-out figure keeps its colour.
    const wash: Item[] = [
      { kind: 'path', path: outline, fill },
      { kind: 'group', items },
    ];
    pen.items.push({ ...effectOf(wash), layer: { blend: 'multiply', masked: true } });
  }

  #checkBleed(art: Illustration, { width, height }: Rect, { trim }: Pen): void {
    const { props, context } = this.setup;
    if (!trim || props.bleed !== undefined || props['object-fit'] === 'auto') return;
    const fills = Math.abs(width - trim.width) + Math.abs(height - trim.height) < EPSILON;
    const bleed = fills && suggestedBleed(art, trim);
    if (!bleed) return;
    context.report.warning({
      message: 'this picture has the proportions of its piece with a bleed, and is shrunk to the piece',
      detail: `It is ${props.src}.`,
      hint: `if it has a bleed of its own, add bleed="${bleed}" to the <image>; if not, bleed="0"`,
      at: this.setup.element.at,
    });
  }
}
