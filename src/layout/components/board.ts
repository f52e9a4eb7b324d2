// A <board>: square or hexagonal cells, as a grid or along a route.
import type { Item, Stroke } from '../../core/display/items.ts';
import { cornersOfShape } from '../../core/display/piece.ts';
import { boundsOf, EPSILON, linePath, MM, placed, type Path, type Rect, type Size } from '../../core/geometry.ts';
import type { Point } from '../../core/matrix.ts';
import { edgesOf, polygonPath } from '../../core/polygon.ts';
import type { Element } from '../../template/element.ts';
import type { Props } from '../../template/vocabulary.ts';
import type { Setup, WidthRange } from '../block.ts';
import { contentsOf, setupOf } from '../build-block.ts';
import type { Pen } from '../context.ts';
import { strokeOf } from '../decoration.ts';
import { Figure } from '../figures.ts';
import { reportOverflow, tooLong } from '../overflow.ts';
import { fitted } from '../paint/fit-picture.ts';
import { Stack } from '../stack.ts';
import { placesOf, type Place } from './board-places.ts';

const USUAL_CELL = 25 * MM;
const RULE_WIDTH = 0.7;
/** A wall is this many rules thick. */
const WALL = 3;
/** As shares of a cell's width. */
const PADDING = 0.06;
const ARROW = 0.055;
/** A hexagon's words keep to the band between its upright sides, and a little past it. */
const HEX_INSET = 0.19;

const centreOf = ({ x, y, width, height }: Rect): Point => [x + width / 2, y + height / 2];
const halfway = ([x1, y1]: Point, [x2, y2]: Point): Point => [(x1 + x2) / 2, (y1 + y2) / 2];
/** Equal for the edge that two cells share. */
const keyOf = (point: Point): string => point.map((value) => Math.round(value * 2 + 0.123)).join();

function arrow(from: Point, to: Point, size: number): Path {
  const [x, y] = halfway(from, to);
  const facing = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const corner = (turn: number): Point => [x + size * Math.cos(facing + turn), y + size * Math.sin(facing + turn)];
  return polygonPath([0, 2.1, -2.1].map(corner));
}

export class Board extends Figure {
  readonly #shape: 'rect' | 'hex';
  readonly #places: readonly Place[];
  readonly #unit: Size;
  readonly #bounds: Rect;

  constructor(setup: Setup, cells: readonly Element[]) {
    super(setup);
    this.#shape = setup.props.grid === 'hex' || setup.props.rings ? 'hex' : 'rect';
    this.#places = placesOf(setup.element, cells, setup.context);
    this.#unit = { width: 1, height: this.#shape === 'hex' ? 2 / Math.sqrt(3) : 1 };
    const boxes = this.#places.map(({ x, y }) => ({ x, y, ...this.#unit }));
    this.#bounds = boxes.length > 0 ? boundsOf(boxes) : { x: 0, y: 0, ...this.#unit };
  }

  override get stretches(): boolean {
    return true;
  }

  override get givesWay(): boolean {
    return (this.setup.props.cell ?? this.box.height) === undefined;
  }

  protected get natural(): Size {
    const cell = this.setup.props.cell || USUAL_CELL;
    return { width: cell * this.#bounds.width, height: cell * this.#bounds.height };
  }

  protected override contentWidths(): WidthRange {
    const { width } = this.natural;
    return this.setup.props.cell ? { least: width, most: width } : { ...super.contentWidths(), least: 0 };
  }

  protected override contentHeight(width: number): number {
    return this.setup.props.cell ? this.natural.height : super.contentHeight(width);
  }

  protected drawContent(area: Rect, shrink: number, pen: Pen): void {
    const { natural } = this;
    const { width, height } = this.setup.props.cell ? natural : fitted(natural, area);
    if (width > area.width + EPSILON) reportOverflow(this.setup, tooLong(width - area.width, 'wide'), area, pen);
    else if (height > area.height + EPSILON)
      reportOverflow(this.setup, tooLong(height - area.height, 'tall'), area, pen);
    const scale = width / this.#bounds.width;
    const [left, top] = [area.x + (area.width - width) / 2, area.y + (area.height - height) / 2];
    const slots = this.#places.map(({ x, y }) => ({
      x: left + scale * (x - this.#bounds.x),
      y: top + scale * (y - this.#bounds.y),
      width: scale,
      height: scale * this.#unit.height,
    }));
    for (const [index, { cell }] of this.#places.entries()) pen.items.push(this.#cellItem(cell, slots[index]!, shrink));
    pen.items.push(...this.#lines(slots, scale));
  }

  #cellItem(given: Element | undefined, { x, y, width, height }: Rect, shrink: number): Item {
    const { element, context } = this.setup;
    const cell: Element = given ?? { ...element, name: 'cell', props: context.theme.style('cell') ?? {}, children: [] };
    const [across, down] = [PADDING * width, (this.#shape === 'hex' ? HEX_INSET : PADDING) * height];
    const usual: Props = {
      padding: [down, across, down, across],
      justify: 'center',
      'text-align': 'center',
      fit: 'shrink',
    };
    // Among boxes an icon keeps to the start, and in a cell it belongs in the middle.
    const children = cell.children.map((node) =>
      node.kind === 'element' && node.name === 'icon' && !node.props.grow
        ? { ...node, props: { 'align-self': 'center' as const, ...node.props } }
        : node,
    );
    const frame = { x: 0, y: 0, width, height };
    const own: Pen = { items: [] };
    new Stack(...contentsOf(setupOf(cell, this.setup, { ...usual, ...cell.props }), children)).draw(frame, shrink, own);
    return {
      kind: 'group',
      items: own.items,
      transform: placed(x, y),
      clip: polygonPath(cornersOfShape(this.#shape, frame)),
    };
  }

  /** Each edge once. A route has walls wherever it does not lead, and arrows where it does. */
  #lines(slots: readonly Rect[], scale: number): Item[] {
    const { props, style } = this.setup;
    const rule: Stroke | undefined = props.rule
      ? strokeOf(props.rule, style)
      : { color: style.color, width: RULE_WIDTH };
    if (!rule) return [];
    const edges = Map.groupBy(
      slots.flatMap((slot) => edgesOf(cornersOfShape(this.#shape, slot))),
      ([from, to]) => keyOf(halfway(from, to)),
    );
    const steps = props.route ? edgesOf(slots.map(centreOf)).slice(0, props.route === 'loop' ? undefined : -1) : [];
    const doors = new Set(steps.map(([from, to]) => keyOf(halfway(from, to))));
    const lines = Object.groupBy(edges, ([key, { length }]) =>
      (props.route ? doors.has(key) : length > 1) ? 'inner' : 'walls',
    );
    const pathOf = (kind: keyof typeof lines): Path =>
      (lines[kind] ?? []).flatMap(([, [edge]]) => linePath(...edge![0], ...edge![1]));
    return [
      { kind: 'path', path: pathOf('inner'), stroke: { ...rule, round: true } },
      { kind: 'path', path: pathOf('walls'), stroke: { color: rule.color, width: WALL * rule.width, round: true } },
      ...steps.map(([from, to]): Item => ({ kind: 'path', path: arrow(from, to, ARROW * scale), fill: rule.color })),
    ];
  }
}
