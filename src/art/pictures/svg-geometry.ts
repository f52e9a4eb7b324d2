// An SVG's lengths, transforms, shapes and viewport. What cannot be read comes out as NaN.
import svgpath from 'svgpath';
import type { Matrix, Rect, Size } from '../../core/geometry.ts';
import type { Properties } from './svg-tree.ts';

const NUMBER = /[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?/gi;
const LENGTH = new RegExp(String.raw`^\s*(${NUMBER.source})([a-z]*|%)\s*$`, 'i');
const PIXELS_IN: Record<string, number> = { '': 1, px: 1, pt: 96 / 72, pc: 16, mm: 96 / 25.4, cm: 96 / 2.54, in: 96 };
const TRANSFORMS = /^(?:[\s,]*(?:matrix|translate|scale|rotate|skew[XY])\s*\([-+\d\s.,eE]*\))*\s*$/;
const ALIGNMENT: Record<string, number> = { Min: 0, Mid: 0.5, Max: 1 };

const numbersIn = (text = ''): number[] => text.match(NUMBER)?.map(Number) ?? [];

/** `whole` is what 100% stands for. */
export function lengthOf(text: string | undefined, whole = NaN): number {
  const [, amount, unit = ''] = LENGTH.exec(text ?? '0') ?? [];
  return Number(amount) * (unit === '%' ? whole / 100 : (PIXELS_IN[unit.toLowerCase()] ?? NaN));
}

export function matrixOf(transform = ''): Matrix {
  const moved: number[] = [];
  if (TRANSFORMS.test(transform))
    svgpath('M0 0L1 0L0 1')
      .transform(transform)
      .iterate(([, x, y]) => void moved.push(x!, y!));
  const [x = NaN, y = NaN, a = NaN, b = NaN, c = NaN, d = NaN] = moved;
  return [a - x, b - y, c - x, d - y, x, y];
}

function roundedBox({ x, y, width, height }: Rect, across: number, down: number): string {
  if (width <= 0 || height <= 0) return '';
  const [rx, ry, right, bottom] = [Math.min(across, width / 2), Math.min(down, height / 2), x + width, y + height];
  if (rx <= 0 || ry <= 0) return `M${x} ${y}H${right}V${bottom}H${x}Z`;
  const arc = `A${rx} ${ry} 0 0 1 `;
  const [top, side] = [`H${right - rx}${arc}${right} ${y + ry}`, `V${bottom - ry}${arc}${right - rx} ${bottom}`];
  return `M${x + rx} ${y}${top}${side}H${x + rx}${arc}${x} ${bottom - ry}V${y + ry}${arc}${x + rx} ${y}Z`;
}

/** An element's outline as path data, if it is a shape. */
export function outlineOf(name: string, written: Properties, view: Size): string | undefined {
  const across = (key: string, other = key): number => lengthOf(written[key] ?? written[other], view.width);
  const down = (key: string, other = key): number => lengthOf(written[key] ?? written[other], view.height);
  const oval = (rx: number, ry: number): string =>
    roundedBox({ x: across('cx') - rx, y: down('cy') - ry, width: 2 * rx, height: 2 * ry }, rx, ry);
  switch (name) {
    case 'path':
      return written['d'] ?? '';
    case 'rect': {
      const box = { x: across('x'), y: down('y'), width: across('width'), height: down('height') };
      return roundedBox(box, across('rx', 'ry'), down('ry', 'rx'));
    }
    case 'circle': {
      const radius = lengthOf(written['r'], Math.hypot(view.width, view.height) / Math.SQRT2);
      return oval(radius, radius);
    }
    case 'ellipse':
      return oval(across('rx', 'ry'), down('ry', 'rx'));
    case 'line':
      return `M${across('x1')} ${down('y1')}L${across('x2')} ${down('y2')}`;
    case 'polyline':
    case 'polygon':
      return `M${numbersIn(written['points']).join(' ')}${name === 'polygon' ? 'Z' : ''}`;
    default:
      return undefined;
  }
}

/** Its size is in CSS pixels. */
export interface Viewport extends Size {
  readonly viewBox: Rect;
  /** From the file's units to those pixels. */
  readonly matrix: Matrix;
}

/** Undefined where the root gives no size. */
export function viewportOf(root: Properties): Viewport | undefined {
  const [givenWidth, givenHeight] = [lengthOf(root['width']), lengthOf(root['height'])];
  const [x = 0, y = 0, across = givenWidth, down = givenHeight] = numbersIn(root['viewBox']);
  const width = givenWidth || (givenHeight * across) / down || across;
  const height = givenHeight || (width * down) / across;
  if (![across, down, width, height].every((length) => length > 0 && length < Infinity)) return undefined;
  const fit = root['preserveAspectRatio'] ?? '';
  const [, alongX = 'Mid', alongY = 'Mid'] = /x(\w{3})Y(\w{3})/.exec(fit) ?? [];
  const even = Math[fit.includes('slice') ? 'max' : 'min'](width / across, height / down);
  const [scaleX, scaleY] = fit.includes('none') ? [width / across, height / down] : [even, even];
  const left = (width - scaleX * across) * (ALIGNMENT[alongX] ?? 0.5) - scaleX * x;
  const top = (height - scaleY * down) * (ALIGNMENT[alongY] ?? 0.5) - scaleY * y;
  return { width, height, viewBox: { x, y, width: across, height: down }, matrix: [scaleX, 0, 0, scaleY, left, top] };
}
