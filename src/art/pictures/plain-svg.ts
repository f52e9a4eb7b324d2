import { Parser } from 'saxen';
import type { Color, Drawing, PathItem } from '../../core/display/items.ts';
import { rectPath, type Matrix } from '../../core/geometry.ts';
// SVG that is only solid paths, as a drawing. It gives up at anything that it does not know, so it cannot misdraw.
import { transformed, multiply } from '../../core/matrix.ts';
import { parsePath } from '../path-data.ts';

type Attributes = Record<string, string | undefined>;

/** Exporters round to a hundredth of a unit, so a drawing is made this large. */
const LONGER_SIDE = 512;
const BLACK = '#000000';
const NUMBER = String.raw`[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?`;
const numbers = (count: string): string => String.raw`${NUMBER}(?:[ ,]+${NUMBER}){${count}}`;
const ONE_NUMBER = new RegExp(`^${NUMBER}$`);
const ANYTHING = /^/;
const PAINT = /^(?:none|#[\da-f]{6})$/i;
const GROUP = { id: ANYTHING, transform: new RegExp(String.raw`^matrix\(${numbers('5')}\)$`) };
const KNOWN: Record<string, Record<string, RegExp>> = {
  svg: {
    xmlns: ANYTHING,
    'xmlns:xlink': ANYTHING,
    width: ONE_NUMBER,
    height: ONE_NUMBER,
    viewBox: new RegExp(`^${numbers('3')}$`),
  },
  defs: {},
  g: GROUP,
  path: {
    ...GROUP,
    d: /^[^&]*$/,
    fill: PAINT,
    'fill-rule': /^(?:nonzero|evenodd)$/,
    stroke: PAINT,
    'stroke-width': ONE_NUMBER,
    'stroke-linecap': /^round$/,
    'stroke-linejoin': /^round$/,
  },
};

const numbersIn = (text: string): number[] => text.match(new RegExp(NUMBER, 'g'))!.map(Number);
const paintOf = (text: string): Color | undefined => (text.toLowerCase() === 'none' ? undefined : text.toLowerCase());

function viewport(root: Attributes): { width: number; height: number; matrix: Matrix } | undefined {
  const [x = 0, y = 0, across = NaN, down = NaN] = numbersIn(root['viewBox'] ?? '0');
  const [width, height] = [Number(root['width'] ?? across), Number(root['height'] ?? down)];
  if (![across, down, width, height].every((length) => length > 0)) return undefined;
  if ((root['width'] === undefined) !== (root['height'] === undefined)) return undefined;
  const unit = LONGER_SIDE / Math.max(width, height);
  const scale = unit * Math.min(width / across, height / down);
  const [left, top] = [(unit * width - scale * across) / 2, (unit * height - scale * down) / 2];
  return {
    width: unit * width,
    height: unit * height,
    matrix: [scale, 0, 0, scale, left - scale * x, top - scale * y],
  };
}

function pathItem(written: Attributes, matrix: Matrix): PathItem | undefined {
  const [a, b, c, d] = matrix;
  const color = paintOf(written['stroke'] ?? 'none');
  const scale = Math.hypot(a, b);
  const evenPen = Math.abs(Math.hypot(c, d) - scale) + Math.abs(a * c + b * d) / scale < scale / 1000;
  if (color && (!evenPen || written['stroke-linecap'] !== written['stroke-linejoin'])) return undefined;
  const path = transformed(parsePath(written['d'] ?? ''), matrix);
  if (path.length === 0) return undefined;
  const width = scale * Number(written['stroke-width'] ?? 1);
  return {
    kind: 'path',
    path,
    fill: paintOf(written['fill'] ?? BLACK),
    evenOdd: written['fill-rule'] === 'evenodd',
    stroke: color && width > 0 ? { color, width, round: 'stroke-linecap' in written } : undefined,
  };
}

/** Art in black alone takes the colour of the text around it, as the bundled icons do. */
function tintable(paths: PathItem[]): PathItem[] {
  if (paths.some(({ fill = BLACK, stroke }) => fill !== BLACK || (stroke?.color ?? BLACK) !== BLACK)) return paths;
  return paths.map((item) => ({
    ...item,
    fill: item.fill && 'current',
    stroke: item.stroke && { ...item.stroke, color: 'current' },
  }));
}

export function plainDrawing(svg: string): Drawing | undefined {
  const open: { name: string; matrix: Matrix }[] = [];
  const paths: PathItem[] = [];
  let view: ReturnType<typeof viewport>;
  let plain = true;

  function read(name: string, written: Attributes): boolean {
    const known = Object.hasOwn(KNOWN, name) ? KNOWN[name]! : undefined;
    const parent = open.at(-1);
    if (!known || (parent ? name === 'svg' || !['svg', 'g'].includes(parent.name) : name !== 'svg')) return false;
    if (!Object.entries(written).every(([key, text]) => Object.hasOwn(known, key) && known[key]!.test(text!)))
      return false;
    const outer = parent?.matrix ?? (view = viewport(written))?.matrix;
    if (!outer) return false;
    const matrix = written['transform'] ? multiply(outer, numbersIn(written['transform']) as unknown as Matrix) : outer;
    open.push({ name, matrix });
    if (name !== 'path') return true;
    const item = pathItem(written, matrix);
    return item !== undefined && paths.push(item) > 0;
  }

  const parser = new Parser();
  parser.on('openTag', (name, attributes) => (plain &&= read(name, attributes())));
  parser.on('closeTag', () => open.pop());
  parser.on('error', () => (plain = false));
  parser.on('warn', () => (plain = false));
  parser.parse(svg);
  if (!plain || !view) return undefined;
  const { width, height } = view;
  return {
    width,
    height,
    items: [{ kind: 'group', items: tintable(paths), clip: rectPath({ x: 0, y: 0, width, height }) }],
  };
}
