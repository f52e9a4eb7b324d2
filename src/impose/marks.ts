import type { Item, Stroke } from '../core/display/items.ts';
import { EPSILON, linePath, MM, rectPath, type Path, type Rect, type Segment, boundsOf } from '../core/geometry.ts';

const CROSS_ARM = 1.3 * MM;
const TICK_GAP = 0.8 * MM;
const LONGEST_TICK = 4 * MM;
const SHORTEST_TICK = 1 * MM;
const TARGET_RADIUS = 1.5 * MM;
const CREASE_DASH = [2, 3];
const MARK: Stroke = { color: '#000000', width: 0.3 };
const HALO: Stroke = { color: '#ffffff', width: 1.1, halo: true };

export const FOLD_STROKE: Stroke = { color: '#000000', width: 0.5, dash: [5, 2, 1, 2] };

/** Equal for lengths that are as good as equal. */
const steps = (length: number): number => Math.round(length / EPSILON);
const distinct = (values: number[]): number[] => [...new Map(values.map((value) => [steps(value), value])).values()];
const clamp = (value: number, from: number, length: number): number => Math.min(Math.max(value, from), from + length);

/** A light line under a dark one shows on any ground. */
export function markItems(path: Path, onGround: boolean, dash?: readonly number[]): Item[] {
  const line: Item = { kind: 'path', path, stroke: { ...MARK, dash } };
  return onGround ? [{ kind: 'path', path, stroke: HALO }, line] : [line];
}

/** Fine dashes, which are lost in the crease. Light ones under them show on a dark ground. */
export function creaseItems(folds: readonly Path[], onGround: boolean): Item[] {
  const [path, dash] = [folds.flat(), CREASE_DASH];
  if (path.length === 0) return [];
  const line: Item = { kind: 'path', path, stroke: { ...MARK, dash } };
  return onGround ? [{ kind: 'path', path, stroke: { ...HALO, width: 0.7, dash } }, line] : [line];
}

/** A ring with a cross through it, for laying one sheet over another. */
export function target(x: number, y: number): Path {
  const [radius, arm] = [TARGET_RADIUS, 2 * TARGET_RADIUS];
  return [
    ...rectPath({ x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius }, radius),
    ...linePath(x - arm, y, x + arm, y),
    ...linePath(x, y - arm, x, y + arm),
  ];
}

/** A small cross on every corner. Each cut leaves half of it on either side, so later cuts keep their marks. */
export function cornerCrosses(slots: readonly Rect[], within: Rect): Path {
  const corners = new Map<string, [number, number]>();
  for (const { x, y, width, height } of slots) {
    for (const cx of [x, x + width])
      for (const cy of [y, y + height]) corners.set(`${steps(cx)} ${steps(cy)}`, [cx, cy]);
  }
  const across = (x: number): number => clamp(x, within.x, within.width);
  const down = (y: number): number => clamp(y, within.y, within.height);
  return [...corners.values()].flatMap(([x, y]) => [
    ...linePath(across(x - CROSS_ARM), y, across(x + CROSS_ARM), y),
    ...linePath(x, down(y - CROSS_ARM), x, down(y + CROSS_ARM)),
  ]);
}

/** Ticks beyond the bleed at both ends of each cut, where `within` has room for them. */
export function outerTicks(slots: readonly Rect[], bleed: number, within: Rect): Path {
  const bounds = boundsOf(slots);
  const clear = Math.max(bleed, CROSS_ARM) + TICK_GAP;
  const ends = (start: number, length: number, limit: number, room: number): [number, number][] =>
    [
      [start - clear, Math.max(limit, start - clear - LONGEST_TICK)],
      [Math.min(limit + room, start + length + clear + LONGEST_TICK), start + length + clear],
    ].filter(([far, near]) => far! - near! >= SHORTEST_TICK) as [number, number][];
  const path: Segment[] = [];
  for (const x of distinct(slots.flatMap((slot) => [slot.x, slot.x + slot.width]))) {
    for (const [from, to] of ends(bounds.y, bounds.height, within.y, within.height))
      path.push(...linePath(x, from, x, to));
  }
  for (const y of distinct(slots.flatMap((slot) => [slot.y, slot.y + slot.height]))) {
    for (const [from, to] of ends(bounds.x, bounds.width, within.x, within.width))
      path.push(...linePath(from, y, to, y));
  }
  return path;
}
