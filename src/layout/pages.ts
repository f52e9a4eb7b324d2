// A <pages> element as a run of frames.
import { editableLine } from '../core/diagnostics/source.ts';
import type { Frame } from '../core/display/items.ts';
import { placed, PRINTER_MARGIN, type Size } from '../core/geometry.ts';
import { LIMITS, pastLimit } from '../core/limits.ts';
import { elementsIn, type Element, type Node } from '../template/element.ts';
import type { Props } from '../template/vocabulary.ts';
import type { Block, Setup } from './block.ts';
import { headingFinder, isFacing, pageSizeOf, runningOn, usualPadding } from './book.ts';
import { buildBlock, contentsOf, setupOf } from './build-block.ts';
import type { Pen, LayoutContext } from './context.ts';
import { drawFloat } from './float.ts';
import { reportLostText } from './lost-text.ts';
import { longestPhrase } from './overflow.ts';
import { inLevels } from './paint/stacking.ts';
import { layOutOnce } from './reuse.ts';
import { Stack } from './stack.ts';

export interface PageRun {
  readonly kind: 'pages';
  readonly element: Element;
  readonly frames: readonly Frame[];
  /** A frame with its running head and foot, which wait for its number. */
  finish(frame: Frame, pageNumber: number): Frame;
}

const PAGE_SHRINK_STEP = 0.25;

const isRunning = (node: Node): boolean => node.kind === 'element' && node.props.position === 'absolute';

function paginate(root: Block, { width, height }: Size, shrink: number, most: number): Block[] | undefined {
  const pages: Block[] = [];
  for (let rest: Block | undefined = root; rest;) {
    if (pages.length === most) return undefined;
    const { head, tail }: { head: Block; tail?: Block | undefined } = rest.take({
      width,
      height,
      shrink,
      force: true,
    })!;
    pages.push(head);
    rest = tail;
  }
  return pages;
}

/** Text gives up a little size to keep to `fit-pages`; where even its floor is too large, it flows on at full size. */
function fitPages(root: Block, size: Size): { pages: Block[]; shrink: number } {
  const { element, context } = root.setup;
  const wanted = element.props['fit-pages'];
  for (let shrink = 0; wanted && shrink <= root.mostShrink; shrink = root.smaller(shrink, PAGE_SHRINK_STEP)) {
    const pages = paginate(root, size, shrink, wanted);
    if (pages) return { pages, shrink };
  }
  const pages = paginate(root, size, 0, LIMITS.pages.most) ?? context.report.fail(pastLimit('pages', element.at));
  if (wanted) {
    const line = editableLine(element.at);

    context.report.warning({
      message: `text does not fit: it takes ${pages.length} pages, and was designed for ${wanted}`,
      detail: `This is the longest text of ${line ? `the <pages> at ${line}` : 'those pages'}.`,
      hint: 'shorten it or its neighbours, or accept the extra pages',
      at: longestPhrase(element)?.at ?? element.at,
    });
  }
  return { pages, shrink: 0 };
}

export function layoutPages(element: Element, stock: Size & { index: Size }, context: LayoutContext): PageRun {
  const { 'min-width': leastWidth = 0, 'min-height': leastHeight = 0, ...props } = element.props;
  const paper = pageSizeOf(props, stock);
  // On paper smaller than its layout needs, a page is laid out larger and reduced into the printable area.
  const border = 2 * PRINTER_MARGIN;
  const ratio = (length: number, least: number): number => (least > length ? (length - border) / (least - border) : 1);
  const scale = Math.min(ratio(paper.width, leastWidth), ratio(paper.height, leastHeight));
  const page = {
    x: 0,
    y: 0,
    width: (paper.width - border) / scale + border,
    height: (paper.height - border) / scale + border,
  };
  const { padding = usualPadding(props, paper) } = props;
  const [top, outer, bottom, inner] = padding;

  const setupIn = (on: LayoutContext, changes?: Props): Setup =>
    setupOf(
      element,
      { style: on.rootStyle, context: on, tag: undefined },
      { ...props, padding, height: undefined, ...changes },
    );
  const covers = (['cover', 'back'] as const).map((name) =>
    elementsIn(element.children).find((child) => child.name === name),
  );
  const { frames, bare } = layOutOnce(element, [paper.width, paper.height], context, (on) => {
    const frameOf = (block: Block, shrink = 0): Frame => {
      const pen: Pen = { items: [] };
      block.draw(page, shrink, pen);
      return { ...paper, items: pen.stacked ? inLevels(pen.items, true) : pen.items };
    };
    const [front = [], back = []] = covers.map((cover) => {
      const ground: Props = {
        padding: usualPadding({ size: props.size ?? paper }, paper),
        background: props.background,
      };
      return cover && [frameOf(new Stack(...contentsOf(setupOf(cover, setupIn(on), { ...ground, ...cover.props }))))];
    });
    const flow = element.children.filter((node) => !isRunning(node) && !covers.includes(node as Element));
    const { pages, shrink } = fitPages(new Stack(...contentsOf(setupIn(on), flow)), page);
    const verso = setupIn(on, { padding: [top, inner, bottom, outer] });
    const body = pages.map((block, index) => {
      const mirrored = isFacing(props) && (front.length + index) % 2 === 1;
      return frameOf(
        mirrored
          ? new Stack({ ...verso, continued: block.setup.continued ?? false }, (block as Stack).children)
          : block,
        shrink,
      );
    });
    // A folded sheet has four pages. The back cover stays the last of them.
    const spare = props.booklet ? 3 - ((front.length + body.length + back.length + 3) % 4) : 0;
    const blanks = Array.from({ length: spare }, () => frameOf(new Stack({ ...setupIn(on), continued: true }, [])));
    return { frames: [...front, ...body, ...blanks, ...back], bare: new Set([...front, ...blanks, ...back]) };
  });
  const setup = setupIn(context);
  const headingAt = headingFinder(frames);
  const finished = new Map<string, Frame>();

  function withRunningHeads(index: number, pageNumber: number): Frame {
    const frame = frames[index]!;
    const pen: Pen = { items: [...frame.items] };
    const even = (isFacing(props) ? index + 1 : pageNumber) % 2 === 0;
    const on = { ...context, pageNumber, headingOf: (depth: number) => headingAt(index, depth) };
    for (const running of bare.has(frame) ? [] : runningOn(element, padding, even, context))
      drawFloat(
        buildBlock(running, { style: setup.style, context: on, tag: null }),
        page,
        setup.style.rightToLeft,
        0,
        pen,
      );
    // A picture behind every page goes over the page's own background.
    const grounds = setup.props.background && frame.items[0]?.kind === 'path' ? 1 : 0;
    if (pen.stacked) pen.items.push(...inLevels(pen.items.splice(grounds), true));
    reportLostText({ ...page, items: pen.items }, 'rect', element, context);
    const shift = PRINTER_MARGIN * (1 - scale);
    return {
      ...paper,
      items: scale === 1 ? pen.items : [{ kind: 'group', items: pen.items, transform: placed(shift, shift, scale) }],
    };
  }

  function finish(frame: Frame, inKit: number): Frame {
    const index = frames.indexOf(frame);
    const pageNumber = props.booklet ? index + 1 : inKit;
    return finished.getOrInsertComputed(`${index} ${pageNumber}`, () => withRunningHeads(index, pageNumber));
  }
  return { kind: 'pages', element, frames, finish };
}
