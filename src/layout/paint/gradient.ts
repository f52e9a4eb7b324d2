// A gradient as written, fitted to its box in the way of CSS.
import { CLEAR, alphaOf, faded, paddedStops } from '../../core/display/colors.ts';
import type { Fill, Gradient } from '../../core/display/items.ts';
import type { Matrix, Rect } from '../../core/geometry.ts';
import { multiply } from '../../core/matrix.ts';
import { lengthIn } from '../../template/css-syntax.ts';
import type { GradientPaint, LinearCourse, Paint, RadialCourse } from '../../template/paint-readers.ts';
import { colorOf, type TextStyle } from '../style.ts';

const TINY = 1e-4;

function linearPlace({ toward }: LinearCourse, { width, height }: Rect): Matrix {
  // Toward a corner, the middle colour runs through the other two.
  const turn =
    typeof toward === 'number'
      ? (toward * Math.PI) / 180
      : Math.atan2((lengthIn(toward[0], 2) - 1) * height, (1 - lengthIn(toward[1], 2)) * width);
  const length = Math.max(TINY, Math.abs(width * Math.sin(turn)) + Math.abs(height * Math.cos(turn)));
  const [across, down] = [length * Math.sin(turn), -length * Math.cos(turn)];
  return [across, down, -down, across, (width - across) / 2, (height - down) / 2];
}

function radialPlace({ center, circle, reach }: RadialCourse, { width, height }: Rect): Matrix {
  const [x, y] = [lengthIn(center[0], width), lengthIn(center[1], height)];
  let radii: number[];
  if (typeof reach === 'object') radii = [lengthIn(reach[0]!, width), lengthIn(reach.at(-1)!, circle ? width : height)];
  else {
    const pick = reach.startsWith('closest') ? Math.min : Math.max;
    const sides = [pick(Math.abs(x), Math.abs(width - x)), pick(Math.abs(y), Math.abs(height - y))];
    const corner = reach.endsWith('corner');
    radii = sides.map((side) => (circle ? (corner ? Math.hypot : pick)(...sides) : side * (corner ? Math.SQRT2 : 1)));
  }
  return [Math.max(TINY, radii[0]!), 0, 0, Math.max(TINY, radii[1]!), x, y];
}

/** Stops with no place of their own are spread evenly between those that have one. */
function offsetsOf({ stops }: GradientPaint, length: number): number[] {
  let reached = -Infinity;
  const given = stops.map(({ at }, index) => {
    const offset =
      at === undefined ? (index === 0 ? 0 : index === stops.length - 1 ? 1 : undefined) : lengthIn(at, length) / length;
    return offset === undefined ? undefined : (reached = Math.max(reached, offset));
  });
  return given.map((offset, index) => {
    const before = given.findLastIndex((other, at) => at < index && other !== undefined);
    const after = given.findIndex((other, at) => at > index && other !== undefined);
    return offset ?? given[before]! + ((given[after]! - given[before]!) * (index - before)) / (after - before);
  });
}

export function gradientIn(paint: GradientPaint, box: Rect, style: TextStyle): Gradient {
  const { course } = paint;
  const shape = 'toward' in course ? 'linear' : 'radial';
  const place = 'toward' in course ? linearPlace(course, box) : radialPlace(course, box);
  const offsets = offsetsOf(paint, Math.hypot(place[0], place[1]));
  const [first, last] = [shape === 'linear' ? Math.min(0, offsets[0]!) : 0, Math.max(1, offsets.at(-1)!)];
  const colors = paint.stops.map((stop) => (colorOf(stop.paint, style) ?? CLEAR).replace('current', '#000000'));
  const stops = colors.flatMap((color, index) => {
    const offset = Math.max(0, (offsets[index]! - first) / (last - first));
    // A clear stop takes its neighbours' hues, or the way to it would pass through grey.
    const hues =
      alphaOf(color) === 0
        ? [colors[index - 1], colors[index + 1]].flatMap((hue) => (hue ? faded(hue, 0) : []))
        : [color];
    return hues.map((hue) => ({ offset, color: hue }));
  });
  const toBox: Matrix = style.rightToLeft ? [-1, 0, 0, 1, box.x + box.width, box.y] : [1, 0, 0, 1, box.x, box.y];
  const widened: Matrix = [last - first, 0, 0, last - first, first, 0];
  return { shape, stops: paddedStops(stops), transform: multiply(multiply(toBox, place), widened) };
}

export function fillIn(paint: Paint | GradientPaint | undefined, box: Rect, style: TextStyle): Fill | undefined {
  return paint && 'stops' in paint ? gradientIn(paint, box, style) : colorOf(paint, style);
}
