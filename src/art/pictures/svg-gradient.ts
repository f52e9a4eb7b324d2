// An SVG's gradient as a drawing's, where a drawing can hold it.
import { faded, paddedStops } from '../../core/display/colors.ts';
import type { Gradient } from '../../core/display/items.ts';
import type { Matrix, Rect, Size } from '../../core/geometry.ts';
import { multiply, scaleOf } from '../../core/matrix.ts';
import { readColor } from '../css-color.ts';
import { lengthOf, matrixOf } from './svg-geometry.ts';
import type { Properties, SvgElement } from './svg-tree.ts';
import { squareTo } from './uses.ts';

/** A gradient may borrow from another, which may borrow in turn. */
const LONGEST_CHAIN = 8;

export const opacityOf = (written = '1'): number => Math.max(0, Math.min(1, lengthOf(written, 1)));

export interface GradientUser {
  readonly byId: ReadonlyMap<string, SvgElement>;
  readonly styleOf: (element: SvgElement) => Properties;
  readonly view: Size;
  /** Of the shape, before its transform. */
  readonly bounds: Rect;
  readonly matrix: Matrix;
  readonly opacity: number;
}

/** Undefined for a pattern, or for a gradient that repeats or is off its centre. */
export function gradientAt(
  id: string,
  { byId, styleOf, view, bounds, matrix, opacity }: GradientUser,
): Gradient | undefined {
  const chain: SvgElement[] = [];
  for (
    let link = byId.get(id);
    link && chain.length < LONGEST_CHAIN;
    link = byId.get(link.attributes['href'] ?? link.attributes['xlink:href'] ?? '')
  )
    chain.push(link);
  const shape = (['linear', 'radial'] as const).find((name) => chain[0]?.name === `${name}Gradient`);
  const written: Properties = Object.assign({}, ...chain.toReversed().map(({ attributes }) => attributes));
  const children =
    chain.map((link) => link.children.filter(({ name }) => name === 'stop')).find(({ length }) => length > 0) ?? [];
  let reached = 0;
  const stops = children.map(styleOf).map((style) => {
    const color = readColor(style['stop-color'] ?? '#000000');
    return {
      offset: (reached = Math.max(reached, opacityOf(style['offset'] ?? '0'))),
      color: color ? faded(color, opacity * opacityOf(style['stop-opacity'])) : 'NaN',
    };
  });
  const own = written['gradientUnits'] !== 'userSpaceOnUse';
  const { width, height } = own ? { width: 1, height: 1 } : view;
  const length = (name: string, usual: string, whole: number): number => lengthOf(written[name] ?? usual, whole);
  const [x, y] =
    shape === 'linear'
      ? [length('x1', '0', width), length('y1', '0', height)]
      : [length('cx', '50%', width), length('cy', '50%', height)];
  const [across, down] =
    shape === 'linear'
      ? [length('x2', '100%', width) - x, length('y2', '0', height) - y]
      : [length('r', '50%', Math.hypot(width, height) / Math.SQRT2), 0];
  const focus = Math.hypot(
    length('fx', String(x), width) - x,
    length('fy', String(y), height) - y,
    length('fr', '0', width),
  );
  const toShape = multiply(own ? multiply(matrix, squareTo(bounds)) : matrix, matrixOf(written['gradientTransform']));
  const transform = multiply(toShape, [across, down, -down, across, x, y]);
  const sound =
    stops.length > 0 &&
    scaleOf(transform) > 0 &&
    stops.every(({ offset, color }) => offset >= 0 && !color.includes('NaN'));
  const plain = (written['spreadMethod'] ?? 'pad') === 'pad' && (shape === 'linear' || focus < across / 1000);
  return shape && sound && plain ? { shape, stops: paddedStops(stops), transform } : undefined;
}
