// Boxes with float="left" or "right", and the boxes that follow them.
import { EPSILON, type Rect } from '../core/geometry.ts';
import type { Props } from '../template/vocabulary.ts';
import { Block, innerSetup, type Room, type Setup, type Taken, type WidthRange } from './block.ts';
import type { Pen } from './context.ts';
import { Paragraph, reachAt, type Obstacle } from './paragraph.ts';
import { Stack } from './stack.ts';

const floats = ({ setup }: Block): boolean => (setup.props.float ?? 'none') !== 'none';

/** In ems: how far text keeps from a float that has no margin. */
const CLEARANCE = 0.45;

/** A float at its place in the flow, where it takes no height. Its own text never shrinks with the rest. */
class Hanging extends Block {
  readonly #float: Block;
  readonly #place: Rect;

  constructor(setup: Setup, float: Block, place: Rect) {
    super(setup);
    [this.#float, this.#place] = [float, place];
  }

  protected contentWidths(): WidthRange {
    return { least: this.#place.width, most: this.#place.width };
  }

  protected contentHeight(): number {
    return 0;
  }

  protected drawContent({ x, y }: Rect, _: number, pen: Pen): void {
    this.#float.draw({ ...this.#place, x: x + this.#place.x, y }, 0, pen);
  }

  override take({ height }: Room): Taken | undefined {
    return this.#place.height <= height + EPSILON ? { head: this } : undefined;
  }
}

/** What a parent reads from a child to place it among its siblings. */
function placing({ setup: { props } }: Block): Props {
  const { 'space-before': before, 'space-after': after, 'keep-with-next': keep, 'break-before': breaks } = props;
  return { 'space-before': before, 'space-after': after, 'keep-with-next': keep, 'break-before': breaks };
}

/** From the first float to the end of its parent. At each width it becomes a stack whose children keep clear of the floats. */
class Around extends Block {
  readonly #children: readonly Block[];
  #planned: { width: number; shrink: number; stack: Stack } | undefined;

  constructor(parent: Setup, children: readonly Block[]) {
    const flow = children.filter((child) => !floats(child));
    super(
      innerSetup(parent, {
        ...placing(children[0]!),
        'space-after': undefined,
        'align-self': 'stretch',
        gap: parent.element.name === 'columns' ? parent.props['row-gap'] : parent.props.gap,
        align: parent.props.align,
        grow: flow.reduce((sum, { box }) => sum + box.grow, 0),
        fit: flow.some(({ givesWay }) => givesWay) ? 'shrink' : 'none',
      }),
    );
    this.#children = children;
  }

  override get mostShrink(): number {
    return Math.max(0, ...this.#children.flatMap((child) => (child.givesWay ? [child.mostShrink] : [])));
  }

  protected contentWidths(shrink: number): WidthRange {
    let [least, widest, floated] = [0, 0, 0];
    for (const child of this.#children) {
      const range = child.widths(floats(child) ? 0 : shrink);
      least = Math.max(least, range.least);
      if (floats(child)) floated += range.most + this.#clearance(child);
      else widest = Math.max(widest, range.most);
    }
    return { least, most: floated + widest };
  }

  protected contentHeight(width: number, shrink: number): number {
    return this.#plan(width, shrink).height(width, shrink);
  }

  protected drawContent(area: Rect, shrink: number, pen: Pen): void {
    this.#plan(area.width, shrink).draw(area, shrink, pen);
  }

  protected override takeContent(room: Room): Taken | undefined {
    const taken = this.#plan(room.width, room.shrink).take(room);
    return taken && !taken.tail ? { head: this } : taken;
  }

  #clearance({ setup }: Block): number {
    return setup.props.margin ? 0 : CLEARANCE * this.setup.style.size;
  }

  #plan(width: number, shrink: number): Stack {
    if (this.#planned?.width === width && this.#planned.shrink === shrink) return this.#planned.stack;
    const { style, props } = this.setup;
    const obstacles: Obstacle[] = [];
    const placed: Block[] = [];
    let y = 0;
    for (const [index, child] of this.#children.entries()) {
      const previous = this.#children[index - 1];
      let gap = previous && !floats(previous) ? (child.box.spaceBefore ?? previous.box.spaceAfter ?? this.box.gap) : 0;
      const flows = child instanceof Paragraph && !child.box.decorated && child.box.width === undefined;
      const floated = floats(child) && Math.min(child.fixedWidth(width) ?? child.widths(0).most, width);
      const needed = floated || (flows ? 0 : (child.fixedWidth(width) ?? child.widths(shrink).least));
      const reaches = (at: number): number[] => [reachAt(obstacles, 'left', at), reachAt(obstacles, 'right', at)];
      // What has no room beside the floats goes below them.
      for (const { bottom } of obstacles.toSorted((a, b) => a.bottom - b.bottom))
        if (reaches(y + gap).reduce((rest, reach) => rest - reach, width) < needed - EPSILON)
          gap = Math.max(gap, bottom - y);
      y += gap;
      const [left, right] = reaches(y) as [number, number];
      const own: Props = { ...placing(child), 'space-before': gap };
      /** The last child reaches down to the foot of every float. */
      const clearing = (): Props => ({
        'min-height': child === this.#children.at(-1) ? Math.max(0, ...obstacles.map(({ bottom }) => bottom - y)) : 0,
      });
      if (floated !== false) {
        const side = (child.setup.props.float === 'left') === style.rightToLeft ? 'right' : 'left';
        const size = { width: child.fixedWidth(width) ?? floated, height: child.height(floated, 0) };
        const x = side === 'left' ? left : width - right - size.width;
        const reach = (side === 'left' ? left : right) + size.width + this.#clearance(child);
        obstacles.push({ side, reach, bottom: y + size.height });
        const setup = innerSetup(child.setup, { ...own, ...clearing(), 'keep-with-next': true });
        placed.push(new Hanging(setup, child, { ...size, x, y: 0 }));
        continue;
      }
      const flowing = flows && left + right > 0;
      const inner = flowing ? child.beside(obstacles.map((each) => ({ ...each, bottom: each.bottom - y }))) : child;
      const [start, end] = flowing ? [0, 0] : style.rightToLeft ? [right, left] : [left, right];
      const around: Props = {
        grow: child.box.grow,
        padding: [0, end, 0, start],
        align: flowing ? 'stretch' : props.align,
      };
      const holder = new Stack(innerSetup(this.setup, { ...own, ...around, ...clearing() }), [inner]);
      placed.push(holder);
      y += holder.height(width, shrink);
    }
    const stack = new Stack(innerSetup(this.setup, {}), placed);
    this.#planned = { width, shrink, stack };
    return stack;
  }
}

/** A container's flow, in which all that follows a float keeps clear of it. */
export function flowingRound(parent: Setup, flow: Block[]): Block[] {
  const first = flow.findIndex(floats);
  if (first < 0) return flow;
  const { name } = parent.element;
  if (name !== 'row' && name !== 'grid') return [...flow.slice(0, first), new Around(parent, flow.slice(first))];
  parent.context.report.error({
    message: `a box cannot float in <${name}>`,
    hint: 'put it in a <box>, before the text that flows round it',
    at: flow[first]!.setup.element.at,
  });
  return flow;
}
