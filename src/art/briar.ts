// A briar that grows to fill a line, a frame or a wreath.
import crc32 from 'crc-32';
import type { Drawing, Item } from '../core/display/items.ts';
import { BAND, BEND, MOTIFS } from './briar-motifs.ts';
import type { OrnamentRequest } from './kinds.ts';

const TIP = 22;
/** Where a stem starts, from the middle of the bloom that it grows from. */
const STALK = 7;
const MOST_BENDS = 500;

type Point = readonly [x: number, y: number];

/** `motif`, with its x axis laid from one point to another. */
function along(motif: Drawing, [x, y]: Point, [toX, toY]: Point, length: number, across: number): Item {
  const distance = Math.hypot(toX - x, toY - y);
  const [cos, sin, stretch] = [(toX - x) / distance, (toY - y) / distance, distance / length];
  return {
    kind: 'use',
    drawing: motif,
    transform: [cos * stretch, sin * stretch, -sin * across, cos * across, x, y],
  };
}

/** A stem that follows a course for `length`, in as many bends as fit, and ends in a tip. */
function stem(course: (distance: number) => Point, length: number, unit: number, side: number, first: number): Item[] {
  const { bends, tip } = MOTIFS;
  const room = length / unit - STALK;
  if (room < TIP / 2) return [];
  const count = Math.min(MOST_BENDS, Math.max(0, Math.round((room - TIP) / BEND)));
  const stretch = room / (count * BEND + TIP);
  const at = (bend: number): Point => course((STALK + bend * BEND * stretch) * unit);
  const across = (bend: number): number => (bend % 2 === 0 ? side : -side) * unit;
  const items = Array.from({ length: count }, (_, bend) =>
    along(bends[(first + bend) % bends.length]!, at(bend), at(bend + 1), BEND, across(bend)),
  );
  return [...items, along(tip, at(count), course(length), TIP, across(count))];
}

export function drawBriar({ kind, width, height, band, seed }: OrnamentRequest): Drawing {
  const unit = band / BAND;
  const first = seed ? crc32.str(seed) & 3 : 0;
  const bloom = ([x, y]: Point, scale = 0.92): Item =>
    along(MOTIFS.bloom, [x, y], [x + unit * scale, y], 1, unit * scale);
  const straight = ([x, y]: Point, dx: number, dy: number, length: number, side: number): Item[] =>
    stem((distance) => [x + dx * distance, y + dy * distance], length, unit, side, first);

  if (kind === 'line') {
    const middle: Point = [width / 2, height / 2];
    return {
      width,
      height,
      items: [...straight(middle, 1, 0, width / 2, 1), ...straight(middle, -1, 0, width / 2, -1), bloom(middle)],
    };
  }
  if (kind === 'wreath') {
    // Each bend is laid on a chord, which dips inside the circle; a slightly wider one makes up for that.
    const middle = (Math.min(width, height) - band) / 2;
    const radius = middle + (BEND * unit) ** 2 / (12 * middle);
    const around =
      (turn: number) =>
      (distance: number): Point => [
        width / 2 + turn * radius * Math.sin(distance / radius),
        height / 2 + radius * Math.cos(distance / radius),
      ];
    const halves = [1, -1].flatMap((turn) => stem(around(turn), Math.PI * radius - unit, unit, -turn, first));
    return { width, height, items: [...halves, bloom(around(1)(0))] };
  }
  const items = [1, -1].flatMap((dx) =>
    [1, -1].flatMap((dy) => {
      const corner: Point = [dx > 0 ? band / 2 : width - band / 2, dy > 0 ? band / 2 : height - band / 2];
      const [across, down] = [(width - band) / 2 - unit, (height - band) / 2 - unit];
      return [...straight(corner, dx, 0, across, dx * dy), ...straight(corner, 0, dy, down, -dx * dy), bloom(corner)];
    }),
  );
  return { width, height, items };
}
