// What people have made on the ground: fields, roads, bridges and piers.
import { Random } from '../../core/random.ts';
import { beside, stretches, type Line } from '../curves.ts';
import type { Pen } from '../ink/pen.ts';
import { plot } from '../motifs/farmland.ts';
import { bridge, pier } from '../motifs/waters.ts';
import { ROAD_HALF_WIDTH } from '../plan/network.ts';
import type { Plan } from '../plan/plan.ts';

function drawRoads(pen: Pen, lines: readonly Line[]): void {
  for (const road of lines) {
    for (const side of [-1, 1]) {
      const verge = beside(road, () => side * ROAD_HALF_WIDTH);
      for (const dash of stretches(verge, (_, at) => at % 4 < 3)) pen.line(dash, 0.27);
    }
  }
  // Clearing the middle of every road opens the junctions.
  for (const road of lines) pen.scratch(road, 2 * ROAD_HALF_WIDTH - 0.3);
}

function drawFootpaths(pen: Pen, lines: readonly Line[]): void {
  for (const path of lines) for (const dash of stretches(path, (_, at) => at % 3 < 2)) pen.line(dash, 0.34);
}

export function drawWorks(pen: Pen, { land, plots, network }: Plan): void {
  for (const corners of plots) {
    // Each field has a seed of its own, so that hiding one does not change how the next is ploughed.
    pen.random = new Random(corners[0]!.join());
    plot(pen, corners, pen.random.below(30));
  }
  pen.random = new Random(land.seed);
  for (const { wharf } of land.sites.values()) if (wharf) pier(pen, wharf.from, wharf.angle, wharf.length);
  if (!network) return;
  (land.roads!.highways.length > 0 ? drawRoads : drawFootpaths)(pen, network.lines);
  for (const { at, angle, span } of network.bridges) bridge(pen, at, angle, span);
}
