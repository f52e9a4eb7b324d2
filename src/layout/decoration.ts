// Backgrounds and borders.
import { isOpaque, meanColor } from '../core/display/colors.ts';
import type { Stroke, Drawing, Color } from '../core/display/items.ts';
import { groundItem } from '../core/display/marks.ts';
import { patternItem, type Pattern } from '../core/display/pattern.ts';
import { EPSILON, grown, linePath, MM, rectPath, type Path, type Rect, placed } from '../core/geometry.ts';
import type { Border } from '../template/readers.ts';
import type { Block, Setup } from './block.ts';
import type { Pen } from './context.ts';
import { backdropItems } from './paint/backdrops.ts';
import { boxShadows, reachOf } from './paint/box-shadows.ts';
import { outlineOfBox, isUpright } from './paint/outlines.ts';
import { colorOf, type TextStyle } from './style.ts';

/** How far a piece's backgrounds run past its edge. Imposition clips them to the bleed that it needs. */
export const LONGEST_BLEED = 10 * MM;
/** A border this wide at a piece's edge is a band of colour and not a line to cut on, so it bleeds too. */
const BAND = 1 * MM;

export function strokeOf(border: Border | undefined, style: TextStyle): Stroke | undefined {
  const color = colorOf(border?.paint, style);
  if (!border?.width || !color) return undefined;
  const { width, line } = border;
  if (line === 'dotted') return { color, width, dash: [0, Math.max(2, 3 * width)], round: true };
  return { color, width, dash: line === 'dashed' ? [Math.max(4, 4 * width), Math.max(2.5, 3 * width)] : undefined };
}

/** The period of a pattern of icons, in ems. Each icon takes one. */
const ICON_PERIOD = 1.5;
const iconTiles = new WeakMap<Drawing, Map<number, Drawing>>();

/** An icon has no size of its own, so in a pattern it is as large as the text. */
function tileOf(icon: Drawing, em: number): Drawing {
  return iconTiles
    .getOrInsertComputed(icon, () => new Map())
    .getOrInsertComputed(em, () => {
      const [side, scale] = [ICON_PERIOD * em, em / Math.max(icon.width, icon.height)];
      const transform = placed((side - scale * icon.width) / 2, (side - scale * icon.height) / 2, scale);
      return { width: side, height: side, items: [{ kind: 'use', drawing: icon, transform }] };
    });
}

export function patternOf({ props, context, style, element }: Setup): Pattern | undefined {
  const art = props.pattern === undefined ? undefined : context.art.icon(props.pattern, context, () => element.at);
  return art && { tile: art.sized ? art.drawing : tileOf(art.drawing, style.size), color: style.color };
}

/** `rect`, run out into the bleed on each side where it reaches the edge of a piece. */
export function withBleed(rect: Rect, pen: Pen): Rect {
  if (!pen.trim) return rect;
  const gaps = [rect.y, pen.trim.width - rect.x - rect.width, pen.trim.height - rect.y - rect.height, rect.x];
  if (gaps.every((gap) => gap > EPSILON)) return rect;
  const [top = 0, right = 0, bottom = 0, left = 0] = gaps.map((gap) => (gap > EPSILON ? 0 : LONGEST_BLEED));
  pen.bleeds = true;
  return { x: rect.x - left, y: rect.y - top, width: rect.width + left + right, height: rect.height + top + bottom };
}

/** What reaches past a piece's edge is cut off at its bleed, so that it cannot fall on a neighbour. */
export function noteReach({ x, y, width, height }: Rect, pen: Pen): void {
  if (
    pen.trim &&
    (Math.min(x, y) < -EPSILON || x + width > pen.trim.width + EPSILON || y + height > pen.trim.height + EPSILON)
  )
    pen.bleeds = true;
}

const lastOutlines = new WeakMap<Block['box'], { rect: Rect; path: Path }>();

/** A box lies in the same place on card after card, and they then share one path. */
function outlineOf({ box, setup }: Block, rect: Rect): Path {
  const last = lastOutlines.get(box);
  if (
    last?.rect.x === rect.x &&
    last.rect.y === rect.y &&
    last.rect.width === rect.width &&
    last.rect.height === rect.height
  )
    return last.path;
  const path = outlineOfBox(setup, rect);
  lastOutlines.set(box, { rect, path });
  return path;
}

/** A background that is one opaque colour. */
export function plainBackground({ props, style }: Setup): Color | undefined {
  const [only, ...more] = props.background ?? [];
  const color = only && more.length === 0 && 'base' in only ? colorOf(only, style) : undefined;
  return color && isOpaque(color) ? color : undefined;
}

export function drawGround(block: Block, rect: Rect, pen: Pen): void {
  const { setup } = block;
  const { background = [], 'background-image': images, 'box-shadow': shadows } = setup.props;
  const backdrops = images ? [...images, ...background] : background;
  const pattern = patternOf(setup);
  if (shadows) {
    pen.items.push(...boxShadows(setup, rect, false));
    for (const shadow of shadows) if (!shadow.inset) noteReach(grown(rect, reachOf(shadow)), pen);
  }
  if (!pattern && backdrops.every((backdrop) => 'base' in backdrop && backdrop.base === 'none')) return;
  const area = isUpright(setup) ? withBleed(rect, pen) : rect;
  const outline = outlineOf(block, area);
  const filled = backdropItems(backdrops, setup, rect, pen, outline);
  if (!pattern) return void pen.items.push(...filled);
  const tiles = patternItem(
    pattern,
    area,
    { ...rect, width: pattern.tile.width, height: pattern.tile.height },
    outline,
  );
  const mean = filled.find((item) => item.kind === 'path')?.fill;
  pen.items.push(
    groundItem([...filled, tiles], { background: mean && meanColor(mean), pattern }, { area, cell: rect, outline }),
  );
}

export function drawBorders(block: Block, rect: Rect, pen: Pen): void {
  const { setup, box } = block;
  const { style } = setup;
  if (setup.props['box-shadow']) pen.items.push(...boxShadows(setup, rect, true));
  const [top, ...others] = box.borders;
  if (others.every((side) => side === top)) {
    const stroke = strokeOf(top, style);
    const outer = stroke && !stroke.dash && stroke.width >= BAND && isUpright(setup) ? withBleed(rect, pen) : rect;
    if (stroke && outer.width > rect.width && outer.height > rect.height) {
      const path = [...rectPath(grown(outer, stroke.width / 2)), ...rectPath(grown(rect, -stroke.width / 2))];
      pen.items.push({ kind: 'path', path, fill: stroke.color, evenOdd: true });
    } else if (stroke) pen.items.push({ kind: 'path', path: outlineOf(block, rect), stroke });
    return;
  }
  const { x, y, width, height } = rect;
  const corners = [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ] as const;
  box.borders.forEach((side, index) => {
    const stroke = strokeOf(side, style);
    if (stroke)
      pen.items.push({ kind: 'path', path: linePath(...corners[index]!, ...corners[(index + 1) % 4]!), stroke });
  });
}
