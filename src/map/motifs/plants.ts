import { arc, mix, moved, rounded, shape, through, toward, trace, TURN, type Line, type Point } from '../curves.ts';
import type { Pen } from '../ink/pen.ts';

/** The scalloped outline of a mass of leaves, clockwise from the top. */
function foliage(pen: Pen, [x, y]: Point, radius: number, lobes: number): Point[] {
  const phase = pen.random.next();
  const swells = Array.from({ length: lobes }, () => pen.random.between(0.14, 0.3));
  return trace(lobes * 4, (share, step) => {
    const reach = radius * (0.8 + swells[Math.floor(step / 4) % lobes]! * Math.abs(Math.sin((step * TURN) / 8)) ** 0.7);
    const angle = (share - 0.3 + phase / lobes) * TURN;
    return [x + Math.cos(angle) * reach * 1.04, y + Math.sin(angle) * reach * 0.96];
  });
}

export function bush(pen: Pen, center: Point, radius: number): void {
  const outline = foliage(pen, center, radius, radius > 1.4 ? 7 : 5);
  pen.body(outline, 0.24);
  const shaded = outline.slice(Math.round(outline.length * 0.16), Math.round(outline.length * 0.68));
  const inset = (depth: number): Point[] =>
    shaded.map((point, at) => mix(point, center, depth * Math.sin((at / (shaded.length - 1)) * Math.PI))).reverse();
  pen.fill([...shaded, ...inset(0.17)]);
  pen.hatch([...shaded, ...inset(0.62)], 0.62, 0.42, 0.2);
  if (radius > 1.4) pen.stroke(arc([center[0] - radius * 0.25, center[1] - radius * 0.3], 0.4, 0.35, 0, 0.45), 0.17);
}

export function broadleaf(pen: Pen, [x, y]: Point = [0, 0], size = 1): void {
  const radius = pen.random.between(1.8, 2.15) * size;
  pen.stroke(through(x - 0.7 * size, y, x + 2 * size, y + 0.05), 0.26);
  pen.fill(moved(shape('-0.4,0 -0.18,-0.5 -0.2,-1.9 0.2,-1.9 0.2,-0.5 0.45,0'), x, y, size));
  bush(pen, [x + pen.random.sway(0.15), y - radius * 0.9 - 1.1 * size], radius);
}

export function conifer(pen: Pen, [x, y]: Point = [0, 0], size = 1): void {
  const height = pen.random.between(5.2, 6.2) * size;
  const tip: Point = [x + pen.random.sway(0.15), y - height];
  const side = (sign: number): Point[] =>
    [1, 2, 3, 4].flatMap((tier) => {
      const reach = sign * size * (0.34 + tier * 0.4 + pen.random.sway(0.1));
      const level = tip[1] + ((height - 0.9 * size) * tier) / 4 + pen.random.sway(0.1);
      return through(x + reach, level, x + reach * 0.48, level - 0.12 * size);
    });
  const [west, east] = [side(-1), side(1)];
  pen.line(through(x, y, x, y - 1.2 * size), 0.36);
  pen.body([tip, ...east, ...west.toReversed(), tip], 0.22);
  pen.fill([
    tip,
    ...east,
    ...east.map(([, level], at): Point => [x + (at % 2 ? 0.55 : 0.15) * size, level - (at % 2) * 0.4]).reverse(),
  ]);
}

export function cypress(pen: Pen, [x, y]: Point, height: number): void {
  const outline = moved(
    rounded(shape('0,-1 0.13,-0.55 0.15,-0.15 0,-0.06 -0.15,-0.15 -0.12,-0.55 0,-1')),
    x,
    y,
    height,
  );
  pen.line(through(x, y, x, y - 1), 0.3);
  pen.body(outline, 0.24);
  pen.hatch(outline, 0.68, 0.36, 0.34, 0.45);
}

/** A tree of the mirror world. */
export function bareTree(pen: Pen): void {
  const grow = (from: Point, angle: number, length: number, forks: number): void => {
    const to = toward(from, angle, length);
    pen.line(pen.shaky([from, to], 0.2), 0.12 + forks * 0.1);
    if (forks === 0) return;
    for (const sign of [-1, 1]) grow(to, angle + sign * pen.random.between(0.3, 0.8), length * 0.72, forks - 1);
  };
  grow([0, 0], -TURN / 4 + pen.random.sway(0.2), 1.9, 3);
}

export function tuft(pen: Pen, [x, y]: Point = [0, 0], size = 1): void {
  const blades = 3 + pen.random.below(3);
  for (let blade = 0; blade < blades; blade++) {
    const fan = blade / (blades - 1) - 0.5;
    const height = pen.random.between(1, 1.5) * (1 - Math.abs(fan) * 0.8);
    pen.flick(moved(through(fan * 1.1, 0, fan * 1.35, -height * 0.55, fan * 2.1, -height), x, y, size), 0.19);
  }
}

export function flower(pen: Pen, [x, y]: Point = [0, 0], size = 1): void {
  const head: Point = [x + pen.random.sway(0.5) * size, y - pen.random.between(2.1, 2.9) * size];
  pen.line(rounded([[x, y], [x - 0.1, y - 1.2 * size], head]), 0.16);
  for (const sign of [-1, 1]) pen.curve(moved(shape('0,0 0.35,-0.8 1,-1.1'), x, y, sign * size), 0.26);
  const phase = pen.random.next();
  const petals = trace(25, (share) =>
    toward(head, (share + phase) * TURN, size * (0.45 + 0.45 * Math.abs(Math.sin(share * TURN * 2.5)) ** 0.6)),
  );
  pen.body(petals, 0.15);
  pen.dot(head, 0.22 * size);
}

export function sprig(pen: Pen, [x, y]: Point = [0, 0], size = 1): void {
  for (const fan of [-1, 0, 1]) {
    const tip: Point = [x + fan * 0.85 * size, y - (2 - Math.abs(fan) * 0.55 + pen.random.sway(0.25)) * size];
    pen.line([[x + fan * 0.15, y], [x + fan * 0.35 * size, y - 0.8 * size], tip], 0.13);
    pen.dot(tip, 0.24 * size);
  }
}

/** Level strokes of standing water. */
export function puddle(pen: Pen, [x, y]: Point = [0, 0], size = 1): void {
  [2.6, 1.7, 0.8].forEach((reach, row) => {
    const middle = x + pen.random.sway(0.8) * size;
    const level = y + row * 0.62 * size;
    pen.stroke(through(middle - reach * size, level, middle + reach * size, level), 0.24);
  });
}

export function reeds(pen: Pen, [x, y]: Point = [0, 0], size = 1): void {
  for (const fan of [-3, -2, -1, 0, 1, 2, 3]) {
    const headed = Math.abs(fan) < 2 && (fan === 0 || pen.random.chance(0.45));
    const height = (headed ? 3.9 - Math.abs(fan) * 0.7 : 2.6 - Math.abs(fan) * 0.35) * pen.random.between(0.85, 1.1);
    const stalk: Line = moved(through(fan * 0.3, 0, fan * 0.4, -height * 0.6, fan * 0.72, -height), x, y, size);
    pen.flick(rounded(stalk), 0.22);
    if (headed) pen.line([mix(stalk[1]!, stalk[2]!, 0.2), mix(stalk[1]!, stalk[2]!, 0.72)], 0.44 * size);
  }
  puddle(pen, [x, y + 0.1], size);
}
