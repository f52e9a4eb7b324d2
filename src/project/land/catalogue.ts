// What a game lets a map hold: its features.yaml and places.yaml.
import * as z from 'zod/mini';
import type { Report } from '../../core/diagnostics/report.ts';
import { checked, fields, text } from '../../data/schema.ts';
import { GROUNDS, groundsFor, SITE_GROUNDS, SYMBOLS } from '../../map/kinds.ts';
import type { ContentFile } from '../game/content-files.ts';

const when = z.optional(z.unknown());

const featuresSchema = z.record(
  z.string(),
  fields({ name: text, symbol: z.enum(SYMBOLS), ground: z.enum(GROUNDS), when }),
);
const placesSchema = z.record(
  z.string(),
  fields({ name: text, icon: text, ground: z.optional(z.enum(SITE_GROUNDS)), portal: z.optional(z.boolean()), when }),
);

export interface Catalogue {
  readonly features: z.infer<typeof featuresSchema>;
  readonly places: z.infer<typeof placesSchema>;
}

export function readCatalogue(files: readonly ContentFile[], report: Report): Catalogue {
  const [featuresFile, placesFile] = ['features', 'places'].map(
    (name) => files.find(({ names }) => names.join() === name)?.file,
  );
  const features = featuresFile && checked(featuresFile, featuresSchema, report);
  for (const [id, { symbol, ground }] of Object.entries(features?.value ?? {})) {
    if (groundsFor(symbol).includes(ground)) continue;
    const hint = `use one of: ${groundsFor(symbol).join(', ')}`;
    report.error({ message: `"${symbol}" cannot be drawn on "${ground}"`, hint, at: features!.at([id, 'ground']) });
  }
  const places = placesFile && checked(placesFile, placesSchema, report);
  report.throwIfFailed();
  return { features: features?.value ?? {}, places: places?.value ?? {} };
}
