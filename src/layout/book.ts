// What makes pages a book: a size of their own, facing margins, and running heads.
import type { AnchorItem, Frame } from '../core/display/items.ts';
import { isArt, walk } from '../core/display/walk.ts';
import { MM, PRINTER_MARGIN, type Size } from '../core/geometry.ts';
import { elementsIn, type Element } from '../template/element.ts';
import type { Edges } from '../template/readers.ts';
import type { ElementName, Props } from '../template/vocabulary.ts';
import type { LayoutContext } from './context.ts';

const USUAL_MARGIN = 15 * MM;
/** Small pages have margins of this share of their shorter side. */
const MARGIN_SHARE = 0.1;
/** What a running foot adds to the margin below. */
const FOOT_ROOM = 4 * MM;

export const isFacing = ({ facing, booklet }: Props): boolean => facing ?? booklet ?? false;

/** A booklet without a size is the paper folded in half. */
export function pageSizeOf({ size, booklet, orientation }: Props, paper: Size & { index: Size }): Size {
  const [short, long] = [Math.min(paper.width, paper.height), Math.max(paper.width, paper.height)];
  const { width, height } =
    (size === 'index' ? paper.index : size) ?? (booklet ? { width: long / 2, height: short } : paper);
  const turned = orientation !== undefined && (orientation === 'landscape') !== width > height;
  return turned ? { width: height, height: width } : { width, height };
}

export function usualPadding(props: Props, { width, height }: Size): Edges {
  const share = Math.max(PRINTER_MARGIN, MARGIN_SHARE * Math.min(width, height));
  const margin = props.size || props.booklet ? Math.min(USUAL_MARGIN, share) : USUAL_MARGIN;
  return [
    margin,
    margin,
    isFacing(props) ? Math.max(margin + FOOT_ROOM, PRINTER_MARGIN + 2 * FOOT_ROOM) : margin,
    margin,
  ];
}

/** The number at the outer corner, and the heading beside it. */
function usualFeet(pages: Element, [, outer, bottom]: Edges, { theme }: LayoutContext): Element[] {
  const make = (name: ElementName, props: Props, children: Element[] = []): Element => ({
    ...pages,
    name,
    props,
    children,
  });
  const words: Props = {
    'font-size': 9,
    'font-variant': 'small-caps',
    'letter-spacing': 0.06,
    lines: 1,
    fit: 'shrink',
  };
  const cells = [
    make('text', words, [make('running-head', {})]),
    make('text', { 'font-size': 10, 'font-weight': 700, numerals: 'lining' }, [make('page-number', {})]),
  ];
  const row: Props = {
    position: 'absolute',
    left: outer,
    right: outer,
    bottom: Math.max(PRINTER_MARGIN, bottom - 10 * MM),
    gap: 3 * MM,
    align: 'baseline',
    color: { base: 'accent', tint: 1 },
    ...theme.style('running-foot'),
  };
  return [
    make('row', { ...row, on: 'odd', justify: 'end' }, cells),
    make('row', { ...row, on: 'even' }, cells.toReversed()),
  ];
}

/** The absolute children for one page. On facing pages, those for both sides change left and right on the even ones. */
export function runningOn(pages: Element, padding: Edges, even: boolean, context: LayoutContext): Element[] {
  const facing = isFacing(pages.props);
  const own = elementsIn(pages.children).filter(({ props }) => props.position === 'absolute');
  return (own.length === 0 && facing ? usualFeet(pages, padding, context) : own).flatMap((running) => {
    const { on, left, right } = running.props;
    if (on) return (on === 'even') === even ? running : [];
    return facing && even ? { ...running, props: { ...running.props, left: right, right: left } } : running;
  });
}

/** For the page at an index: the first heading on it of a level down to `depth`, or else the last before it. */
export function headingFinder(frames: readonly Frame[]): (index: number, depth: number) => string {
  let byPage: AnchorItem[][] | undefined;
  function headingsOn({ items }: Frame): AnchorItem[] {
    const found: AnchorItem[] = [];
    walk(items, (item) => {
      if (item.kind === 'anchor' && item.bookmark) found.push(item);
      return !isArt(item);
    });
    return found;
  }
  return (index, depth) => {
    byPage ??= frames.map(headingsOn);
    const counts = ({ level = 1 }: AnchorItem): boolean => level <= depth;
    let heading = byPage[index]!.find(counts);
    while (!heading && index-- > 0) heading = byPage[index]!.findLast(counts);
    return heading?.bookmark ?? '';
  };
}
