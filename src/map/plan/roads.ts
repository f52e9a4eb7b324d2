// The roads that are part of the land: across it, and to its landmarks.
import { centerOf, gapTo } from '../boxes.ts';
import { bearing, distance, type Line } from '../curves.ts';
import { flood } from '../land/flood.ts';
import type { River } from '../land/rivers.ts';
import { Network } from './network.ts';
import type { Site } from './sites.ts';
import { best, found, NoRoom, type Survey } from './survey.ts';

export interface Roads {
  readonly network: Network;
  /** The stretches of each road that was asked for. With none, the network is only a footpath. */
  readonly highways: Line[][];
}

/** Lays `count` roads that come in from the edge of the land and, between them, reach every stop. */
export function layRoads(survey: Survey, count: number, stops: readonly Site[], rivers: readonly River[]): Roads {
  const { raster } = survey;
  const obstacles = [...survey.taken];
  const network = new Network(survey, rivers);
  const { going } = network;
  const passable = going.map((cost) => (cost === Infinity ? -1 : 1));
  const open = raster.pieces(passable, 1)[0] ?? [];
  const isOpen = new Set(open);
  const middle = centerOf(raster.heart);
  const gates = stops.map((stop) => network.gateOf(stop, (cell) => isOpen.has(cell)) ?? -1);
  const central = gates.filter((gate) => gate >= 0);
  const hub = found(
    best(central.length > 0 ? central : open, (cell) => -distance(raster.points[cell]!, middle) - going[cell]!),
    'a road',
  );
  const first = stops[gates.indexOf(hub)];

  const edge = open.filter((cell) => raster.overshoot(raster.points[cell]!) > raster.step / 2);
  const { levels } = flood(raster, [hub], going, {});
  const exits: number[] = [];
  const pickExit = (): number => {
    const center = raster.points[hub]!;
    const exit = best(edge, (cell) => {
      const point = raster.points[cell]!;
      const turns = exits.map((other) => 1 - Math.cos(bearing(center, point) - bearing(center, raster.points[other]!)));
      const reach = distance(center, point);
      const cornered = Math.min(Math.abs(point[0] / middle[0] - 1), Math.abs(point[1] / middle[1] - 1));
      return 4 * Math.min(1.5, ...turns) - levels[cell]! / reach + (3 * reach) / survey.span - 6 * cornered ** 3;
    });
    exits.push(found(exit, 'a road'));
    return exit!;
  };
  const leave = (): Line => found(network.extend(pickExit()), 'a road');

  // The first road crosses the land; each other one branches off to an edge of its own.
  // With no stop at its middle it is laid in one go, since two halves could leave a dead end there.
  network.begin(first ? hub : pickExit(), first);
  const halves = first ? [leave(), leave()] : [leave()];
  const highways = Array.from({ length: count }, (_, at) => (at === 0 ? halves : [leave()]));
  if (highways.some((parts) => parts.flat().filter((point) => raster.inset(point) > 0).length < 20))
    throw new NoRoom('a road');

  const waiting = new Set(stops.filter((stop) => stop !== first));
  while (waiting.size > 0) {
    const next = best(waiting, ({ at }) => -network.gapTo(at))!;
    waiting.delete(next);
    if (!network.reach(next) && count > 0) throw new NoRoom('a road');
  }
  if (network.bridges.some(({ at, span }) => obstacles.some((box) => gapTo(box, at) < span / 2 + 0.8)))
    throw new NoRoom('a bridge');
  return { network, highways };
}
