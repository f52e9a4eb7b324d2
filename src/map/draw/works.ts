// What people have made on the ground: fields, roads, bridges and piers.
import { beside, stretches } from '../curves.ts';
import type { Pen } from '../ink/pen.ts';
import { plot } from '../motifs/farmland.ts';
import { bridge, pier } from '../motifs/waters.ts';
import type { Plan } from '../plan/plan.ts';
import { ROAD_HALF_WIDTH } from '../plan/roads.ts';

export function drawWorks(pen: Pen, { plots, roads, sites }: Plan): void {
  for (const corners of plots) plot(pen, corners, pen.random.below(30));
  const { lines } = roads;
  for (const road of lines) {
    for (const side of [-1, 1]) {
      const verge = beside(road, () => side * ROAD_HALF_WIDTH);
      for (const dash of stretches(verge, (_, at) => at % 4 < 3)) pen.line(dash, 0.27);
    }
  }
  // Clearing the middle of every road opens the junctions.
  for (const road of lines) pen.scratch(road, 2 * ROAD_HALF_WIDTH - 0.3);
  for (const { at, angle, span } of roads.bridges) bridge(pen, at, angle, span);
  for (const { wharf } of sites.values()) if (wharf) pier(pen, wharf.from, wharf.angle, wharf.length);
}
