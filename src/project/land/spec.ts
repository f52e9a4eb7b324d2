// The map that a table asked for, as the `land` that templates read.
import * as z from 'zod/mini';
import { gameIcon } from '../../art/game-icons.ts';
import type { Report } from '../../core/diagnostics/report.ts';
import { closest, suggest } from '../../core/diagnostics/suggest.ts';
import { MM } from '../../core/geometry.ts';
import type { Assets } from '../../core/host.ts';
import { parseLength } from '../../core/sizes.ts';
import type { DataPath, Located } from '../../data/located.ts';
import { Phrase } from '../../data/phrase.ts';
import { checked, fields, text } from '../../data/schema.ts';
import { pickFeatures } from '../../map/pick.ts';
import type { Catalogue } from './catalogue.ts';

const DEFAULT_CELL = '25mm';
const MOST_ENTRIES = 100;

const cellLength = (written: string): number | undefined => parseLength(written) ?? parseLength(`${written}mm`);
const ENTRY = { kind: text, name: z.optional(text), icon: z.optional(text) };
const featureEntry = z.union([text, fields(ENTRY)]);
const placeEntry = z.union([text, fields({ ...ENTRY, at: z.optional(text) })]);

export const specSchema = fields({
  title: z.optional(text),
  mirror: z.optional(text),
  seed: z.optional(text),
  features: z.optional(z.array(featureEntry).check(z.maxLength(MOST_ENTRIES))),
  places: z.optional(z.array(placeEntry).check(z.maxLength(MOST_ENTRIES))),
  grid: z.optional(z.enum(['hex', 'square'])),
  cell: z.optional(
    z.union([z.string(), z.number()]).check(z.refine((cell) => cellLength(String(cell)), 'a length such as 25mm')),
  ),
});

type Entry = z.infer<typeof placeEntry>;
type Words = Record<string, Record<string, { name: unknown }> | undefined>;

/** docs/templates.md lists what else it holds. */
export type Land = { readonly seed: string } & Readonly<Record<string, unknown>>;

export interface LandSources {
  readonly catalogue: Catalogue;
  readonly assets: Assets;
  /** The game's content in the kit's language, for the names of the kinds. */
  readonly words: Readonly<Record<string, unknown>>;
  /** With no features asked for, the seed picks one for each player. */
  readonly players: number;
  /** A name in the kit's language. */
  readonly nameAt?: (name: string, path: DataPath) => Phrase;
}

/** "Old Mill:mill", "mill" alone, or a map with `kind` and `name`. */
function split(entry: Entry): { kind: string; name: string | undefined; icon?: string | undefined } {
  if (typeof entry !== 'string') return { ...entry, kind: entry.kind.trim().toLowerCase(), name: entry.name };
  const colon = entry.lastIndexOf(':');
  return {
    kind: entry
      .slice(colon + 1)
      .trim()
      .toLowerCase(),
    name: entry.slice(0, Math.max(0, colon)).trim() || undefined,
  };
}

/** The index of the feature that has this name or else this kind, or what is wrong. */
function findHost(
  wanted: string,
  features: readonly { kind: string; name: string | undefined }[],
): number | { message: string; hint: string } {
  const folded = (words: string | undefined): string | undefined => words?.trim().normalize().toLowerCase();
  const having = (key: 'name' | 'kind'): number[] =>
    features.flatMap((feature, index) => (folded(feature[key]) === folded(wanted) ? [index] : []));
  const matches = having('name').length > 0 ? having('name') : having('kind');
  if (matches.length === 1) return matches[0]!;
  if (matches.length > 1) {
    const names = new Set(matches.flatMap((index) => features[index]!.name ?? []));
    const hint =
      names.size === matches.length
        ? `name the one you mean: ${[...names].join(', ')}`
        : 'give each a name of its own, as NAME:KIND, and use that name';
    return { message: `"${wanted}" could be any of ${matches.length} features of this map`, hint };
  }
  const known = [...new Set(features.flatMap(({ kind, name }) => (name ? [name, kind] : [kind])))];
  const hint = suggest(wanted, known, `add it to the features, or use one of: ${known.join(', ')}`);
  return { message: `this map has no feature "${wanted}" for a place to be at`, hint };
}

/** Takes "@FEATURE" off the end of a place. An @ in a name is left alone. */
function detach(entry: Entry, isSited: (kind: string, feature: string) => boolean): [Entry, string | undefined] {
  if (typeof entry !== 'string') return [entry, entry.at];
  const colon = entry.lastIndexOf(':');
  const sign = entry.indexOf('@', colon + 1);
  if (sign < 0) return [entry, undefined];
  const [place, feature] = [entry.slice(0, sign), entry.slice(sign + 1).trim()];
  // With no colon it may all be a name, such as "Camp@Dawn".
  return colon >= 0 || isSited(place.trim().toLowerCase(), feature) ? [place, feature] : [entry, undefined];
}

export function readLand(
  file: Located,
  { catalogue, assets, words, players, nameAt }: LandSources,
  report: Report,
): Land | undefined {
  const spec = checked({ ...file, value: file.value ?? {} }, specSchema, report)?.value;
  if (!spec) return undefined;
  const { seed = '1', grid = null, cell = DEFAULT_CELL } = spec;
  const phrase = (written: string | undefined, path: DataPath): Phrase | null =>
    written ? new Phrase(written, file, path) : null;
  const named = (written: string | undefined, path: DataPath, entry?: unknown): Phrase | null =>
    written && nameAt ? nameAt(written, typeof entry === 'object' ? [...path, 'name'] : path) : phrase(written, path);
  const kindName = (list: string, kind: string): unknown => (words as Words)[list]?.[kind]?.name ?? null;
  const idOf = (kinds: object, kind: string): string | undefined =>
    Object.keys(kinds).find((id) => id.toLowerCase() === kind);
  if (spec.cell !== undefined && !grid)
    report.error({
      message: 'a cell size needs a grid',
      hint: 'ask for a hex or a square grid too',
      at: file.keyAt(['cell']),
    });

  const asked = spec.features?.length ? spec.features : pickFeatures(Object.keys(catalogue.features), players, seed);
  const features = asked.flatMap((entry, index) => {
    const { kind, name } = split(entry);
    const id = idOf(catalogue.features, kind);
    if (id !== undefined)
      return [
        {
          ...catalogue.features[id],
          id: String(index + 1),
          name: named(name, ['features', index], entry),
          kind: kindName('features', id),
        },
      ];
    const known = Object.keys(catalogue.features);
    const otherwise = idOf(catalogue.features, name?.toLowerCase() ?? '')
      ? 'the name comes first: NAME:KIND'
      : idOf(catalogue.places, kind)
        ? `it is a place: write --place "NAME:${kind}", or list it under "places"`
        : `use one of: ${known.join(', ')}`;
    report.error({
      message: `there is no feature "${kind}"`,
      hint: suggest(kind, known, otherwise),
      at: file.at(['features', index]),
    });
    return [];
  });

  const hosts = asked.map(split);
  const hostWords = [...Object.keys(catalogue.features), ...hosts.flatMap(({ name }) => name?.toLowerCase() ?? [])];
  const isSited = (kind: string, feature: string): boolean =>
    idOf(catalogue.places, kind) !== undefined &&
    (hostWords.includes(feature.toLowerCase()) || closest(feature.toLowerCase(), hostWords) !== undefined);

  const places = (spec.places ?? []).flatMap((written, index) => {
    const [entry, wanted] = detach(written, isSited);
    const { kind, name, icon } = split(entry);
    const at = ['places', index];
    const host = wanted === undefined ? undefined : findHost(wanted, hosts);
    if (typeof host === 'object')
      report.error({ ...host, at: file.at(typeof written === 'string' ? at : [...at, 'at']) });
    const known = Object.keys(catalogue.places);
    // A name alone is a place of the game's first kind.
    const nameOnly = typeof entry === 'string' && !entry.includes(':') && idOf(catalogue.places, kind) === undefined;
    const id = nameOnly ? known[0] : idOf(catalogue.places, kind);
    if (id === undefined && !gameIcon(kind, assets)) {
      const near = closest(kind, known);
      const hint = near
        ? `did you mean "${near}"?`
        : `write NAME:KIND, with an icon of game-icons.net${known.length > 0 ? ` or one of: ${known.join(', ')}` : ''}`;
      report.error({ message: `there is no kind of place "${kind}"`, hint, at: file.at(at) });
      return [];
    }
    const { icon: emblem = kind, ground = null, portal = false } = id === undefined ? {} : catalogue.places[id]!;
    return [
      {
        icon: phrase(icon ?? emblem, at),
        ground,
        at: typeof host === 'number' ? String(host + 1) : null,
        portal,
        name: named(nameOnly ? entry : name, at, entry),
        kind: kindName('places', id ?? ''),
      },
    ];
  });
  const millimetres = Math.round((10 * cellLength(String(cell))!) / MM) / 10;
  return {
    title: named(spec.title, ['title']),
    mirror: named(spec.mirror, ['mirror']),
    seed,
    grid,
    cell: millimetres,
    features,
    places,
  };
}
