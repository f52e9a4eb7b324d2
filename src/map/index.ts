// Importing this loads svg.js and the terrain libraries. kinds.ts, pick.ts and request.ts are light.
import { checkRequest } from './check.ts';
import { drawSheet } from './draw/sheet.ts';
import { planMap } from './plan/plan.ts';
import type { DrawnMap, MapRequest } from './request.ts';

export { pickFeatures } from './pick.ts';
export * from './request.ts';

/** Draws a land that holds all that is asked for, or throws a `MapError`. The same request gives the same map. */
export function drawMap(request: MapRequest): DrawnMap {
  checkRequest(request);
  return drawSheet(request, planMap(request));
}
