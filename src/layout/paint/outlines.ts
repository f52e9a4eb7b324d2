// The outline of a box: its corners, its shape, or its clip-path.
import { type Path, type Rect, rectPath, type Segment, MM } from '../../core/geometry.ts';
import { type Point, transformed } from '../../core/matrix.ts';
import { lengthIn, type Spot } from '../../template/css-syntax.ts';
import type { Corners, ClipShape } from '../../template/shape-readers.ts';
import type { Setup } from '../block.ts';

/** How far along its tangent a control point lies, for a quarter of a circle. */
const BEND = 0.5523;
const OVAL: Corners = [{ share: 0.5 }, { share: 0.5 }, { share: 0.5 }, { share: 0.5 }];
const USUAL_STAR = { points: 5, innerRadius: 0.5 };

const isSquare = (corners: Corners | undefined): boolean =>
  !corners || corners.every((radius) => lengthIn(radius, 1) === 0);

/** `more` is added to each radius, as for a shadow's spread. */
export function roundedPath(rect: Rect, corners: Corners | undefined, more = 0): Path {
  if (!corners) return rectPath(rect);
  if (corners.every((radius) => radius === corners[0]) && typeof corners[0] === 'number')
    return rectPath(rect, Math.max(0, corners[0] && corners[0] + more));
  const { x, y, width, height } = rect;
  const radiiIn = (whole: number): number[] =>
    corners.map((radius) => (typeof radius === 'number' ? Math.max(0, radius && radius + more) : radius.share * whole));
  const [across, down] = [radiiIn(width), radiiIn(height)];
  const room = (length: number, radii: number[], one: number, other: number): number =>
    length / (radii[one]! + radii[other]!) || 1;
  const scale = Math.min(
    1,
    room(width, across, 0, 1),
    room(width, across, 2, 3),
    room(height, down, 1, 2),
    room(height, down, 0, 3),
  );
  const turns = [
    [x, y, 1, 1],
    [x + width, y, -1, 1],
    [x + width, y + height, -1, -1],
    [x, y + height, 1, -1],
  ] as const;
  const segments = turns.flatMap(([cornerX, cornerY, inX, inY], at): Segment[] => {
    const onLevel: Point = [cornerX + inX * scale * across[at]!, cornerY];
    const onSide: Point = [cornerX, cornerY + inY * scale * down[at]!];
    const [from, to] = at % 2 ? [onLevel, onSide] : [onSide, onLevel];
    const pulled = ([left, top]: Point): Point => [left + BEND * (cornerX - left), top + BEND * (cornerY - top)];
    return [
      [at === 0 ? 'M' : 'L', ...from],
      ['C', ...pulled(from), ...pulled(to), ...to],
    ];
  });
  return [...segments, ['Z']];
}

const polygonPath = (points: readonly Point[]): Path => [
  ...points.map((point, at): Segment => [at === 0 ? 'M' : 'L', ...point]),
  ['Z'],
];

const pointIn = ([across, down]: Spot, { x, y, width, height }: Rect): Point => [
  x + lengthIn(across, width),
  y + lengthIn(down, height),
];

/** With a point at the top, and the middle of the box as its middle. */
function regularPath(count: number, innerRadius: number, { x, y, width, height }: Rect): Path {
  return polygonPath(
    Array.from({ length: count }, (_, at) => {
      const [turn, radius] = [(2 * Math.PI * at) / count, at % 2 ? innerRadius : 1];
      return [x + (width * (1 + radius * Math.sin(turn))) / 2, y + (height * (1 - radius * Math.cos(turn))) / 2];
    }),
  );
}

/** Left and right change places in a right-to-left kit. */
function facing(path: Path, { x, width }: Rect, { style }: Setup): Path {
  return style.rightToLeft ? transformed(path, [-1, 0, 0, 1, 2 * x + width, 0]) : path;
}

export const isShape = ({ element, props }: Setup): boolean =>
  props === element.props && ['circle', 'polygon', 'star'].includes(element.name);

/** Whether a box's outline is its rectangle. */
export const isUpright = (setup: Setup): boolean => isSquare(setup.props['border-radius']) && !isShape(setup);

export function outlineOfBox(setup: Setup, rect: Rect, more = 0): Path {
  const {
    points = USUAL_STAR.points,
    'inner-radius': inner = USUAL_STAR.innerRadius,
    'border-radius': corners,
  } = setup.props;
  if (!isShape(setup))
    return corners && new Set(corners).size > 1
      ? facing(roundedPath(rect, corners, more), rect, setup)
      : roundedPath(rect, corners, more);
  if (setup.element.name === 'circle') return roundedPath(rect, OVAL);
  if (typeof points === 'object') return facing(polygonPath(points.map((point) => pointIn(point, rect))), rect, setup);
  return setup.element.name === 'star' ? regularPath(2 * points, inner, rect) : regularPath(points, 1, rect);
}

function clipIn(shape: ClipShape, rect: Rect): Path {
  const { x, y, width, height } = rect;
  if (shape.type === 'polygon') return polygonPath(shape.points.map((point) => pointIn(point, rect)));
  if (shape.type === 'path') return transformed(shape.path, [MM, 0, 0, MM, x, y]);
  if (shape.type === 'inset') {
    const [top = 0, right = 0, bottom = 0, left = 0] = shape.edges.map((edge, at) =>
      lengthIn(edge, at % 2 ? width : height),
    );
    return roundedPath(
      { x: x + left, y: y + top, width: width - left - right, height: height - top - bottom },
      shape.corners,
    );
  }
  const [middle, level] = pointIn(shape.center, rect);
  const nearest = [Math.min(middle - x, x + width - middle), Math.min(level - y, y + height - level)];
  const [across = 0, down = across] =
    shape.type === 'ellipse'
      ? nearest.map((side, at) => lengthIn(shape.radii[at] ?? side, at ? height : width))
      : [lengthIn(shape.radii[0] ?? Math.min(...nearest), Math.hypot(width, height) / Math.SQRT2)];
  return roundedPath({ x: middle - across, y: level - down, width: 2 * across, height: 2 * down }, OVAL);
}

export const clipPathOf = (shape: ClipShape, rect: Rect, setup: Setup): Path =>
  facing(clipIn(shape, rect), rect, setup);
