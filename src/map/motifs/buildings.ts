import { arc, corners, moved, rounded, shape, through, type Line, type Point } from '../curves.ts';
import type { Pen } from '../ink/pen.ts';
import { bush, cypress, tuft } from './plants.ts';
import { boulder } from './relief.ts';

function block(pen: Pen, x: number, y: number, width: number, height: number): void {
  pen.body(corners({ x, y, width, height }), 0.26);
}

function archway(x: number, y: number, half: number, height: number): Line {
  return [[x - half, y], ...arc([x, y - height + half], half, half, 0.5, 1), [x + half, y]];
}

function column(pen: Pen, x: number, y: number, height: number): void {
  pen.body(moved(through(-0.52, 0, -0.42, -height, 0.42, -height, 0.52, 0), x, y), 0.2);
  pen.line(through(x + 0.17, y - 0.3, x + 0.14, y - height + 0.3), 0.1);
  block(pen, x - 0.7, y - height - 0.1, 1.4, 0.45);
}

export function columns(pen: Pen): void {
  cypress(pen, [-8.4, -0.8], pen.random.between(7, 9));
  cypress(pen, [8.5, -0.8], pen.random.between(7, 9));
  const dome = arc([0, -10.4], 3.7, 3.7, 0.5, 1);
  pen.body([[-3.7, -8], ...dome, [3.7, -8]], 0.34);
  for (const reach of [1.2, 2, 2.6, 3.1]) pen.stroke(arc([0, -10.4], reach, 3.7, 0.76, 1), 0.2);
  pen.line(through(0, -14.1, 0, -15.8), 0.24);
  pen.dot([0, -14.6], 0.42);
  pen.fill(corners({ x: -4.9, y: -7.2, width: 9.8, height: 5.4 }));
  for (const x of [-5, -3.05, -1.1, 1.1, 3.05, 5]) column(pen, x, -1.8, 5.1);
  block(pen, -5.9, -7.9, 11.8, 0.9);
  pen.body(shape('-6.6,-7.9 0,-11.2 6.6,-7.9 -6.6,-7.9'), 0.38);
  pen.line(shape('-4,-8.5 0,-10.45 4,-8.5 -4,-8.5'), 0.13);
  pen.dot([0, -9.25], 0.42);
  for (let step = 0; step < 3; step++) block(pen, -6.1 - step * 0.65, -1.9 + step * 0.65, 12.2 + step * 1.3, 0.65);
  pen.stroke(through(-10.4, 0.1, 10.6, 0.1), 0.36);
  pen.stroke(through(-2, 0.9, 8, 0.9), 0.2);
}

function masonry(pen: Pen, left: number, right: number, top: number): void {
  for (let y = -0.9; y > top; y -= 1) {
    const x = pen.random.between(left, right - 1.5);
    pen.line(through(x, y, x + 1.5, y), 0.13);
    pen.line(through(x + 0.7, y, x + 0.7, y + 0.7), 0.13);
  }
}

export function brokenWalls(pen: Pen): void {
  const wall = shape(
    '-3,0 -3,-6.4 -1.6,-6.4 -1.6,-7.3 1.2,-7.3 1.2,-6.6 2.6,-6.6 2.9,-5.7 4.4,-5.9 4.1,-4.9 3,-4.2 2.6,-3.2 2.6,0',
  );
  pen.body(pen.shaky(wall, 0.05), 0.32);
  pen.line(archway(0, 0, 1.45, 5), 0.3);
  pen.hatch([...archway(0, 0, 1.45, 5), ...archway(0.55, 0, 0.9, 4.2).toReversed()], 0.4, 0.3, 0.3);
  for (const turn of [0.56, 0.66, 0.75, 0.84, 0.94]) {
    const [cos, sin] = [Math.cos(turn * 2 * Math.PI), Math.sin(turn * 2 * Math.PI)];
    pen.line(moved(through(cos * 1.45, sin * 1.45, cos * 2.3, sin * 2.3), 0, -3.55), 0.14);
  }
  const tower = pen.shaky(
    shape('-8.4,0.3 -8,-12.4 -6.9,-12.4 -6.9,-11.3 -6,-11.5 -5.6,-9.8 -4.6,-9.9 -4.3,-8.2 -3.2,-7.8 -3,0.3'),
    0.03,
  );
  pen.body(tower, 0.38);
  pen.hatch(shape('-4.5,-8.6 -3.2,-7.8 -3,0.3 -4.4,0.3'), 0.42, 0.42, 0.28);
  masonry(pen, -8, -4.4, -9);
  pen.fill(archway(-6.3, -6.4, 0.5, 2));
  pen.flick(pen.shaky(shape('-5.6,-9.8 -5.2,-7.4 -5.6,-5 -5,-3.6'), 0.2), 0.24);
  pen.body(shape('5.6,0 5.6,-3.9 6.2,-3.3 6.5,-3.6 7,-2.7 7,0'), 0.28);
  pen.line(through(6.55, -2.7, 6.55, -0.2), 0.18);
  column(pen, 9, -0.3, pen.random.between(4.6, 6));
  pen.stroke(through(2, 0, 11, -0.1), 0.3);
  pen.body(shape('2.6,1.2 6.4,1.6 6.3,2.7 2.5,2.3 2.6,1.2'), 0.24);
  pen.body(arc([6.4, 2.15], 0.4, 0.56), 0.2);
  bush(pen, [-8.7, -0.6], 1.35);
  boulder(pen, [-2.4, 1.5], 0.8);
  boulder(pen, [-4.8, 1.8], 0.55);
  tuft(pen, [9, 1.8]);
}

export function house(pen: Pen, [x, y]: Point, size = 1): void {
  const at = (points: string): Line => moved(shape(points), x, y, size);
  pen.fill(at('1,-3.4 1,-4.5 1.5,-4.5 1.5,-3.4'));
  pen.body(at('-2.2,0 -2.2,-2 -1.1,-3.7 1.6,-3.7 2.6,-2 2.4,-2 2.4,0 -2.2,0'), 0.26);
  pen.line(at('-1.1,-3.7 0,-2 0,0'), 0.22);
  pen.line(at('0,-2 2.6,-2'), 0.22);
  pen.hatch(at('-1.1,-3.7 1.6,-3.7 2.6,-2 0,-2'), 0.16, 0.36, 0.36);
  pen.fill(archway(x - 1.1 * size, y, 0.34 * size, 1.3 * size));
  for (const window of [0.8, 1.65]) pen.line(moved(through(window, -1.25, window, -0.9), x, y, size), 0.36);
}

export function beacon(pen: Pen, [x, y]: Point): void {
  const at = (points: string): Line => moved(shape(points), x, y);
  pen.body(at('-1.4,0 -0.85,-7.2 0.85,-7.2 1.4,0 -1.4,0'), 0.28);
  pen.fill(at('-1.25,-1.8 -1.15,-3 1.1,-3.6 1.2,-2.4'));
  pen.fill(at('-1.05,-4.4 -0.97,-5.5 0.93,-6.1 1,-5'));
  block(pen, x - 0.65, y - 8.6, 1.3, 1.4);
  pen.line(at('-1.3,-7.2 1.3,-7.2'), 0.36);
  pen.fill(at('-1.1,-8.5 0,-9.9 1.1,-8.5'));
  pen.dot([x, y - 7.9], 0.25);
  for (const sign of [-1, 1])
    for (const rise of [-0.7, 0, 0.7])
      pen.stroke(moved(through(1.4, rise * 0.4, 3, rise * 1.2), x, y - 8.1, sign), 0.16);
}

export function town(pen: Pen): void {
  const side = pen.random.chance(0.5) ? 1 : -1;
  house(pen, [-side * 1.6, -3.4], 0.9);
  beacon(pen, [side * 3, -2]);
  house(pen, [-side * 4.8, -0.8], 0.9);
  house(pen, [side * 5, 0.6], 0.85);
  house(pen, [0, 1], 1);
}

export function ship(pen: Pen, [x, y]: Point = [0, 0], size = 1): void {
  const at = (points: string): Line => moved(shape(points), x, y, size);
  const sail = (left: number, top: number, width: number, height: number): void => {
    const edge = (offset: number): Line =>
      rounded(through(left + offset, top, left + offset + 1, top + height / 2, left + offset + 0.2, top + height), 2);
    pen.body(moved([...edge(0), ...edge(width).toReversed(), [left, top]], x, y, size), 0.22);
    for (const inset of [0.4, 0.8]) pen.stroke(moved(edge(inset), x, y, size), 0.13);
  };
  for (const spar of ['0.6,-1 0.6,-9', '-2.3,-1.5 -2.3,-6.6', '3.4,-1.8 5.8,-3']) pen.line(at(spar), 0.22);
  pen.body(at('1,-8 5.4,-2.9 3,-3 1,-8'), 0.16);
  sail(-3.4, -5.9, 1.9, 2.9);
  sail(-0.6, -7.9, 2.2, 1.9);
  sail(-1, -5.7, 3, 3.2);
  pen.fill(at('0.6,-9.2 2.8,-8.8 0.6,-8.3'));
  pen.fill(at('-4.4,-2.8 -2.6,-2.5 -2.3,-1.8 0,-1.55 2.4,-1.75 4.2,-2.3 3.6,-0.9 2.6,0 -3.1,0 -4,-1.2'));
  pen.scratch(at('-3.5,-1.4 -2,-1.05 0,-0.9 2,-1.05 3.2,-1.35'), 0.14);
  pen.curve(at('-5.4,0.4 -3.4,0 -1.6,0.7 0.4,0.1 2.4,0.7 5,0.1'), 0.24);
  pen.stroke(at('-2.6,1.3 2.2,1.3'), 0.18);
}
