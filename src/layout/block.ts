import type { Tag } from '../core/display/items.ts';
import { EPSILON, type Rect } from '../core/geometry.ts';
import type { Element } from '../template/element.ts';
import { BOX_ATTRIBUTES, type AttributeName, type Props } from '../template/vocabulary.ts';
import { boxModel, type BoxModel } from './box-model.ts';
import type { Pen, LayoutContext } from './context.ts';
import { drawGround, drawBorders, noteReach } from './decoration.ts';
import { drawFloat } from './float.ts';
import { longestPhrase } from './overflow.ts';
import { composeBox, withinOutline } from './paint/compose-box.ts';
import { isUpright } from './paint/outlines.ts';
import { inLevels } from './paint/stacking.ts';
import { withTextEffects } from './paint/text-effects.ts';
import type { TextStyle } from './style.ts';

export interface Setup {
  readonly element: Element;
  readonly props: Props;
  readonly style: TextStyle;
  readonly context: LayoutContext;
  /** Its place in the reading structure: `null` for decoration, `undefined` at the top. */
  readonly tag: Tag | null | undefined;
  /** Its children with position="absolute". */
  readonly floats?: readonly Block[] | undefined;
  /** Set on the part of a split block that goes on in the next column or page. */
  readonly continued?: boolean;
}

export interface WidthRange {
  readonly least: number;
  readonly most: number;
}

/** The space left in a column. `force` says that nothing precedes, so that moving on would gain nothing. */
export interface Room {
  readonly width: number;
  readonly height: number;
  readonly shrink: number;
  readonly force: boolean;
}

/** A block, split into the part for this column and the rest. */
export interface Taken {
  readonly head: Block;
  readonly tail?: Block | undefined;
  readonly pageBreak?: boolean | undefined;
}

/** Text shrinks by half a point at a time. */
const SHRINK_STEP = 0.5;
/** Past this many steps from its floor, text takes several at once, so that a huge size does not take for ever. */
const FINE_STEPS = 64;

/**
 * A box of the layout. Its public sizes include margins; a subclass deals only with what lies inside the padding.
 * `shrink` is the points that the boxes around it have taken off all text in order to fit.
 */
export abstract class Block {
  readonly setup: Setup;
  readonly box: BoxModel;
  #measured = { width: NaN, shrink: NaN, height: 0 };

  constructor(setup: Setup) {
    this.setup = setup;
    this.box = boxModel(setup.props, setup.style.rightToLeft);
  }

  protected abstract contentWidths(shrink: number): WidthRange;
  protected abstract contentHeight(width: number, shrink: number): number;
  protected abstract drawContent(area: Rect, shrink: number, pen: Pen): void;

  /** Splits what lies inside the padding. Blocks that cannot split leave this out. */
  protected takeContent?(room: Room): Taken | undefined;
  protected contentBaseline?(width: number, shrink: number): number | undefined;

  /** Whether it can make do with less than its natural height. */
  get givesWay(): boolean {
    return this.box.shrinks && this.box.height === undefined;
  }

  /** The step in which extra height is of use to it: a field grows by whole lines. */
  get growthStep(): number {
    return 0;
  }

  /** Whether a parent's `align="stretch"` applies. */
  get stretches(): boolean {
    return true;
  }

  /** Whether it draws words or an icon itself. */
  protected get takesTextEffects(): boolean {
    return false;
  }

  get mostShrink(): number {
    return this.setup.style.size - this.setup.style.minSize;
  }

  /** The next amount to try after `shrink`. */
  smaller(shrink: number, step = SHRINK_STEP): number {
    return shrink + step * Math.ceil((this.mostShrink - shrink) / step / FINE_STEPS || 1);
  }

  widths(shrink: number): WidthRange {
    const { width, minWidth, marginX, insetX, shrinks } = this.box;
    if (typeof width === 'number') return { least: width + marginX, most: width + marginX };
    const { least, most } = this.contentWidths(shrink);
    const tightest = shrinks ? this.contentWidths(Math.max(shrink, this.mostShrink)).least : least;
    return {
      least: Math.max(tightest + insetX, minWidth + marginX),
      most: Math.max(most + insetX, minWidth + marginX),
    };
  }

  /** The width that its `width` attribute gives it in a parent this wide. */
  fixedWidth(available: number): number | undefined {
    const { width, marginX } = this.box;
    return typeof width === 'object' ? width.share * available : width === undefined ? undefined : width + marginX;
  }

  height(width: number, shrink: number): number {
    const { height, minHeight, marginY, insetX, insetY } = this.box;
    if (height !== undefined) return height + marginY;
    if (this.#measured.width !== width || this.#measured.shrink !== shrink) {
      const natural = Math.max(this.contentHeight(width - insetX, shrink) + insetY, minHeight + marginY);
      this.#measured = { width, shrink, height: natural };
    }
    return this.#measured.height;
  }

  /** From its top to the baseline of its first line, if it has text. */
  baseline(width: number, shrink: number): number | undefined {
    const inside = this.contentBaseline?.(width - this.box.insetX, shrink);
    if (inside === undefined) return undefined;
    const { height, justify, inset, insetX, insetY, marginY } = this.box;
    const centred = height !== undefined && justify === 'center';
    return (
      inset[0] + inside + (centred ? (height + marginY - insetY - this.contentHeight(width - insetX, shrink)) / 2 : 0)
    );
  }

  /** Splits off as much as fits the room. Undefined means that the whole block moves to the next column. */
  take(room: Room): Taken | undefined {
    const { width, height, shrink, force } = room;
    const rigid = !this.takeContent || this.box.height !== undefined;
    if (rigid || this.setup.props['break-inside'] === 'avoid') {
      if (this.height(width, shrink) <= height + EPSILON) return { head: this };
      if (rigid || !force) return force ? { head: this } : undefined;
    }
    if (!force && this.box.minHeight + this.box.marginY > height + EPSILON) return undefined;
    const taken = this.takeContent!({
      width: width - this.box.insetX,
      height: height - this.box.insetY,
      shrink,
      force,
    });
    return taken ?? (force ? { head: this } : undefined);
  }

  draw(outer: Rect, shrink: number, pen: Pen): void {
    const { margin, inset, marginX, marginY, insetX, insetY, shrinks, decorated } = this.box;
    const { props, style, floats, continued, context, element } = this.setup;
    const area = {
      x: outer.x + inset[3],
      y: outer.y + inset[0],
      width: outer.width - insetX,
      height: outer.height - insetY,
    };
    if (shrinks) while (shrink < this.mostShrink && !this.#fits(area, shrink)) shrink = this.smaller(shrink);
    const edge = {
      x: outer.x + margin[3],
      y: outer.y + margin[0],
      width: outer.width - marginX,
      height: outer.height - marginY,
    };

    if ((props.anchor ?? props.bookmark) !== undefined && !continued) {
      const level = Number(props.role?.slice(1)) || undefined;
      pen.items.push({ kind: 'anchor', y: edge.y, id: props.anchor, bookmark: props.bookmark, level });
    }
    if (context.inspect && props === element.props) {
      const words = element.children.some(({ kind }) => kind === 'inline') ? longestPhrase(element) : undefined;
      pen.items.push({ kind: 'region', ...edge, template: element.at, content: (element.from ?? words)?.at });
    }
    const start = pen.items.length;
    if (decorated) {
      drawGround(this, edge, pen);
      drawBorders(this, edge, pen);
    }
    noteReach(edge, pen);
    const inside = pen.items.length;
    this.drawContent(area, shrink, pen);
    if (style.effects && this.takesTextEffects)
      pen.items.push(...withTextEffects(pen.items.splice(inside), style.effects, style));
    if (floats && !continued) for (const float of floats) drawFloat(float, edge, style.rightToLeft, shrink, pen);
    if (pen.stacked) pen.items.push(...inLevels(pen.items.splice(inside), false));
    if (props.overflow ?? !isUpright(this.setup)) this.#clip(inside, edge, pen);
    if (this.box.composed) pen.items.push(...composeBox(pen.items.splice(start), this.setup, edge, pen));
  }

  /** What is cut to the outline would lie over half of the border, so that is drawn again. */
  #clip(from: number, edge: Rect, pen: Pen): void {
    const drawn = pen.items.splice(from);
    const kept = withinOutline(drawn, this.setup, edge, pen);
    pen.items.push(...kept);
    if (kept !== drawn && this.box.decorated && !this.setup.props['box-shadow']?.some(({ inset }) => inset))
      drawBorders(this, edge, pen);
  }

  #fits({ width, height }: Rect, shrink: number): boolean {
    if (this.contentHeight(width, shrink) > height + EPSILON) return false;
    const { least } = this.contentWidths(shrink);
    // A word that is as narrow as it can get is no reason to shrink the rest.
    return least <= width + EPSILON || least <= this.contentWidths(this.mostShrink).least + EPSILON;
  }
}

/** The setup of what an element holds, for a block that takes over the element's own box. */
export function contentSetup(setup: Setup): Setup {
  const kept = ([name]: [string, unknown]): boolean =>
    ['gap', 'align', 'justify'].includes(name) || !BOX_ATTRIBUTES.includes(name as AttributeName);
  return innerSetup(setup, Object.fromEntries(Object.entries(setup.props).filter(kept)));
}

/** The setup of a box that layout adds inside an element, such as a row of a grid. */
export function innerSetup({ element, style, context, tag }: Setup, props: Props): Setup {
  return { element, props, style, context, tag };
}
