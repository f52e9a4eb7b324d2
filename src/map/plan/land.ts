// The land, which follows from a seed and a list of features and from nothing else.
import type { Size } from '../../core/geometry.ts';
import { scaled } from '../boxes.ts';
import { clamp, type Line } from '../curves.ts';
import { Raster } from '../land/raster.ts';
import { latestOnly } from '../latest.ts';
import { MapError, type MapFeature } from '../request.ts';
import { keepFurniture, type FurnitureHomes } from './furniture.ts';
import { dressCountry, plantFeatures } from './growth.ts';
import { keepHomes, type Home } from './homes.ts';
import { connect, standLandmarks, type Landmarks } from './landmarks.ts';
import type { Piece } from './pieces.ts';
import type { Roads } from './roads.ts';
import { Scatter } from './scatter.ts';
import { NoRoom, Survey } from './survey.ts';
import { admitSea, formTerrain, type Terrain, type Wish } from './terrain.ts';

/** In map units, for a land of few features. */
const SIDE = 300;
/** Between the shapes of a landscape sheet and of a kit's upright page, so that it fills most of either. */
const HEART: Size = { width: 240, height: 192 };
/** A line to write on with its caption, as large as it is on a kit's page of A4, and on a whole sheet. */
const [ROOMY_BLANK, TIGHT_BLANK] = [
  { width: 42, height: 17.5 },
  { width: 33, height: 13.5 },
];
/** A land of more features than this is larger, and so is drawn smaller. */
const FEW = 9;
/** The more features, the longer a try takes. This many are placed in all before giving up. */
const PATIENCE = 300;

export interface Land extends Terrain, Landmarks {
  readonly seed: string;
  readonly survey: Survey;
  readonly wishes: readonly Wish[];
  /** How many times larger it is than a land of few features. */
  readonly zoom: number;
  readonly roads: Roads | undefined;
  readonly furniture: FurnitureHomes;
  /** Where each feature's name goes. */
  readonly homes: readonly Home[];
  readonly pieces: readonly Piece[];
  readonly plots: readonly Line[];
  /** The share of the mainland's heart that is clear to draw on. */
  readonly clearLand: number;
}

/** `strain` runs from 0 to 1: the higher, the larger the land is and the less its features spread. */
function tryLand(seed: string, wishes: readonly Wish[], strain: number): Land {
  const zoom = Math.max(1, (wishes.length / FEW) ** 0.4) * (1 + 0.2 * strain);
  const blank = scaled(wishes.length <= FEW ? ROOMY_BLANK : TIGHT_BLANK, Math.min(zoom, 1.5));
  const allowance = { fullness: 1 - 0.5 * strain, blank };
  const survey = new Survey(new Raster(SIDE * zoom, scaled(HEART, zoom), Math.min(3.2, 2.3 * zoom)), seed);
  admitSea(survey, wishes);
  const furniture = keepFurniture(survey, zoom);
  const terrain = formTerrain(survey, wishes, allowance);
  const landmarks = standLandmarks(survey, terrain, wishes, allowance);
  const shaped = { ...terrain, ...landmarks, roads: connect(survey, terrain, wishes, landmarks) };
  const scatter = new Scatter(survey);
  plantFeatures(survey, scatter, terrain, landmarks);
  const homes = keepHomes(survey, wishes, shaped, blank);
  // Among many features some name is always hemmed in, and must find its own room.
  if (wishes.length <= FEW && strain < 0.5 && homes.some(({ forBlank }) => !forBlank)) throw new NoRoom('a name');
  const clearLand = dressCountry(survey, scatter, terrain, landmarks);
  const { pieces, plots } = scatter;
  return { ...shaped, seed, survey, wishes, zoom, furniture, homes, pieces, plots, clearLand };
}

/** Tries one land after another, each a little roomier, until every feature fits. */
function formLand(seed: string, wishes: readonly Wish[]): Land | MapError {
  const tries = clamp(Math.floor(PATIENCE / wishes.length), 2, 30);
  for (let attempt = 0; attempt < tries; attempt++) {
    try {
      return tryLand(`${seed}/${attempt}`, wishes, clamp((attempt - 1) / (tries / 3), 0, 1));
    } catch (error) {
      if (!(error instanceof NoRoom)) throw error;
    }
  }
  const message = `the land has no room for these ${wishes.length} features`;
  return new MapError('too-crowded', message, 'ask for fewer, or try another seed');
}

const remembered = latestOnly<Land | MapError>();

export function landOf(seed: string, features: readonly MapFeature[]): Land {
  const wishes = features.map(({ symbol, ground }, id) => ({ id, symbol, ground }));
  const land = remembered([seed, wishes], () => formLand(seed, wishes));
  if (land instanceof MapError) throw land;
  return land;
}
