// A box with continue-on: its card is drawn again, with what did not fit, until nothing is left.
import { Report } from '../core/diagnostics/report.ts';
import { positionOf } from '../core/diagnostics/source.ts';
import type { Face } from '../core/display/piece.ts';
import { EPSILON, type Rect } from '../core/geometry.ts';
import { LIMITS, pastLimit } from '../core/limits.ts';
import type { Element } from '../template/element.ts';
import type { Props } from '../template/vocabulary.ts';
import { Block, contentSetup, type Setup, type WidthRange } from './block.ts';
import type { LayoutContext, Pen } from './context.ts';
import { longestPhrase } from './overflow.ts';

/** One of the faces over which a card's text runs. */
export interface Sequel {
  /** What each box still holds. Unset on the first face. */
  readonly rest: ReadonlyMap<Element, Block> | undefined;
  /** Filled with what each box leaves for the next face. */
  readonly left: Map<Element, Block>;
  readonly unfinished: boolean;
}

/** It asks for no height, so that nothing else on the card shrinks or overflows for its sake. */
class Continued extends Block {
  readonly #source: Element;
  readonly #content: Block | undefined;

  constructor(setup: Setup, content: Block | undefined) {
    const props: Props = { grow: setup.props.height === undefined ? 1 : 0, ...setup.props, fit: 'none' };
    super({ ...setup, props, element: { ...setup.element, props } });
    [this.#source, this.#content] = [setup.element, content];
  }

  protected contentWidths(shrink: number): WidthRange {
    return this.#content?.widths(shrink) ?? { least: 0, most: 0 };
  }

  protected contentHeight(): number {
    return 0;
  }

  protected drawContent(area: Rect, asked: number, pen: Pen): void {
    const content = this.#content;
    if (!content) return;
    const { rest, left } = this.setup.context.sequel!;
    const { width, height } = area;
    if (height < EPSILON && content.height(width, asked) > EPSILON)
      return this.setup.context.report.error({
        message: 'this box has no room, so its text cannot start',
        hint: 'a box that continues takes what its parent has left: give the parent grow="1", or this box a height',
        at: this.#source.at,
      });
    const fits = (shrink: number): boolean => content.height(width, shrink) <= height + EPSILON;
    // Text gives up size only where that saves a further face.
    let shrink = asked;
    if (!rest && this.#source.props.fit === 'shrink') {
      while (shrink < this.mostShrink && !fits(shrink)) shrink = this.smaller(shrink);
      if (!fits(shrink)) shrink = asked;
    }
    const { head, tail } = content.take({ width, height, shrink, force: true })!;
    head.draw(area, shrink, pen);
    if (tail) left.set(this.#source, tail);
  }
}

export function continuing(setup: Setup, build: (setup: Setup) => Block): Block {
  const { element, context } = setup;
  if (context.sequel) {
    const { rest } = context.sequel;
    return new Continued(
      setup,
      rest ? rest.get(element) : build({ ...contentSetup(setup), context: { ...context, sequel: undefined } }),
    );
  }
  context.report.error({
    message: 'this box cannot continue',
    hint: 'continue-on is for a box on the front of a card, inside no other such box; in <pages>, text flows on by itself',
    at: element.at,
  });
  return build(setup);
}

export function isShown(element: Element, { sequel, report }: LayoutContext): boolean {
  const { props, at } = element;
  const on = props['show-on'];
  if (on === undefined) return true;
  if (props['continue-on'] ?? continuesOn(element)) {
    report.error({ message: 'a box that continues must be on every face', hint: 'remove show-on', at });
    return false;
  }
  return on === 'unfinished' ? Boolean(sequel?.unfinished) : (on === 'later') === Boolean(sequel?.rest);
}

/** Where the text of a card goes on, if it may. */
export function continuesOn({ children }: Element): Props['continue-on'] {
  for (const child of children) {
    const on = child.kind === 'element' && child.name !== 'back' && (child.props['continue-on'] ?? continuesOn(child));
    if (on) return on;
  }
  return undefined;
}

export function layOutSequels(card: Element, context: LayoutContext, layOut: (on: LayoutContext) => Face): Face[] {
  const faces: Face[] = [];
  const reports: Report[] = [];
  let rest: Sequel['rest'];
  do {
    const attempt = (unfinished: boolean): { face: Face; report: Report; left: Sequel['left'] } => {
      const [report, left] = [new Report(context.report), new Map<Element, Block>()];
      const face = layOut({ ...context, report, pageNumber: faces.length + 1, sequel: { rest, left, unfinished } });
      return { face, report, left };
    };
    // A note that the text goes on takes room, so a face is first tried without it.
    const closing = attempt(false);
    const kept = closing.left.size > 0 ? attempt(true) : closing;
    reports.push(kept.report);
    if (faces.push(kept.face) > LIMITS['faces of a card'].most)
      context.report.fail(pastLimit('faces of a card', longestPhrase(card)?.at ?? card.at));
    rest = kept.left;
  } while (rest.size > 0);
  // What is left over still reports to the face on which it began.
  for (const report of reports) context.report.absorb(report);
  return faces;
}

export function noteSequel(card: Element, cards: number, { report }: LayoutContext): void {
  const { file, line } = positionOf(longestPhrase(card)?.at ?? card.at);
  const name = card.props.title === undefined ? `The card at ${file}:${line}` : `"${card.props.title}"`;
  report.notes.add(`${name} runs over ${cards} cards.`);
}
