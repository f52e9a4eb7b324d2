// Columns such as "title_pl", which hold another column in another language.
import type { DataPath } from '../../data/located.ts';
import type { Table } from '../../data/tables/table.ts';
import { nameKey } from '../../data/tables/usual-headers.ts';
import { canonicalTag } from '../../i18n/language.ts';

export interface LanguageColumn {
  /** The header of the column that it translates. */
  readonly of: string;
  readonly tag: string;
}

const TAGGED = /^(.+?)(?:[_ .-]\(?|\()([a-z]{2}(?:[-_](?:[a-z]{4}|[a-z]{2}))?)\)?$/i;
/** In a header these are more likely words or units. They are languages only when asked for. */
const WORDS = new Set(['id', 'no', 'to', 'or', 'is', 'as', 'am', 'km', 'lb', 'mg', 'ml', 'ms']);

function taggedColumns(table: Table, asked: readonly string[], taken: ReadonlySet<string>): [string, LanguageColumn][] {
  return table.headers.flatMap((header): [string, LanguageColumn][] => {
    const [, of, written] = TAGGED.exec(header) ?? [];
    const tag = written && !taken.has(nameKey(header)) && canonicalTag(written);
    if (!tag) return [];
    const known = asked.includes(tag) || (!WORDS.has(tag) && Intl.PluralRules.supportedLocalesOf(tag).length > 0);
    const cells = table.value.map((row) => row[header] ?? '').filter((cell) => cell !== '');
    const words = cells.length === 0 || cells.some((cell) => typeof cell !== 'number');
    return known && words ? [[header, { of: of!, tag }]] : [];
  });
}

/**
 * `asked` are the job's languages, and `taken` the columns that --column gives a meaning. Where a column stands only in
 * languages, as "title_en" and "title_pl" do, the first is also the column itself.
 */
export function withLanguageColumns(
  table: Table,
  asked: readonly string[],
  taken: readonly string[],
): { table: Table; translations: Map<string, LanguageColumn> } {
  const translations = new Map<string, LanguageColumn>();
  const added = new Map<string, string>();
  const tagged = taggedColumns(table, asked, new Set(taken.map(nameKey)));
  for (const [key, group] of Map.groupBy(tagged, ([, { of }]) => nameKey(of))) {
    const [first, { of: stem }] = group[0]!;
    const plain = table.headers.find((header) => nameKey(header) === key);
    if (plain === undefined && group.length === 1) continue;
    if (plain === undefined) added.set(stem, first);
    for (const [header, { tag }] of group) translations.set(header, { of: plain ?? stem, tag });
  }
  if (added.size === 0) return { table, translations };
  const written = (path: DataPath): DataPath =>
    path.map((step, depth) => (depth === 1 && added.get(String(step))) || step);
  const stems = new Map(added.entries().map(([stem, header]) => [header, stem]));
  return {
    translations,
    table: {
      ...table,
      headers: table.headers.flatMap((header) => (stems.has(header) ? [stems.get(header)!, header] : header)),
      value: table.value.map((row) => ({
        ...row,
        ...Object.fromEntries(added.entries().map(([stem, header]) => [stem, row[header] ?? null])),
      })),
      at: (path) => table.at(written(path)),
      keyAt: (path) => table.keyAt(written(path)),
      runsAt: (path) => table.runsAt?.(written(path)),
    },
  };
}
