// Raised ground, lit from the left.
import { moved, rounded, through, trace, TURN, type Line, type Point } from '../curves.ts';
import type { Pen } from '../ink/pen.ts';

/** One side of a peak from its summit down: steep at the top, broken by ledges, easing at the foot. */
function flank(pen: Pen, summit: Point, foot: Point, steps: number): Point[] {
  const [run, drop] = [foot[0] - summit[0], foot[1] - summit[1]];
  const shoulder = pen.random.chance(0.75) ? 2 + pen.random.below(steps - 3) : -1;
  return trace(steps, (share, step) => {
    if (step === 0) return summit;
    const out = share + pen.random.sway(0.25 / steps);
    const lift =
      step === shoulder + 1 ? 1.05 / steps : step === shoulder ? -0.12 / steps : pen.random.sway(0.16 / steps);
    return [summit[0] + run * out, summit[1] + drop * (1 - (1 - share) ** 1.22 - (step < steps ? lift : 0))];
  });
}

function spur(pen: Pen, top: Point, drop: number, drift: number, steps: number): Point[] {
  const lead = pen.random.chance(0.5) ? 0 : 1;
  return trace(steps, (share, step) => {
    const zigzag = step === 0 ? 0 : ((step + lead) % 2 ? 1 : -1) * pen.random.between(0.3, 1) * (0.03 + 0.09 * share);
    return [top[0] + drift * share + zigzag * drop, top[1] + drop * share];
  });
}

export function peak(pen: Pen, width: number, height: number, [x, y]: Point = [0, 0]): void {
  const { random } = pen;
  const steps = width > 14 ? 7 : 5;
  const summit: Point = [x + random.sway(0.09 * width), y - height];
  const left = flank(pen, summit, [x - width / 2, y], steps);
  const right = flank(pen, summit, [x + width / 2, y], steps);
  const ridge = spur(pen, summit, height * 1.04, random.between(0, 0.14) * width, steps - 1);
  const [west, east] = [pen.shaky(left, 0.12), pen.shaky(right, 0.12)];
  pen.blank([...west.toReversed(), ...east, [ridge.at(-1)![0], y + height * 0.06]]);
  pen.hatch([...ridge, ...east.slice(0, -1).reverse()], 0.335, 0.5, 0.28, 0.35);
  // A dark rim beside the ridge makes it read as an edge.
  const rim = ridge.map(([ridgeX, ridgeY], at): Point => [
    ridgeX + (at % 2 ? 0.055 : 0.02) * width * Math.sin((at / (steps - 1)) * Math.PI),
    ridgeY + 0.2,
  ]);
  pen.fill([...ridge.slice(0, -1), ...rim.slice(1, -2).reverse()]);
  pen.flick(pen.shaky(ridge, 0.1), 0.42);
  for (let at = 2; at < steps - 2; at += 2) {
    const top = left[at]!;
    const side = spur(pen, top, (y - top[1]) * random.between(0.6, 0.9), width * 0.05, 3);
    pen.flick(side, 0.26);
    pen.hatch([...side, [side[2]![0] + width * 0.1, side[2]![1]]], 0.16, 0.55, 0.17, 0.4);
  }
  pen.flick(west, 0.42);
  pen.flick(east, 0.56);
  pen.dot([summit[0], summit[1] + 0.08], 0.2);
}

/** A peak of the mirror world: it leans over like a thorn. */
export function fang(pen: Pen, width: number, height: number): void {
  const hook = pen.random.between(0.22, 0.42) * width;
  const edge = (foot: number): Point[] =>
    trace(10, (share) => [foot * share ** 1.7 + hook * (1 - share) ** 3, -height * (1 - share ** 1.25)]);
  const [west, east] = [edge(-width / 2), edge(width / 2)];
  pen.blank([...west.toReversed(), ...east]);
  for (let foot = 0; foot < width / 2 - 0.6; foot += 1.1)
    pen.stroke(edge(foot).slice(0, 9 + pen.random.below(3)), 0.22);
  pen.flick(west, 0.45);
  pen.flick(east, 0.5);
}

export function mound(pen: Pen, width: number, height: number, [x, y]: Point = [0, 0]): void {
  const skew = pen.random.between(0.82, 1.2);
  const riseAt = (share: number): number => Math.sin((share ** skew * TURN) / 2) ** 1.35;
  const pointAt = (share: number): Point => [x + (share - 0.5) * width, y - height * riseAt(share)];
  const outline = trace(16, pointAt);
  pen.blank([...outline, [x, y + height * 0.1]]);
  pen.stroke(outline, 0.46);
  for (let share = 0.56; share < 0.93; share += 0.62 / width) {
    const top = pointAt(share);
    const drop = (y - top[1] + 0.4) * Math.min(0.9, (share - 0.47) * 3.2) * pen.random.between(0.8, 1.05);
    pen.flick(moved(through(0, 0, -0.05, 0.5, -0.4, 1), top[0], top[1], drop), 0.22);
  }
  pen.stroke(moved(through(0, 0, 0.5, -0.22, 1, -0.3), x - width * 0.25, y - height * 0.2, width * 0.13), 0.16);
}

/** A low rise in open country. */
export function swell(pen: Pen): void {
  const width = pen.random.between(7, 13);
  const line = trace(8, (share) => [(share - 0.5) * width, -Math.sin(share * Math.PI) * width * 0.07]);
  pen.stroke(line, 0.22);
  for (const [x, y] of line.slice(4, 8)) pen.dot([x + pen.random.sway(0.4), y + pen.random.between(0.6, 1)], 0.1);
  pen.stroke(moved(line.slice(2, 7), width * pen.random.between(0.25, 0.5), 1.7, 0.8), 0.16);
}

export function boulder(pen: Pen, [x, y]: Point, size: number): void {
  const corners = through(-1, 0, -0.85, -0.7, -0.15, -1.15, 0.7, -0.8, 1.05, 0);
  const outline: Line = moved(pen.shaky(corners, 0.14), x, y, size);
  pen.body(outline, 0.24);
  pen.hatch([...outline.slice(5), [x + size * 0.1, y]], 0.32, 0.36, 0.2);
  pen.stroke(rounded(through(x - size * 1.4, y, x, y + 0.15, x + size * 1.8, y)), 0.24);
}
