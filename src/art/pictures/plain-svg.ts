// SVG that is only filled shapes and lines, as a drawing. It gives up at anything that a drawing cannot hold.
import { alphaOf, faded } from '../../core/display/colors.ts';
import { boundsOfPath } from '../../core/display/cover.ts';
import type { Color, Drawing, PathItem, Stroke, Item } from '../../core/display/items.ts';
import { holding, rewrite } from '../../core/display/walk.ts';
import { placed, rectPath, type Matrix, type Size } from '../../core/geometry.ts';
import { LIMITS } from '../../core/limits.ts';
import { transformed, multiply } from '../../core/matrix.ts';
import { readColor } from '../css-color.ts';
import { parsePath } from '../path-data.ts';
import { lengthOf, matrixOf, outlineOf, type Viewport } from './svg-geometry.ts';
import { opacityOf, type GradientUser, gradientAt } from './svg-gradient.ts';
import { stylesOf } from './svg-style.ts';
import type { Properties, SvgElement, SvgTree } from './svg-tree.ts';

/** Exporters round to a hundredth of a unit, so a drawing is made this large. */
const LONGER_SIDE = 512;
const BLACK = '#000000';
const INHERITED = /^(?:fill|stroke|marker|color$|visibility|paint-order)/;
const NONE = /^none$/;

/** A drawing has these only at the values that change nothing. */
const EFFECTS = Object.entries({
  'clip-path': NONE,
  mask: NONE,
  filter: NONE,
  marker: NONE,
  'marker-start': NONE,
  'marker-mid': NONE,
  'marker-end': NONE,
  'mix-blend-mode': /^normal$/,
  'vector-effect': NONE,
  'transform-origin': /^0(?: 0)?$/,
  'transform-box': /^view-box$/,
  'background-color': /^(?:none|transparent)$/,
  systemLanguage: /^$/,
});
/** Any other element that is no shape or group draws nothing by itself. */
const NOT_SHAPES = new Set(['text', 'image', 'svg']);

class NotPlain extends Error {}

function insist(plain: unknown): asserts plain {
  if (!plain) throw new NotPlain();
}

function paintOf(style: Properties, name: 'fill' | 'stroke'): Color | undefined {
  const [written = 'none', opacity] = [style[name], opacityOf(style[`${name}-opacity`])];
  if (written === 'none' || opacity === 0) return undefined;
  const color = readColor(/^currentcolor$/i.test(written) ? style['color']! : written);
  insist(color && opacity > 0);
  return alphaOf(color) === 0 ? undefined : faded(color, opacity);
}

function strokeOf(style: Properties, [a, b, c, d]: Matrix): Stroke | undefined {
  const color = paintOf(style, 'stroke');
  const scale = Math.hypot(a, b);
  const width = scale * lengthOf(style['stroke-width'] ?? '1');
  if (!color || width === 0) return undefined;
  const {
    'stroke-linecap': cap = 'butt',
    'stroke-linejoin': join = 'miter',
    'stroke-dasharray': gaps = 'none',
  } = style;
  const round = cap === 'round' && join === 'round';
  const evenPen = Math.abs(Math.hypot(c, d) - scale) + Math.abs(a * c + b * d) / scale < scale / 1000;
  insist(width > 0 && evenPen && gaps === 'none');
  insist(round || (cap === 'butt' && join === 'miter' && Number(style['stroke-miterlimit'] ?? 4) === 4));
  return { color, width, round };
}

function pathItems(
  outline: string,
  style: Properties,
  matrix: Matrix,
  file: Pick<GradientUser, 'byId' | 'styleOf' | 'view'>,
): PathItem[] {
  const written = parsePath(outline);
  const path = transformed(written, matrix);
  const id = /^url\(["']?(#[^"')]+)/.exec(style['fill'] ?? '')?.[1];
  const gradient =
    id && gradientAt(id, { ...file, bounds: boundsOfPath(written), matrix, opacity: opacityOf(style['fill-opacity']) });
  const [fill, stroke] = [gradient || paintOf(style, 'fill'), strokeOf(style, matrix)];
  insist(outline === '' || (path.length > 0 && matrix.every(Number.isFinite)));
  if (path.length === 0 || /hidden|collapse/.test(style['visibility'] ?? '')) return [];
  const item: PathItem = { kind: 'path', path, fill, evenOdd: style['fill-rule'] === 'evenodd', stroke };
  const strokeFirst = fill && stroke && /^(?:markers\s+)?stroke/.test(style['paint-order'] ?? '');
  return strokeFirst
    ? [
        { ...item, fill: undefined },
        { ...item, stroke: undefined },
      ]
    : [item];
}

/** Art in black alone takes the colour of the text around it, as the bundled icons do. */
function tintable(items: Item[]): Item[] {
  const isColored = holding(
    (item) => item.kind === 'path' && ((item.fill ?? BLACK) !== BLACK || (item.stroke?.color ?? BLACK) !== BLACK),
  );
  if (items.some(isColored)) return items;
  return rewrite(items, (item, inside) =>
    item.kind === 'path'
      ? { ...item, fill: item.fill && 'current', stroke: item.stroke && { ...item.stroke, color: 'current' } }
      : inside(),
  );
}

function pathsOf(tree: SvgTree, view: Size, toDrawing: Matrix): Item[] {
  const styleOf = stylesOf(tree);
  insist(styleOf);
  const byId = new Map(tree.elements.toReversed().map((element) => [`#${element.attributes['id']}`, element]));
  const paths: Item[] = [];
  let visits = 0;

  function inside({ name, attributes, children }: SvgElement, cloned: boolean): readonly SvgElement[] {
    if (name === 'use') return [byId.get(attributes['href'] ?? attributes['xlink:href'] ?? '') ?? []].flat();
    if (name === 'switch') return children.filter((child) => !('requiredExtensions' in child.attributes)).slice(0, 1);
    return ['svg', 'g', 'a'].includes(name) || (name === 'symbol' && cloned) ? children : [];
  }

  function visit(element: SvgElement, inherited: Properties, outer: Matrix, depth: number, cloned: boolean): void {
    const { name } = element;
    const own = Object.entries(styleOf!(element)).map(([key, value]) => [key, value!.trim()] as const);
    const style = { ...inherited, ...Object.fromEntries(own.filter(([, value]) => value && value !== 'inherit')) };
    if (style['display'] === 'none') return;
    insist(++visits <= LIMITS['symbol size'].most && depth <= LIMITS.nesting.most);
    insist(!NOT_SHAPES.has(name) || element === tree.root);
    const [outline, children] = [outlineOf(name, style, view), inside(element, cloned)];
    if (outline === undefined && children.length === 0) return;
    insist(EFFECTS.every(([key, harmless]) => style[key] === undefined || harmless.test(style[key])));
    insist(name !== 'symbol' || (style['overflow'] === 'visible' && !style['viewBox']));
    const shift =
      name === 'use' ? placed(lengthOf(style['x'], view.width), lengthOf(style['y'], view.height)) : undefined;
    const matrix = multiply(style['transform'] ? multiply(outer, matrixOf(style['transform'])) : outer, shift);
    const [start, opacity] = [paths.length, opacityOf(style['opacity'])];
    insist(opacity >= 0);
    if (outline !== undefined) paths.push(...pathItems(outline, style, matrix, { byId, styleOf: styleOf!, view }));
    const passed = Object.fromEntries(Object.entries(style).filter(([key]) => INHERITED.test(key)));
    for (const child of children) visit(child, passed, matrix, depth + 1, name === 'use');
    if (opacity < 1) paths.push({ kind: 'group', items: paths.splice(start), layer: { opacity } });
  }
  visit(tree.root, { fill: BLACK, color: BLACK }, toDrawing, 0, false);
  return paths;
}

export function plainDrawing(tree: SvgTree, viewport: Viewport): Drawing | undefined {
  const unit = LONGER_SIDE / Math.max(viewport.width, viewport.height);
  const [width, height] = [unit * viewport.width, unit * viewport.height];
  try {
    const items = tintable(pathsOf(tree, viewport.viewBox, multiply(placed(0, 0, unit), viewport.matrix)));
    return { width, height, items: [{ kind: 'group', items, clip: rectPath({ x: 0, y: 0, width, height }) }] };
  } catch (error) {
    if (error instanceof NotPlain) return undefined;
    throw error;
  }
}
