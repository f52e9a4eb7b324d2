import { MM } from '../../core/geometry.ts';
import { clamp } from '../curves.ts';
import type { Ground } from '../kinds.ts';
import { MapError, type MapRequest } from '../request.ts';
import { placeFurniture, type Furniture } from './furniture.ts';
import { grow, type Growth } from './growth.ts';
import { Lettering } from './lettering.ts';
import { settle, type Settlement } from './settle.ts';
import { NoRoom, Survey } from './survey.ts';
import { admitSea, formTerrain, type Terrain, type Wish } from './terrain.ts';

/** The width of the ruled border, in map units. */
export const BORDER = 3;
const TRIES = 40;
/** Below this a tree is a blot. */
const SMALLEST_UNIT = 0.6 * MM;
/** No layout fits more than one feature or place in this area. */
const LEAST_ROOM = 250 * MM * MM;
const WATERS: readonly Ground[] = ['open-water', 'basin', 'valley'];

/** Where everything on a map lies, in map units from the inner corner of its border. */
export interface Plan extends Furniture, Terrain, Settlement, Growth {
  /** Points in a map unit. */
  readonly unit: number;
  readonly survey: Survey;
  readonly wishes: Wish[];
}

function wishesOf({ features, places }: MapRequest, lettering: Lettering): Wish[] {
  const ofFeatures = features.map((feature, index): Wish => {
    const subject = { list: 'features', index } as const;
    const legend = lettering.legend(feature, WATERS.includes(feature.ground) ? 'water' : 'feature', subject);
    return { id: index, subject, symbol: feature.symbol, ground: feature.ground, legend };
  });
  const ofPlaces = places.map((place, index): Wish => {
    const subject = { list: 'places', index } as const;
    const legend = lettering.legend(place, 'place', subject);
    return { id: features.length + index, subject, symbol: undefined, ground: place.ground ?? 'plain', legend };
  });
  return [...ofFeatures, ...ofPlaces];
}

/** `strain` runs from 0 to 1: the higher, the smaller things are drawn and the less they spread. */
function tryPlan(request: MapRequest, seed: string, strain: number): Plan {
  const side = Math.sqrt(request.width * request.height) / MM;
  const narrowest = Math.min(request.width, request.height) / MM;
  const count = request.features.length + request.places.length;
  // Symbols grow more slowly than the paper, so that a larger map also holds more.
  const easy = Math.min((side / 190) ** 0.47, side / Math.sqrt(count) / 52, narrowest / 110);
  const unit = Math.max(SMALLEST_UNIT, easy * MM * (1 - 0.25 * strain));
  const fullness = 1 - 0.6 * strain;
  const lettering = new Lettering(request, unit);
  const wishes = wishesOf(request, lettering);
  const frame = { width: request.width / unit - 2 * BORDER, height: request.height / unit - 2 * BORDER };

  const survey = new Survey(frame, seed);
  admitSea(survey, wishes);
  const furniture = placeFurniture(survey, request, lettering);
  const terrain = formTerrain(survey, wishes, fullness);
  const settlement = settle(survey, terrain, wishes, fullness);
  return { unit, survey, wishes, ...furniture, ...terrain, ...settlement, ...grow(survey, terrain, settlement) };
}

/** Tries one land after another, each a little tighter, until everything fits. */
export function planMap(request: MapRequest): Plan {
  const { width, height, features, places } = request;
  const count = features.length + places.length;
  const tries = count * LEAST_ROOM > width * height ? 0 : TRIES;
  for (let attempt = 0; attempt < tries; attempt++) {
    try {
      return tryPlan(request, `${request.seed}/${attempt}`, clamp((attempt - 1) / 12, 0, 1));
    } catch (error) {
      if (!(error instanceof NoRoom)) throw error;
    }
  }
  const size = `${Math.round(width / MM)} x ${Math.round(height / MM)} mm`;
  const hint = 'make the map larger, ask for fewer, or give them short names: a line to write on takes more room';
  throw new MapError('too-crowded', `a map of ${size} has no room for its ${count} features and places`, hint);
}
