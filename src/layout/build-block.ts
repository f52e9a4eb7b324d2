// The element tree as a tree of blocks.
import type { Tag } from '../core/display/items.ts';
import { MM } from '../core/geometry.ts';
import { elementsIn, inline, isBlank, type Element, type Node } from '../template/element.ts';
import { ruleOf, type ElementName, type Props } from '../template/vocabulary.ts';
import { onArc } from './arc.ts';
import { flowingRound } from './around.ts';
import { Badge } from './badge.ts';
import { innerSetup, type Block, type Setup } from './block.ts';
import { Columns } from './columns.ts';
import { Board } from './components/board.ts';
import type { LayoutContext } from './context.ts';
import { continuing, isShown } from './continued.ts';
import { Field, Tick } from './field.ts';
import { Icon, Ornament, Shape } from './figures.ts';
import { Image } from './image.ts';
import { MapBlock } from './map.ts';
import { Paragraph } from './paragraph.ts';
import { PieceFigure } from './piece-figure.ts';
import { Rotated } from './rotated.ts';
import { Row } from './row.ts';
import { Stack } from './stack.ts';
import { deriveStyle } from './style.ts';
import { gridOf, tableOf, type Cells } from './table.ts';
import { Wrap } from './wrap.ts';

export type Parent = Pick<Setup, 'style' | 'context' | 'tag'>;

const ROLES: Partial<Record<ElementName, string>> = {
  text: 'P',
  field: 'P',
  table: 'Table',
  tr: 'TR',
  th: 'TH',
  td: 'TD',
  list: 'L',
  item: 'LBody',
};
const EMPTY: Props = {};
const LIST_ROW: Props = { align: 'baseline' };
const MARKER_GAP = 1.8 * MM;

function tagUnder(parent: Setup['tag'], role: string | undefined): Tag | null | undefined {
  return parent === null || role === 'DECORATION' ? null : role ? { role, parent } : parent;
}

export function setupOf(element: Element, { style, context, tag }: Parent, props = element.props): Setup {
  return {
    element,
    props,
    style: deriveStyle(style, props),
    context,
    tag: tagUnder(tag, props.role?.toUpperCase() ?? ROLES[element.name]),
  };
}

/** The elements among `nodes` that may stand there; the rest is reported. */
export function allowedIn(
  nodes: readonly Node[],
  holder: Element | undefined,
  context: LayoutContext,
  at = holder?.at,
): Element[] {
  if (nodes.length === 0) return [];
  const holds = holder && ruleOf(holder.name).holds;
  const place = holder ? `in <${holder.name}>` : 'at the top of a template';
  const wanted =
    typeof holds === 'object' ? `put it in <${holds[0]}>` : holds ? undefined : 'put it in <pages> or <card>';
  const stray = nodes.find((node) => node.kind === 'inline' && !isBlank(node));
  if (stray?.kind === 'inline') {
    context.report.error({
      message: `the words "${stray.text.trim().slice(0, 30)}" cannot stand ${place}`,
      hint: wanted ?? 'put them in <text>',
      at,
    });
  }
  return elementsIn(nodes).filter(({ name, at: where }) => {
    const { stands } = ruleOf(name);
    const allowed =
      typeof holds === 'object'
        ? holds.includes(name)
        : holds
          ? holds !== 'nothing' && (!stands || stands === 'anywhere')
          : stands === 'top';
    if (!allowed)
      context.report.error({
        message: `<${name}> cannot stand ${place}`,
        hint: wanted ?? (stands === 'words' ? 'put it in <text>' : 'move it out'),
        at: where,
      });
    return allowed;
  });
}

/** A container's setup with its floats, and the blocks that flow in it. */
export function contentsOf(setup: Setup, nodes = setup.element.children): [Setup, Block[]] {
  const flow: Block[] = [];
  let floats: Block[] | undefined;
  for (const child of allowedIn(nodes, setup.element, setup.context)) {
    if (!isShown(child, setup.context)) continue;
    const block = buildBlock(child, setup);
    if (child.props.position === 'absolute') (floats ??= []).push(block);
    // Text with no words leaves no gap behind.
    else if (!(
      block instanceof Paragraph &&
      block.empty &&
      child.name === 'text' &&
      !block.box.grow &&
      !block.box.decorated &&
      block.box.height === undefined
    ))
      flow.push(block);
  }
  return [floats ? { ...setup, floats } : setup, flowingRound(setup, flow)];
}

function buildCell(setup: Setup): Block {
  const words = setup.element.children.some((node) =>
    node.kind === 'inline' ? !isBlank(node) : ruleOf(node.name).stands === 'words',
  );
  return words ? new Paragraph(setup) : new Stack(...contentsOf(setup));
}

function withScope(cell: Setup, scope: NonNullable<Tag['scope']>): Setup {
  return cell.tag?.role === 'TH' ? { ...cell, tag: { ...cell.tag, scope } } : cell;
}

function buildTable(setup: Setup): Block {
  const { element, props, context } = setup;
  const rows = allowedIn(element.children, element, context).map((row): Cells => {
    const rowSetup = setupOf(row, setup);
    const cells = allowedIn(row.children, row, context);
    const scope = cells.some(({ name }) => name === 'td') ? 'Row' : 'Column';
    return { setup: rowSetup, cells: cells.map((cell) => buildCell(withScope(setupOf(cell, rowSetup), scope))) };
  });
  const tracks =
    props.columns ??
    Array.from({ length: rows.reduce((most, { cells }) => Math.max(most, cells.length), 0) }, () => 'auto' as const);
  for (const row of rows.filter(({ cells }) => cells.length > tracks.length)) {
    const message = `this row has ${row.cells.length} cells, but the table has ${tracks.length} columns`;
    context.report.error({ message, hint: 'remove a cell, or add to columns="…"', at: row.setup.element.at });
    row.cells = row.cells.slice(0, tracks.length);
  }
  const body = rows.findIndex(({ cells }) => cells.some((cell) => cell.setup.element.name === 'td'));
  return tableOf(setup, rows, {
    tracks,
    gap: props.gap ?? 0,
    rowGap: props['row-gap'] ?? 0,
    repeated: Math.max(0, body),
  });
}

function buildList(setup: Setup): Block {
  const { element, props, context } = setup;
  const { marker = '•', 'marker-style': styleName } = props;
  const markerProps =
    styleName === undefined
      ? EMPTY
      : context.theme.resolve([{ name: 'style', text: styleName, at: () => element.at }], context.report);
  const rows = allowedIn(element.children, element, context).map((item, index): Cells => {
    const { 'keep-with-next': keep, 'break-before': breaks } = item.props;
    const rowProps = (keep ?? breaks) ? { ...LIST_ROW, 'keep-with-next': keep, 'break-before': breaks } : LIST_ROW;
    const rowSetup = { ...innerSetup(setup, rowProps), tag: tagUnder(setup.tag, 'LI') };
    const label: Element = {
      ...item,
      props: markerProps,
      children: [inline(marker.replace('1', context.language.number(index + (props.start ?? 1))))],
    };
    const labelSetup = { ...setupOf(label, rowSetup), tag: tagUnder(rowSetup.tag, 'Lbl') };
    return { setup: rowSetup, cells: [new Paragraph(labelSetup), buildCell(setupOf(item, rowSetup))] };
  });
  return tableOf(setup, rows, { tracks: ['auto', { grow: 1 }], gap: MARKER_GAP, rowGap: props.gap ?? 0 });
}

function buildUpright(setup: Setup): Block {
  const { element, props, context } = setup;
  if (element.name === 'piece') return new PieceFigure(setup);
  if (ruleOf(element.name).holds === 'nothing') allowedIn(element.children, element, context);
  switch (element.name) {
    case 'text':
      return props.arc ? onArc(setup) : new Paragraph(setup);
    case 'row':
      return new (props.wrap ? Wrap : Row)(...contentsOf(setup));
    case 'grid':
      return gridOf(...contentsOf(setup));
    case 'columns': {
      const [outer, flow] = contentsOf(setup);
      return new Columns(outer, new Stack(innerSetup(setup, { gap: props['row-gap'], justify: props.justify }), flow));
    }
    case 'circle':
    case 'polygon':
    case 'star':
      return new Badge(...contentsOf(setup));
    case 'table':
      return buildTable(setup);
    case 'list':
      return buildList(setup);
    case 'icon':
    case 'map-symbol':
      return new Icon(setup);
    case 'image':
      return new Image(setup);
    case 'path':
      return new Shape(setup);
    case 'map':
      return new MapBlock(setup, allowedIn(element.children, element, context));
    case 'board':
      return new Board(setup, allowedIn(element.children, element, context));
    case 'ornament':
      return new Ornament(setup);
    case 'field':
      return new Field(setup);
    case 'tick':
      return new Tick(setup);
    default:
      return new Stack(...contentsOf(setup));
  }
}

export function buildBlock(element: Element, parent: Parent): Block {
  const setup = setupOf(element, parent);
  const block = element.props['continue-on'] ? continuing(setup, buildUpright) : buildUpright(setup);
  const degrees = element.props.rotate;
  return degrees === 90 || degrees === 180 || degrees === 270 ? new Rotated(block, degrees) : block;
}
