// The border, the cartouche and the compass rose.
import { grown, type Rect } from '../../core/geometry.ts';
import { boxAround, centerOf } from '../boxes.ts';
import {
  arc,
  corners,
  moved,
  resampled,
  rounded,
  shape,
  through,
  toward,
  trace,
  TURN,
  type Line,
  type Point,
} from '../curves.ts';
import type { Pen } from '../ink/pen.ts';
import { BORDER } from '../plan/plan.ts';

/** A heavy rule, and inside it a chequered scale with a stud at each corner. */
export function drawBorder(pen: Pen, inner: Rect): void {
  const band = 1.25;
  pen.line(corners(grown(inner, BORDER - 0.4)), 0.7);
  pen.line(corners(grown(inner, band)), 0.2);
  pen.line(corners(inner), 0.28);
  const middle = corners(grown(inner, band / 2));
  for (let side = 0; side < 4; side++) {
    const length = side % 2 ? inner.height : inner.width;
    const marks = resampled(middle.slice(side, side + 2), length / (2 * Math.round(length / 18) + 1));
    for (let at = 1; at + 1 < marks.length; at += 2) pen.ribbon(marks.slice(at, at + 2), () => band);
  }
  for (const corner of corners(grown(inner, 0.35)).slice(1)) {
    pen.body(corners(boxAround(corner, { width: 4.5, height: 4.5 })), 0.36);
    pen.fill(moved(shape('0,-1.7 0.5,-0.5 1.7,0 0.5,0.5 0,1.7 -0.5,0.5 -1.7,0 -0.5,-0.5'), ...corner));
  }
}

/** A banner whose forked ends fold away behind it. */
export function drawCartouche(pen: Pen, box: Rect): void {
  const [x, y] = centerOf(box);
  const [half, rise, drop] = [box.width / 2 - 7, box.height / 2 - 2.2, 2.6];
  const level = y - 0.5;
  for (const sign of [-1, 1]) {
    const at = (line: Line): Line => moved(line, x + sign * half, level, sign);
    const hem = (height: number): Line =>
      rounded(through(-4, height, 0, height + 0.3, 3.5, height - 0.9, 6.8, height - 0.3), 2);
    pen.body(at([...hem(drop - rise), [3.8, drop - 0.5], ...hem(drop + rise - 0.3).toReversed()]), 0.36);
    pen.hatch(
      at(through(0, drop - rise + 0.3, 2.8, drop - rise, 2.8, drop + rise - 0.9, 0, drop + rise - 0.2)),
      sign > 0 ? 0 : 0.5,
      0.55,
      0.26,
      0.6,
    );
    pen.fill(at(through(0, rise - 0.2, -4, drop + rise - 0.2, -4, rise - 0.2)));
  }
  const edge = (height: number, reach: number): Line =>
    trace(24, (share) => [x + (2 * share - 1) * reach, level + height - 0.7 * Math.sin(share * Math.PI) + 0.2]);
  const face = [...edge(-rise, half), ...edge(rise + 0.3, half).toReversed()];
  pen.body([...face, face[0]!], 0.42);
  for (const height of [0.8 - rise, rise - 0.5]) pen.stroke(edge(height, half - 1), 0.16);
}

export function drawCompass(pen: Pen, center: Point, radius: number): void {
  pen.body(arc(center, radius * 0.7), 0.3);
  for (const share of [0.6, 0.3]) pen.line(arc(center, radius * share), 0.15);
  for (let tick = 0; tick < 64; tick++) {
    const angle = (tick * TURN) / 64;
    pen.line([toward(center, angle, radius * (tick % 2 ? 0.65 : 0.6)), toward(center, angle, radius * 0.7)], 0.14);
  }
  const tiers = [
    { count: 8, turn: 1 / 16, reach: 0.52, waist: 0.13 },
    { count: 4, turn: 1 / 8, reach: 0.76, waist: 0.15 },
    { count: 4, turn: 0, reach: 1, waist: 0.19 },
  ];
  for (const { count, turn, reach, waist } of tiers) {
    const points = Array.from({ length: count }, (_, at) => {
      const angle = (at / count + turn) * TURN;
      const shoulder = (side: number): Point => toward(center, angle + (side * TURN) / 8, radius * waist);
      return [center, shoulder(-1), toward(center, angle, radius * reach), shoulder(1)];
    });
    for (const point of points) pen.blank(point);
    for (const point of points) {
      pen.line(point, 0.2);
      pen.fill([center, ...point.slice(2)]);
    }
  }
  pen.body(arc(center, radius * 0.06), 0.2);
}
