// What a kit offers to choose from, and what it costs in sheets.
import { isMap } from '../data/located.ts';
import type { Composed } from '../pipeline/compose.ts';
import { entriesIn } from '../pipeline/draw.ts';
import { rangeOf } from '../pipeline/pagination.ts';
import type { Fill } from '../project/fill/fill-file.ts';
import { featuresIn } from './map-places.ts';
import type { Offer, Summary } from './protocol.ts';

/** Content is text or a Phrase. */
const wordsIn = (value: unknown): string | undefined => (value as string | undefined)?.toString();

export function featuresOf({ spec: { data } }: Composed): Offer[] {
  return Object.entries(isMap(data['features']) ? data['features'] : {}).flatMap(([id, feature]) =>
    isMap(feature) && feature['symbol'] && feature['ground'] ? [{ id, title: wordsIn(feature['name']) ?? id }] : [],
  );
}

/** Options in the kit's language. */
export function translatedOffers(offers: readonly Offer[], { spec: { data } }: Composed): Offer[] {
  const { options } = (data['game'] ?? {}) as { options?: Record<string, Record<string, unknown>> };
  return offers.map(({ id, title, about }) => ({
    id,
    title: wordsIn(options?.[id]?.['title']) ?? title,
    about: wordsIn(options?.[id]?.['about']) ?? about,
  }));
}

/** `whole` has every part, and `chosen` those that will be printed. */
export function summaryOf(whole: Composed, chosen: Composed, example: Fill | undefined): Omit<Summary, 'hasFields'> {
  const { sheetSettings } = chosen.spec.settings;
  const [onPaper, onCard] = ['paper', 'card'].map((stock) =>
    rangeOf(chosen.pagination.job, sheetSettings, (entry) => entry.stock === stock),
  );
  const parts = whole.spec.parts.flatMap(({ id }) => {
    const range = rangeOf(whole.pagination.job, sheetSettings, ({ part }) => part === id);
    const about = wordsIn((whole.captions.wordsOfPart(id) as { about?: unknown }).about);
    return range ? [{ id, title: whole.captions.titleOfPart(id) || id, about, sheets: range.sheets }] : [];
  });
  return {
    parts,
    features: featuresOf(whole),
    givenFeatures: featuresIn(example),
    handouts: Boolean(whole.spec.handouts?.length),
    onPaper,
    onCard,
    sides: sheetSettings.sides,
    tiled: entriesIn(chosen).some(({ oversize }) => oversize),
  };
}
