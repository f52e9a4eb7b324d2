// A bare deck's words as strings to translate.
import type { Report } from '../../core/diagnostics/report.ts';
import type { Folder } from '../../data/folder.ts';
import { isMap } from '../../data/located.ts';
import { Phrase } from '../../data/phrase.ts';
import type { Table } from '../../data/tables/table.ts';
import { nameKey } from '../../data/tables/usual-headers.ts';
import { fallbacksOf, fileShelf } from '../../i18n/translation/find.ts';
import type { Layer, Translatable } from '../../i18n/translation/locale.ts';
import type { Match, SourceString } from '../../i18n/translation/match.ts';
import type { ContentFile } from '../game/content-files.ts';
import { UNTRANSLATED_IN_GLOSSARY } from '../game/glossary.ts';
import { namesOfItems, UNTRANSLATED } from '../game/words.ts';
import { commonStrings, sourceString, translatable, type Strings } from '../wording.ts';
import type { Columns } from './columns.ts';
import type { LanguageColumn } from './language-columns.ts';
import type { Cell, DeckRow } from './rows.ts';

export interface Deck {
  readonly folder: Folder;
  /** Its file's name as other files' names start with it. */
  readonly stem: string;
  readonly table: Table;
  readonly columns: Columns;
  readonly translations: ReadonlyMap<string, LanguageColumn>;
  readonly rows: readonly DeckRow[];
  readonly glossary: readonly ContentFile[];
}

/** All of a deck that is printed. */
export interface DeckWords {
  readonly title: Phrase | null;
  /** By header. */
  readonly labels: ReadonlyMap<string, Phrase>;
  readonly rows: readonly DeckRow[];
}

type Change = (phrase: Phrase, names: readonly string[]) => Phrase;

export const CARDS = 'cards';

function changeCell(cell: Cell, names: readonly string[], change: Change): Cell {
  if (cell instanceof Phrase) return change(cell.keyed(names.join('.')), names);
  if (Array.isArray(cell)) return cell.map((item, index) => changeCell(item, [...names, String(index + 1)], change));
  if (!isMap(cell)) return cell;
  return Object.fromEntries(
    Object.entries(cell).map(([key, item]) => [key, changeCell(item, [...names, key], change)]),
  );
}

/** Without `change`, the words as they are written, with no keys. */
export function deckWords({ table, columns, translations, rows }: Deck, change?: Change): DeckWords {
  const { headers, ofRole } = columns;
  const changed = (phrase: Phrase, ...names: string[]): Phrase =>
    change?.(phrase.keyed(names.join('.')), names) ?? phrase;
  const steering = new Set(
    (['count', 'players', 'icon', 'back-icon', 'color'] as const).flatMap((role) => ofRole.get(role)!),
  );
  const withRole = new Set([...ofRole.values()].flat());
  // The title comes first, since a row that has moved is known by it.
  const worded = [...new Set([...ofRole.get('title')!, ...headers])].filter(
    (header) => !steering.has(header) && !translations.has(header) && !UNTRANSLATED.includes(nameKey(header)),
  );
  const labelOf = (header: string): [string, Phrase] => {
    const label = new Phrase(header, { at: () => table.keyAt([0, header]) }, []);
    return [header, withRole.has(header) || translations.has(header) ? label : changed(label, 'columns', header)];
  };
  const title = table.title ? changed(new Phrase(table.title, { at: () => table.at([]) }, []), 'deck', 'title') : null;
  const labels = new Map(headers.map(labelOf));
  if (!change) return { title, labels, rows };
  const names = namesOfItems(table.value);
  const changeRow = (row: DeckRow): DeckRow => {
    const cells = Object.assign(Object.create(null) as Record<string, Cell>, row.cells);
    for (const header of worded) cells[header] = changeCell(cells[header]!, [CARDS, names[row.index]!, header], change);
    return { ...row, cells };
  };
  return { title, labels, rows: rows.map(changeRow) };
}

/** The columns in one language, as if they were a translator's file. */
function layerOf({ table, translations }: Deck, language: string): Layer[] {
  const columns = [...translations].filter(([, { tag }]) => tag === language);
  if (columns.length === 0) return [];
  const byKey = new Map<string, Match>();
  for (const [index, name] of namesOfItems(table.value).entries())
    for (const [header, { of }] of columns) {
      const [key, cell] = [[CARDS, name, of].join('.'), table.value[index]![header]];
      const text = typeof cell === 'object' ? '' : String(cell ?? '').trim();
      const at = table.at([index, header]);
      const translated = { key, text, at, source: undefined, was: undefined, unused: false, comments: [] };
      byKey.set(key, { translated, was: undefined });
    }
  const strings = [...byKey.values()].map(({ translated }) => translated);
  const groups = new Map([['', { at: table.at([]), comments: [] }]]);
  const file = { source: table.source, language, strings, groups, closing: [] };
  return [{ file, common: false, matches: { byKey, left: [] } }];
}

/** What is printed with the cards: kitpress's own words, and the glossary's. */
export function stringsAround({ folder, glossary }: Deck, report: Report): Strings {
  const { files, untranslated } = commonStrings(folder.host, report);
  return { files: [...files, ...glossary], untranslated: untranslated.union(new Set(UNTRANSLATED_IN_GLOSSARY)) };
}

export function translatableDeck(deck: Deck, report: Report): Translatable {
  const { folder, stem } = deck;
  const common = translatable(folder.host, stringsAround(deck, report));
  let sources: SourceString[] | undefined;
  function collect(): SourceString[] {
    const found: SourceString[] = [];
    deckWords(deck, (phrase, names) => (found.push(sourceString(phrase, names)), phrase));
    return [...found, ...common.sources()];
  }
  return {
    ...common,
    shelf: fileShelf(folder, stem, false),
    sources: () => (sources ??= collect()),
    within: (tag) => fallbacksOf(tag).flatMap((each) => layerOf(deck, each)),
  };
}
