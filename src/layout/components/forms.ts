// Standees, tents, dividers, boards that fold, and pieces of any outline.
import { parsePath } from '../../art/path-data.ts';
import type { Face, Die } from '../../core/display/piece.ts';
import { linePath, MM, type Path, type Size } from '../../core/geometry.ts';
import { boundsOfPoints, transformed } from '../../core/matrix.ts';
import { polygonsOf } from '../../core/polygon.ts';
import { elementsIn, inline, type Element } from '../../template/element.ts';
import type { Props } from '../../template/vocabulary.ts';
import type { LayoutContext } from '../context.ts';
import { assembled, OUT, type Form, type LayOutFace, type Panel } from './panels.ts';

/** A standee's foot, as a share of its height, is wide enough that it does not topple. */
const FOOT_SHARE = 0.4;
const TAB_HEIGHT = 9 * MM;
const TAB_RADIUS = 2.5 * MM;
const TAB: Props = {
  padding: [0, 3.5 * MM, 0, 3.5 * MM],
  justify: 'end',
  'text-align': 'center',
  'font-size': 12,
  'font-weight': 600,
  fit: 'shrink',
};
const ONE_LINE: Props = { lines: 1, fit: 'shrink' };

const mirrored = (path: Path, width: number): Path => transformed(path, [-1, 0, 0, 1, width, 0]);

/** Front and back meet head to head at a fold. A flap below each folds under, and the two are glued into a foot. */
function standing({ width, height }: Size, base: number, layOut: LayOutFace): Form {
  const size = { width, height: 2 * (height + base) };
  const levels = base > 0 ? [base, base + height, base + 2 * height] : [height];
  const die: Die = { folds: levels.map((y) => linePath(0, y, width, y)) };
  return {
    ...size,
    shape: 'rect',
    facesOf(card, back = card) {
      const [rear, face] = [
        layOut(back, { width, height }, 'rect', false),
        layOut(card, { width, height }, 'rect', true),
      ];
      const end = base > 0 ? 0 : OUT;
      const foot = (y: number): Panel => ({
        face: { ...face, height: base, items: [], pattern: undefined },
        place: { x: 0, y, width, height: base },
        reach: y === 0 ? [OUT, OUT, 0, OUT] : [0, OUT, OUT, OUT],
      });
      const front = assembled(
        size,
        [
          ...(base > 0 ? [foot(0), foot(size.height - base)] : []),
          { face: rear, place: { x: 0, y: base, width, height }, degrees: 180, reach: [end, OUT, 0, OUT] },
          { face, place: { x: 0, y: base + height, width, height }, reach: [0, OUT, end, OUT] },
        ],
        die,
      );
      return { front, back: undefined };
    },
  };
}

function dividerOutline({ width, height }: Size, left: number, right: number): Path {
  const [radius, handle] = [TAB_RADIUS, 0.45 * TAB_RADIUS];
  return [
    ['M', 0, TAB_HEIGHT],
    ['L', left, TAB_HEIGHT],
    ['L', left, radius],
    ['C', left, handle, left + handle, 0, left + radius, 0],
    ['L', right - radius, 0],
    ['C', right - handle, 0, right, handle, right, radius],
    ['L', right, TAB_HEIGHT],
    ['L', width, TAB_HEIGHT],
    ['L', width, height],
    ['L', 0, height],
    ['Z'],
  ];
}

/** A card with a tab above it. Each divider's tab stands one place further along, so that all can be read in the box. */
function divider(body: Size, tabs: number, layOut: LayOutFace, { theme, language }: LayoutContext): Form {
  const size = { width: body.width, height: body.height + TAB_HEIGHT };
  const tabSize = { width: body.width / tabs, height: TAB_HEIGHT };
  const tabIn = (side: Element): Element | undefined => elementsIn(side.children).find(({ name }) => name === 'tab');

  function faceOf(side: Element, card: Element, slot: number): Face {
    const { color, accent, 'font-family': family } = side.props;
    const title: Element = {
      ...card,
      name: 'text',
      props: ONE_LINE,
      children: [inline(card.props.title ?? '', card.from)],
    };
    const own = tabIn(side) ??
      tabIn(card) ?? { ...card, name: 'tab', props: theme.style('tab') ?? {}, children: [title] };
    const tab = { ...own, props: { ...TAB, color, accent, 'font-family': family, ...own.props } };
    const rest = { ...side, children: side.children.filter((node) => node !== tabIn(side)) };
    const x = slot * tabSize.width;
    const read = side === card;
    const face = layOut(rest, body, 'rect', read);
    return assembled(
      size,
      [
        // The card's own ground reaches over the tab, but not over the bleed beyond it.
        { face: { ...face, items: [] }, place: { ...body, x: 0, y: 0 }, reach: [OUT, OUT, 0, OUT] },
        { face, place: { ...body, x: 0, y: TAB_HEIGHT }, reach: [OUT, OUT, OUT, OUT] },
        { face: layOut(tab, tabSize, 'rect', read), place: { ...tabSize, x, y: 0 }, reach: [OUT, MM, 0, MM] },
      ],
      { outline: dividerOutline(size, x, x + tabSize.width) },
    );
  }
  return {
    ...size,
    shape: 'outline',
    facesOf(card, back, place) {
      const [along, opposite] = [place % tabs, tabs - 1 - (place % tabs)];
      const [slot, behind] = language.rightToLeft ? [opposite, along] : [along, opposite];
      return { front: faceOf(card, card, slot), back: back && faceOf(back, card, behind) };
    },
  };
}

/** Path data as large as fits a size, in its own proportions. Each of its parts is closed, since it is cut out. */
function fittedOutline(data: string, room: Size): (Size & { outline: Path }) | undefined {
  const parsed = parsePath(data);
  const { x, y, width, height } = boundsOfPoints(polygonsOf(parsed).flat());
  if (!(width > 0 && height > 0)) return undefined;
  const closed = parsed.flatMap((segment, index): Path =>
    segment[0] !== 'Z' && (parsed[index + 1]?.[0] ?? 'M') === 'M' ? [segment, ['Z']] : [segment],
  );
  const scale = Math.min(room.width / width, room.height / height);
  return {
    width: scale * width,
    height: scale * height,
    outline: transformed(closed, [scale, 0, 0, scale, -scale * x, -scale * y]),
  };
}

function flat(
  size: Size & { outline?: Path },
  { columns, rows }: NonNullable<Props['panels']>,
  layOut: LayOutFace,
): Form {
  const { width, height, outline } = size;
  const between = (count: number, length: number): number[] =>
    Array.from({ length: count - 1 }, (_, index) => ((index + 1) * length) / count);
  const folds = [
    ...between(columns, width).map((x) => linePath(x, 0, x, height)),
    ...between(rows, height).map((y) => linePath(0, y, width, y)),
  ];
  const behind = outline && mirrored(outline, width);
  const backs = new Map<Face, Face>();
  return {
    width,
    height,
    shape: outline ? 'outline' : 'rect',
    facesOf(card, back) {
      const rear = back && layOut(back, size, behind ?? 'rect', false);
      return {
        front: { ...layOut(card, size, outline ?? 'rect', true), die: { outline, folds } },
        back: rear && backs.getOrInsert(rear, { ...rear, die: { outline: behind } }),
      };
    },
  };
}

/** Undefined for a plain rectangle, round or hexagon. */
export function formOf(
  set: Element,
  props: Props,
  size: Size,
  layOut: LayOutFace,
  context: LayoutContext,
): Form | undefined {
  const { shape = 'rect', outline, base, tabs, panels } = props;
  const stands = shape === 'standee' || shape === 'tent';
  const refuse = (message: string, hint: string): void => context.report.error({ message, hint, at: set.at });
  for (const [name, fits, shapes] of [
    ['base', stands, 'shape="standee" or "tent"'],
    ['tabs', shape === 'divider', 'shape="divider"'],
    ['outline', shape === 'rect', 'no shape'],
    ['panels', shape === 'rect', 'no shape'],
  ] as const)
    if (props[name] !== undefined && !fits)
      refuse(`${name} does not go with shape="${shape}"`, `remove it, or give ${shapes}`);

  if (stands) return standing(size, base ?? (shape === 'tent' ? 0 : FOOT_SHARE * size.height), layOut);
  if (shape === 'divider') return divider(size, tabs ?? 3, layOut, context);
  if (shape !== 'rect' || (outline ?? panels) === undefined) return undefined;
  const fitted = outline === undefined ? size : fittedOutline(outline, size);
  if (!fitted) refuse('outline is not the path data of a shape', 'write it like "M0 10 L5 0 L10 10 Z"');
  return flat(fitted ?? size, panels ?? { columns: 1, rows: 1 }, layOut);
}
