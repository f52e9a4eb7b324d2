// The room that the land keeps for each name. It is kept whatever the name turns out to be, and places stay out of
// it, so a name that fits its home never has to move.
import type { Rect, Size } from '../../core/geometry.ts';
import { centerOf, scaled } from '../boxes.ts';
import { clamp, corners, distance, resampled, type Line, type Point } from '../curves.ts';
import { courseOf, findCourse, guidesAlong, guidesBeside, type Guide } from './courses.ts';
import type { Landmarks } from './landmarks.ts';
import type { Spot } from './lettering.ts';
import type { Roads } from './roads.ts';
import type { Site } from './sites.ts';
import { atSea, besideSymbol, byBody, byLine, byZone, pointsOf, sampled, type Finder } from './spots.ts';
import { best, type Survey } from './survey.ts';
import { on, type Terrain, type Wish } from './terrain.ts';

/** Where a name could go. */
interface Whereabouts {
  /** Points on what it names. */
  readonly points: Line;
  readonly find: Finder;
  /** For what is lettered along its course. */
  readonly guides: readonly Guide[];
}

/** A level slot. What is smaller than the slot lies in it as near as it can to `toward`. */
export interface Slot {
  readonly box: Rect;
  readonly toward: Point;
}

export interface Home extends Whereabouts {
  readonly forBlank: Slot | undefined;
  readonly forName: Slot | undefined;
  readonly forCourse: Spot | undefined;
}

export function boxesOf({ forBlank, forName, forCourse }: Home): Rect[] {
  return [...new Set([forBlank, forName])].flatMap((slot) => slot?.box ?? []).concat(forCourse?.boxes ?? []);
}

/** A box in a slot, as near as it can be to what it names. One that is too large grows away from that. */
export function boxIn({ box, toward }: Slot, { width, height }: Size): Rect {
  const start = (from: number, room: number, length: number, wanted: number): number => {
    if (wanted < from) return from;
    if (wanted > from + room) return from + room - length;
    return length > room ? from + (room - length) / 2 : clamp(wanted - length / 2, from, from + room - length);
  };
  return {
    x: start(box.x, box.width, width, toward[0]),
    y: start(box.y, box.height, height, toward[1]),
    width,
    height,
  };
}

export function slotAt({ at, box, slot }: Site): Slot {
  return { box: slot, toward: [centerOf(box)[0], at[1] - 3] };
}

export function homeAt(site: Site): Home {
  const [{ box }, kept] = [site, slotAt(site)];
  return {
    points: resampled(corners(box), 3),
    find: besideSymbol(box),
    guides: [],
    forBlank: kept,
    forName: kept,
    forCourse: undefined,
  };
}

function whereaboutsOf(survey: Survey, wish: Wish, terrain: Terrain, ways: readonly Line[] | undefined): Whereabouts {
  const { raster, sea } = survey;
  if (ways) {
    const points = ways.flat().filter((point) => survey.shoreAt(point) > 2 && raster.inset(point) > 2);
    return { points, find: byLine(points), guides: ways.flatMap(guidesBeside) };
  }
  const zone = terrain.zones.get(wish);
  if (zone) {
    const guides = wish.symbol === 'peaks' || wish.symbol === 'mounds' ? guidesAlong(zone.blob, wish.id) : [];
    return { points: pointsOf(survey, zone.cells), find: byZone(survey, wish.id, zone), guides };
  }
  const body = terrain.islands.get(wish) ?? terrain.lakes.get(wish);
  if (body) return { points: pointsOf(survey, body.cells), find: byBody(survey, body), guides: [] };
  const points = pointsOf(
    survey,
    raster.cellsWhere((point, cell) => sea[cell]! > 0 && raster.inset(point) > 0),
  );
  return { points, find: atSea(points), guides: [] };
}

function keepHome(survey: Survey, whereabouts: Whereabouts, blank: Size): Home {
  const { points, find, guides } = whereabouts;
  const isOpenSea = survey.raster.sample(survey.sea, points[0] ?? [0, 0]) > 0;
  const slotOf = (size: Size): Slot | undefined => {
    const box = find(survey, size);
    if (!box) return undefined;
    const center = centerOf(box);
    const nearest = best(sampled(points), (point) => -distance(point, center))!;
    // Well inside what it names, a name lies in the middle of its slot. Beside it, it leans toward it.
    return { box, toward: distance(nearest, center) < size.height / 2 + 2 || isOpenSea ? center : nearest };
  };
  const height = blank.height * 0.38;
  const forCourse = [1.3, 0.9, 0.65]
    .values()
    .map((stretch) => ({ width: blank.width * stretch, height: height * 0.85 }))
    .map((size) => findCourse(survey, guides, size, (line) => courseOf(line, size.width, false, false)))
    .find(Boolean);
  const forName = forCourse ? undefined : slotOf({ width: blank.width * 0.9, height });
  const home = { ...whereabouts, forBlank: slotOf(blank) ?? slotOf(scaled(blank, 0.8)), forName, forCourse };
  survey.taken.push(...boxesOf(home));
  return home;
}

/** A home for each feature's name, in the order of the features. `blank` is the room for a line to write on. */
export function keepHomes(
  survey: Survey,
  wishes: readonly Wish[],
  land: Terrain & Landmarks & { readonly roads: Roads | undefined },
  blank: Size,
): Home[] {
  const routes = on(wishes, 'route');
  const homes: Home[] = [];
  // A sea has room to spare, so it chooses last.
  for (const wish of wishes.toSorted((a, b) => Number(a.symbol === 'waves') - Number(b.symbol === 'waves'))) {
    const [site, river] = [land.sites.get(wish), land.rivers.get(wish)];
    const ways = river ? [river.course.slice(river.course.length / 8)] : land.roads?.highways[routes.indexOf(wish)];
    homes[wish.id] = site ? homeAt(site) : keepHome(survey, whereaboutsOf(survey, wish, land, ways), blank);
  }
  return homes;
}
