// Where things lie on the table. Lengths are in the game's units; x runs right, and z away from the camera.
import type { Size } from '../../core/geometry.ts';

export interface Spot {
  readonly x: number;
  readonly z: number;
  /** Less than 1 where things must shrink to fit the table. */
  readonly scale: number;
  /** Whether it faces a player on the far side. */
  readonly far: boolean;
}

/** What lies inside the rim of the game's rectangular table. */
const FELT: Size = { width: 54, height: 35 };
const GAP = { things: 0.4, groups: 1.2 };
const SHRINK_STEP = 0.95;

/** Things that stay side by side. */
type Group<Thing> = readonly Thing[];

const lengthOf = (widths: readonly number[], gap: number): number =>
  widths.reduce((sum, width) => sum + width + gap, -gap);
const widthOf = (group: Group<Size>): number =>
  lengthOf(
    group.map(({ width }) => width),
    GAP.things,
  );
const rowWidth = (row: readonly Group<Size>[]): number => lengthOf(row.map(widthOf), GAP.groups);
const depthOf = (row: readonly Group<Size>[]): number =>
  row.flat().reduce((most, { height }) => Math.max(most, height), 0);

function rowsOf<Thing extends Size>(groups: readonly Group<Thing>[], width: number): Group<Thing>[][] {
  const rows: Group<Thing>[][] = [];
  for (const group of groups) {
    const last = rows.at(-1);
    if (last && rowWidth([...last, group]) <= width) last.push(group);
    else rows.push([group]);
  }
  return rows;
}

/** The seats lie along the near and the far edge, and what all share between them. */
export function arrange<Thing extends Size>(
  shared: readonly Thing[],
  seats: readonly Group<Thing>[],
): Map<Thing, Spot> {
  const nearSeats = Math.ceil(seats.length / 2);
  const bands = [seats.slice(nearSeats), shared.map((thing) => [thing]), seats.slice(0, nearSeats)];
  for (let scale = 1; ; scale *= SHRINK_STEP) {
    const rows = bands.flatMap((band, index) =>
      rowsOf(band, FELT.width / scale).map((row) => ({ row, far: index === 0 })),
    );
    const depth = lengthOf(
      rows.map(({ row }) => depthOf(row)),
      GAP.groups,
    );
    if (depth * scale > FELT.height || rows.some(({ row }) => rowWidth(row) * scale > FELT.width)) continue;

    const spots = new Map<Thing, Spot>();
    let back = depth / 2;
    for (const { row, far } of rows) {
      let left = -rowWidth(row) / 2;
      for (const group of row) {
        for (const thing of group) {
          const x = (left + thing.width / 2) * scale;
          spots.set(thing, { x: far ? -x : x, z: (back - depthOf(row) / 2) * scale, scale, far });
          left += thing.width + GAP.things;
        }
        left += GAP.groups - GAP.things;
      }
      back -= depthOf(row) + GAP.groups;
    }
    return spots;
  }
}
