// The kinds of ground and the symbols that a game builds its features from. Keep this free of heavy imports.

const INLAND = ['highland', 'upland', 'plain', 'lowland'] as const;

/** Where a single building, rock or emblem can stand. */
export const SITE_GROUNDS = [...INLAND, 'slope', 'shore', 'offshore'] as const;
export type SiteGround = (typeof SITE_GROUNDS)[number];

export const GROUNDS = [...SITE_GROUNDS, 'open-water', 'basin', 'valley', 'route'] as const;
export type Ground = (typeof GROUNDS)[number];

/** A feature on one of these brings a sea. */
export const SEA_GROUNDS: readonly Ground[] = ['open-water', 'shore', 'offshore'];

/** Symbols that are repeated over a stretch of land. */
export const COVERS = ['peaks', 'mounds', 'trees', 'furrows', 'flowers', 'reeds'] as const;
export type Cover = (typeof COVERS)[number];

/** Symbols that stand once, on one spot. */
export const LANDMARKS = ['columns', 'broken-walls', 'mesa', 'chasm', 'cavern', 'spring', 'port'] as const;
export type Landmark = (typeof LANDMARKS)[number];

export const SYMBOLS = [...COVERS, ...LANDMARKS, 'waves', 'isle', 'pool', 'stream', 'track'] as const;
export type MapSymbol = (typeof SYMBOLS)[number];

export function isCover(symbol: MapSymbol): symbol is Cover {
  return COVERS.some((cover) => cover === symbol);
}

export function isLandmark(symbol: MapSymbol): symbol is Landmark {
  return LANDMARKS.some((landmark) => landmark === symbol);
}

const ONLY_GROUND: Partial<Record<MapSymbol, Ground>> = {
  waves: 'open-water',
  isle: 'offshore',
  pool: 'basin',
  stream: 'valley',
  track: 'route',
  port: 'shore',
};

/** The grounds that a symbol can be drawn on. */
export function groundsFor(symbol: MapSymbol): readonly Ground[] {
  const only = ONLY_GROUND[symbol];
  return only ? [only] : isCover(symbol) ? INLAND : SITE_GROUNDS;
}
