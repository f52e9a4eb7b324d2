// Content files as the data that templates read, for one player count and one language.
import type { Report } from '../../core/diagnostics/report.ts';
import { isMap, type Data, type DataPath } from '../../data/located.ts';
import { ORIGIN, Phrase, type Origin } from '../../data/phrase.ts';
import type { Row } from '../../data/tables/table.ts';
import { roleNamed } from '../../data/tables/usual-headers.ts';
import type { Scope } from '../../rules/expression.ts';
import { parsePlayerCounts, matchesPlayers } from '../../rules/player-counts.ts';
import { holds } from './conditions.ts';
import type { ContentFile } from './content-files.ts';

const CONDITION = 'when';

/** Keys whose values name things for the engine or for templates. A game adds its own under `untranslated`. */
export const UNTRANSLATED = [
  'id',
  'icon',
  'image',
  'color',
  'symbol',
  'ground',
  'stock',
  'template',
  'formula',
  CONDITION,
];

interface WordsOptions {
  readonly untranslated: ReadonlySet<string>;
  /** The values that `when:` conditions read. Without them, no item is left out. */
  readonly scope: Scope | undefined;
  readonly report: Report;
  /** The phrase to print for one of the source's. */
  localise(source: Phrase, names: readonly string[]): Phrase;
}

/** A bare key counts anywhere in a game's files; a path such as `cards.*.kind` only there. */
function isUntranslated(names: readonly string[], patterns: ReadonlySet<string>): boolean {
  if (names[0] === 'common') return false;
  const matches = (steps: string[]): boolean =>
    steps.length === names.length && steps.every((step, index) => step === '*' || step === names[index]);
  return (
    patterns.has(names.at(-1)!) ||
    patterns.values().some((pattern) => pattern.includes('.') && matches(pattern.split('.')))
  );
}

/** Items are known by their `id`, so that a translation survives any change; without one, or where two share it, by their place. */
export function namesOfItems(items: readonly Data[]): string[] {
  const names = items.map((item, index) => {
    const id = isMap(item) ? item['id'] : undefined;
    return (typeof id === 'string' && id) || typeof id === 'number' ? String(id) : String(index + 1);
  });
  return new Set(names).size === names.length ? names : items.map((_, index) => String(index + 1));
}

const countsIn = (cell: Data | undefined): ReturnType<typeof parsePlayerCounts> =>
  typeof cell === 'object' || cell === undefined ? undefined : parsePlayerCounts(String(cell).normalize('NFKC'));

function convertFile({ names: top, file }: ContentFile, wording: WordsOptions): unknown {
  const { untranslated, scope, report } = wording;

  /** A table's `players` column leaves rows out, as it does in a deck. Where it holds other things, it is only data. */
  const playersColumn = file.headers?.find(
    (header) =>
      roleNamed(header) === 'players' &&
      (file.value as Row[]).every((row) => row[header] === null || countsIn(row[header])),
  );

  function applies(value: Data, path: DataPath): boolean {
    const counts = scope && playersColumn !== undefined && path.length === 1 && countsIn((value as Row)[playersColumn]);
    if (counts && !matchesPlayers(counts, scope['players'] as number)) return false;
    if (!scope || !isMap(value) || value[CONDITION] === undefined) return true;
    const condition = value[CONDITION];
    const text = typeof condition === 'object' ? '' : String(condition);
    return holds(text, file.at([...path, CONDITION]), scope, report);
  }

  function convert(value: Data, path: DataPath, names: readonly string[], words: boolean): unknown {
    if (typeof value === 'string' && value !== '') {
      return words
        ? wording.localise(new Phrase(value, file, path, names.join('.')), names)
        : new Phrase(value, file, path);
    }
    if (Array.isArray(value)) {
      const itemNames = namesOfItems(value);
      return value.flatMap((item, index) =>
        applies(item, [...path, index]) ? [convert(item, [...path, index], [...names, itemNames[index]!], words)] : [],
      );
    }
    if (typeof value !== 'object' || value === null) return value;
    const entries = Object.entries(value).filter(([key, item]) => applies(item, [...path, key]));
    const origin: Origin = { file, path, keys: Object.keys(value) };
    const converted = entries.map(([key, item]) => [
      key,
      convert(item, [...path, key], [...names, key], words && !isUntranslated([...names, key], untranslated)),
    ]);
    return Object.assign(Object.fromEntries(converted) as object, { [ORIGIN]: origin });
  }
  return applies(file.value, []) ? convert(file.value, [], top, true) : undefined;
}

export function wordsOf(files: readonly ContentFile[], wording: WordsOptions): Record<string, unknown> {
  const entries = Map.groupBy(files, ({ names }) => names[0]!)
    .entries()
    .map(([name, group]): [string, unknown] => {
      const members = group
        .map((file) => [file.names[1], convertFile(file, wording)] as const)
        .filter(([, value]) => value !== undefined);
      return [name, group[0]!.names.length > 1 ? Object.fromEntries(members) : members[0]?.[1]];
    });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
