import { editableLine } from '../core/diagnostics/source.ts';
import type { Frame } from '../core/display/items.ts';
import { MM, placed, PRINTER_MARGIN, type Size } from '../core/geometry.ts';
import { LIMITS, pastLimit } from '../core/limits.ts';
import { elementsIn, type Element, type Node } from '../template/element.ts';
import type { Edges } from '../template/readers.ts';
import type { Block, Setup } from './block.ts';
import { buildBlock, contentsOf, setupOf } from './build-block.ts';
import type { Pen, LayoutContext } from './context.ts';
import { drawFloat } from './float.ts';
// A <pages> element as a run of frames.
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

const DEFAULT_PADDING: Edges = [15 * MM, 15 * MM, 15 * MM, 15 * MM];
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

export function layoutPages(element: Element, stock: Size, context: LayoutContext): PageRun {
  const { orientation, 'min-width': leastWidth = 0, 'min-height': leastHeight = 0, ...props } = element.props;
  const turned = orientation !== undefined && (orientation === 'landscape') !== stock.width > stock.height;
  const paper = turned ? { width: stock.height, height: stock.width } : stock;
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

  const setupIn = (on: LayoutContext): Setup =>
    setupOf(
      element,
      { style: on.rootStyle, context: on, tag: undefined },
      { padding: DEFAULT_PADDING, ...props, height: undefined },
    );
  const frames = layOutOnce(element, [paper.width, paper.height], context, (on) => {
    const flow = element.children.filter((node) => !isRunning(node));
    const { pages, shrink } = fitPages(new Stack(...contentsOf(setupIn(on), flow)), page);
    return pages.map((block): Frame => {
      const pen: Pen = { items: [] };
      block.draw(page, shrink, pen);
      return { ...paper, items: pen.stacked ? inLevels(pen.items, true) : pen.items };
    });
  });
  const setup = setupIn(context);
  const finished = new Map<string, Frame>();

  function withRunningHeads(frame: Frame, pageNumber: number): Frame {
    const pen: Pen = { items: [...frame.items] };
    for (const running of elementsIn(element.children.filter(isRunning))) {
      const block = buildBlock(running, { style: setup.style, context: { ...context, pageNumber }, tag: null });
      drawFloat(block, page, setup.style.rightToLeft, 0, pen);
    }
    // A picture behind every page goes over the page's own background.
    const grounds = frame.items.findIndex((item) => item.kind !== 'path' || !setup.props.background);
    if (pen.stacked) pen.items.push(...inLevels(pen.items.splice(Math.min(1, Math.abs(grounds))), true));
    reportLostText({ ...page, items: pen.items }, 'rect', element, context);
    const shift = PRINTER_MARGIN * (1 - scale);
    return {
      ...paper,
      items: scale === 1 ? pen.items : [{ kind: 'group', items: pen.items, transform: placed(shift, shift, scale) }],
    };
  }
  const finish = (frame: Frame, pageNumber: number): Frame =>
    finished.getOrInsertComputed(`${frames.indexOf(frame)} ${pageNumber}`, () => withRunningHeads(frame, pageNumber));
  return { kind: 'pages', element, frames, finish };
}
