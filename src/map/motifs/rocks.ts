// Landmarks of bare stone.
import {
  arc,
  mix,
  moved,
  resampled,
  rounded,
  shape,
  stretches,
  through,
  trace,
  type Line,
  type Point,
} from '../curves.ts';
import type { Pen } from '../ink/pen.ts';
import { bush, tuft } from './plants.ts';
import { boulder } from './relief.ts';

/** A flat-topped stack with sheer sides, on a skirt of scree. */
function stack(pen: Pen, x: number, y: number, half: number, height: number): void {
  const [top, foot, skirt] = [y - height, y - height * 0.36, half + height * 0.48];
  const ledge = (sign: number): number => top + height * (0.24 + sign * 0.08);
  const wall = (sign: number): Line =>
    pen.shaky(
      moved(
        through(half * 0.9, top, half * 0.88, ledge(sign), half * 1.04, ledge(sign) + 0.4, half * 1.1, foot),
        x,
        0,
        sign,
      ),
      0.1,
    );
  const scree = (sign: number): Line =>
    rounded(moved(through(half * 1.1, foot, (half + skirt) / 2, y - height * 0.13, skirt, y), x, 0, sign));
  const [west, east] = [wall(-1), wall(1)];
  pen.blank([...scree(-1).toReversed(), ...west.toReversed(), ...east, ...scree(1), [x, y + 1]]);
  const lip = pen.shaky(moved(shape('-0.9,0 -0.55,0.1 -0.3,0.06 0.22,0.16 0.55,0.05 0.9,0'), x, top, half), 0.1);
  const brow = pen.shaky(moved(shape('-0.9,0 -0.6,-0.1 0.1,-0.13 0.62,-0.1 0.9,0'), x, top, half), 0.08);
  const base = pen.shaky(moved(shape('-1.1,0 -0.7,0.14 -0.4,0 0.25,0.22 0.65,0.04 1.1,0'), x, foot, half), 0.2);
  for (const level of [0.22, 0.3, 0.72]) {
    const stratum = moved(lip.slice(0, 7), 0, (foot - top) * level);
    for (const part of stretches(stratum, () => pen.random.chance(0.85))) pen.stroke(part, 0.2);
  }
  for (const [at, from] of resampled(lip, 0.5).entries()) {
    const across = (from[0] - x) / (half * 0.9);
    const to: Point = [x + across * half * 1.1, foot + from[1] - top];
    if (across > 0.25) pen.flick(pen.shaky([from, to], 0.03), 0.4);
    else if (at % 4 === 3) pen.flick(pen.shaky([from, mix(from, to, pen.random.between(0.4, 1))], 0.05, 2), 0.28);
  }
  for (const from of resampled(base, 0.6)) {
    const across = (from[0] - x) / (half * 1.1);
    const reach = across > 0.1 ? pen.random.between(0.7, 1) : pen.random.between(0.1, 0.5);
    pen.flick([from, mix(from, [x + across * skirt * 0.92, y + 1 - across * across], reach)], 0.22);
  }
  for (const line of [west, east, lip, brow]) pen.line(line, 0.36);

  for (const sign of [-1, 1]) pen.flick(scree(sign), 0.42);
}

export function mesa(pen: Pen): void {
  const side = pen.random.chance(0.5) ? 1 : -1;
  stack(pen, side * 8, -1.4, 1.1, pen.random.between(8, 10));
  stack(pen, -side * 1.5, 0, pen.random.between(5, 6), pen.random.between(11.5, 13));
  boulder(pen, [-side * 9, 1.6], 0.7);
  boulder(pen, [side * 6, 2], 0.55);
}

export function cavern(pen: Pen): void {
  const crag = pen.shaky(
    shape('-11,0 -8.4,-2.6 -7.2,-6 -4.6,-7.2 -2.8,-10.4 1,-11.2 3.8,-9.4 5.2,-7 7.6,-5.6 9,-2.2 11.5,0'),
    0.13,
  );
  pen.blank(crag);
  pen.hatch([...crag.slice(10), ...shape('5.8,0.3 4.4,-4.6 2.2,-7.6')], 0.33, 0.48, 0.28, 0.35);
  pen.stroke(crag, 0.55);
  for (const crack of [
    '-4.6,-7.2 -5,-5 -6.2,-3.4',
    '-2.8,-10.4 -2,-8.8 -2.6,-7.6',
    '1,-11.2 1.6,-9 2.2,-7.6 3.8,-5.6',
    '-8.4,-2.6 -7.4,-1.8 -7.2,-0.6',
  ]) {
    pen.flick(pen.shaky(shape(crack), 0.15), 0.3);
  }
  pen.fill(pen.shaky(shape('-3.9,0.1 -3.6,-2.8 -2.3,-5.2 -0.4,-6.3 1.7,-5.2 2.9,-2.8 3.3,0.1 0,-0.5'), 0.13));
  pen.stroke(pen.shaky(shape('-4.6,-1.6 -4.2,-3.6 -2.8,-5.9 -0.4,-7.1 1.4,-6.4'), 0.1), 0.2);
  boulder(pen, [-4.8, 0.7], 1.25);
  boulder(pen, [4.4, 1], 1);
  for (let row = 0; row < 3; row++)
    pen.stroke(moved(through(-2, 0, 2, 0), -row * 0.5, 0.7 + row * 0.7, 1 - row * 0.25), 0.22);
}

/** An overgrown arch of stones, where water falls into a pool. */
export function spring(pen: Pen): void {
  for (const [x, y, radius] of [
    [-6.4, -4.4, 2.4],
    [6.2, -4.8, 2.5],
    [-3.6, -8, 2.3],
    [3.4, -8.4, 2.2],
    [0, -9.4, 2],
  ] as const) {
    bush(pen, [x + pen.random.sway(0.3), y + pen.random.sway(0.3)], radius);
  }
  const hollow = arc([0, -1], 4.6, 6, 0.5, 1);
  pen.blank(arc([0, -1], 6.2, 7.6, 0.5, 1));
  pen.fill(hollow);
  pen.blank(shape('-0.9,-5 0.9,-5 1.5,-0.8 -1.5,-0.8'));
  for (const x of [-0.5, 0, 0.5]) pen.stroke(through(x, -5 + pen.random.next(), x * 1.6, -1.2), 0.15);
  for (const x of [-3, -1.9, 2, 3.1])
    pen.blank(moved(shape('-0.45,-1 0.45,-1 0,1.9'), x, -1 - 6 * Math.sqrt(1 - (x / 4.6) ** 2)));
  for (let stone = 0; stone < 9; stone++) {
    const [from, to] = [0.5 + stone / 18, 0.5 + (stone + 1) / 18];
    const bulge = pen.random.between(1.5, 2.2);
    const outline = [...arc([0, -1], 4.4, 5.8, from, to), ...arc([0, -1], 4.4 + bulge, 5.8 + bulge, to, from)];
    pen.body(rounded([...outline, outline[0]!]), 0.28);
  }
  pen.body(rounded(pen.shaky(arc([0, 1.3], 7.6, 2.5), 0.16)), 0.36);
  for (const reach of [1.8, 3.4, 5.2]) pen.stroke(arc([0, -0.6], reach, reach * 0.6 - 0.1, 0.04, 0.46), 0.22);
  boulder(pen, [-7.4, 1], 1.2);
  boulder(pen, [7.3, 1.4], 1);
  tuft(pen, [-9.2, 2.2], 1.2);
  tuft(pen, [9, 2.8], 1.2);
}

function footbridge(pen: Pen, from: Point, to: Point): void {
  const rope = (side: number): Line =>
    trace(10, (share) => {
      const [x, y] = mix(from, to, share);
      return [x + side + Math.sin(share * Math.PI) * 0.6, y];
    });
  const [left, right] = [rope(-0.95), rope(0.95)];
  pen.blank([...rope(-1.35), ...rope(1.35).toReversed()]);
  left.forEach((point, at) => pen.line([point, right[at]!], 0.15));
  for (const side of [left, right]) {
    pen.line(side, 0.24);
    for (const [x, y] of [side[0]!, side.at(-1)!]) pen.line(through(x, y + 0.2, x, y - 1), 0.4);
  }
}

/** A crack in the ground, seen from above its near edge: the far wall drops into the dark. */
export function chasm(pen: Pen, length = 38, gape = 7): void {
  const { random } = pen;
  const [tilt, phase] = [random.between(0.08, 0.22) * (random.chance(0.5) ? 1 : -1), random.between(0, 6)];
  const steps = Math.round(length / 3);
  const spine = trace(steps, (share, step) => {
    const x = (share - 0.5) * length;
    return [x, x * tilt + Math.sin(share * 9 + phase) * length * 0.04 + (step % 2 ? 1 : -1) * random.between(0.4, 1.3)];
  });
  const opening = spine.map((_, at) => Math.sin((at / steps) * Math.PI) ** 1.1 * gape * random.between(0.8, 1.1));
  const edge = (depth: number): Line =>
    pen.shaky(
      spine.map(([x, y], at): Point => [x + random.sway(0.1 * opening[at]!), y + opening[at]! * depth]),
      0.16,
    );
  const [far, floor, near] = [edge(-0.55), edge(0.05), edge(0.45)];
  pen.blank([...far, ...near.toReversed()]);
  pen.hatch([...far, ...near.toReversed()], 0.75, 0.5, 0.44, 0.4);
  pen.fill([...floor, ...near.toReversed()]);
  far.forEach((point, at) => pen.flick([point, [point[0] + random.sway(0.2), floor[at]![1]]], 0.3));
  pen.stroke(far, 0.55);
  pen.stroke(near, 0.5);
  for (let at = 4; at < far.length - 3; at += 3 + 2 * random.below(2)) {
    const sign = at % 2 ? -1 : 1;
    const [x, y] = (sign < 0 ? far : near)[at]!;
    const crack = pen.shaky(
      through(x, y - sign * 0.3, x * 1.15 + random.sway(3), y + sign * random.between(2, 3.6)),
      0.3,
      2,
    );
    pen.ribbon(crack, (share) => 0.08 + 0.9 * (1 - share) ** 1.5);
  }
  for (const [rim, by] of [
    [far, -1],
    [near, 2.6],
  ] as const) {
    for (let at = 3; at < rim.length - 2; at += 5 + random.below(3)) tuft(pen, [rim[at]![0], rim[at]![1] + by], 0.9);
  }
  footbridge(pen, [far[steps]![0] + 1.2, far[steps]![1] - 0.6], [near[steps]![0] - 1.2, near[steps]![1] + 1]);
}
