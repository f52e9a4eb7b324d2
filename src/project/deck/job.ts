// A table file and a card template as what `compose` lays out.
import { basename, dirname, parse } from 'node:path';
import { Folder } from '../../data/folder.ts';
import { ContentError, UsageError, type Report } from '../../core/diagnostics/report.ts';
import { suggest } from '../../core/diagnostics/suggest.ts';
import { MM, type Size } from '../../core/geometry.ts';
import { parseSize, PIECE_SIZES } from '../../core/sizes.ts';
import { readCommonWords } from '../game/content-files.ts';
import { loadDesign } from '../game/design.ts';
import { COMMON } from '../game/locate.ts';
import { UNTRANSLATED, wordsOf } from '../game/words.ts';
import type { JobSpec } from '../../pipeline/compose.ts';
import { fontsFor, translatable } from '../game/job.ts';
import { printSettings, type PrintOptions, type PrintSettings } from '../print-settings.ts';
import { readTable } from '../../data/tables/read.ts';
import type { Table } from '../../data/tables/table.ts';
import { openLocale } from '../../i18n/translation/locale.ts';
import type { Place } from '../../i18n/translation/find.ts';
import { ArtNames } from './art-names.ts';
import { cardViews } from './card-view.ts';
import { columnsOf, nameKey, roleNamed, type Columns } from './columns.ts';
import { bindingsOf, rowTemplate, warnOfUnusedColumns } from './row-template.ts';
import { rowsOf } from './rows.ts';

export interface DeckOptions extends PrintOptions {
  /** A YAML, JSON, CSV, TSV or XLSX file with a row for each card. */
  file: string;
  /** A template that draws one row as a `<card>`. Default: kitpress's own card. */
  template?: string | undefined;
  /** `poker`, `tarot`, `63x88mm`. Default: the template's, or else poker. */
  size?: string | undefined;
  /** A workbook's sheet, or the key of a list in a YAML or JSON map. */
  sheet?: string | undefined;
  /** What columns mean: `{ Snark: 'quote' }`. */
  column?: Readonly<Record<string, string>> | undefined;
  /** Leaves out the cards whose `players` does not hold this count. */
  players?: number | undefined;
  /** The language of the cards, or a translation file for kitpress's own words. */
  lang?: string | undefined;
}

export interface DeckEdition {
  readonly spec: JobSpec;
  readonly settings: PrintSettings;
  /** The output's name, without an ending. */
  readonly name: string;
  /** With their copies. */
  readonly cards: number;
  /** Where its files lie. */
  readonly folders: readonly Folder[];
}

const DEFAULT_CARD: Place = { folder: COMMON.templates, name: 'deck.hbs' };
const POKER = PIECE_SIZES['poker']!;

function existing(path: string): Place {
  const [folder, name] = [new Folder(dirname(path)), basename(path)];
  if (folder.has(name)) return { folder, name };
  throw new UsageError(`there is no file ${path}`, suggest(name, folder.list(), 'check the name'));
}

function sizeNamed(written: string): Size {
  const size = parseSize(written, PIECE_SIZES);
  if (size) return size;
  const names = Object.keys(PIECE_SIZES);
  throw new UsageError(
    `"${written}" is not a card size`,
    suggest(written, names, `use ${names.join(', ')}, or a size such as 63x88mm`),
  );
}

/** How much larger than on a poker card things are drawn. Type grows more slowly than the card. */
function scaleOf({ width, height }: Size): number {
  return Math.round(20 * ((width * height) / (POKER.width * POKER.height)) ** 0.4) / 20;
}

function warnOfUnknownHeaders(table: Table, { ofRole }: Columns, report: Report): void {
  if (ofRole.get('title')!.length + ofRole.get('body')!.length + ofRole.get('quote')!.length > 0) return;
  report.warning({
    message: `no column is a title or a body: the headers are ${table.headers.slice(0, 8).join(', ')}`,
    hint: `say which is which, as in --column "${table.headers[0]}=title"; if this is a card, add a row of headers above it`,
    at: table.keyAt([0, table.headers[0]!]),
  });
}

/** Throws where a file cannot be read at all. Faults in the template are left in the report, so that those of layout join them. */
export function deckEdition(options: DeckOptions, report: Report): DeckEdition {
  const { players, column: asked = {} } = options;
  const settings = printSettings(options);
  const pieceSize = options.size === undefined ? undefined : sizeNamed(options.size);
  const data = existing(options.file);
  const own = options.template === undefined ? undefined : existing(options.template);
  const folders = own && own.folder.path !== data.folder.path ? [data.folder, own.folder] : [data.folder];

  const common = { files: readCommonWords(report), untranslated: new Set(UNTRANSLATED) };
  const locale = openLocale(translatable(common, undefined, 'en', report), options.lang, report);
  const askedKeys = Object.keys(asked).map(nameKey);
  const expects = (header: string): boolean => roleNamed(header) !== undefined || askedKeys.includes(nameKey(header));
  const table = readTable(
    data.folder,
    data.name,
    { sheet: options.sheet, expects, locale: locale.language.tag },
    report,
  );
  if (table?.value.length === 0 && report.ok)
    report.error({
      message: 'this file has no cards',
      hint: 'add a row for each card, under a header such as "title"',
      at: table.at([]),
    });
  if (!table || !report.ok) throw new ContentError(report.diagnostics);

  const names = new ArtNames(folders);
  const columns = columnsOf(table, asked, (name) => names.isPicture(name) || names.isIcon(name));
  const all = rowsOf(table, columns, players, report);
  const rows = all.filter(({ copies }) => copies > 0);
  if (rows.length === 0) {
    const message =
      players === undefined ? 'every card has a count of 0' : `no card is in play with ${players} players`;
    report.error({ message, hint: 'check the columns "count" and "players"', at: table.at([0]) });
  }
  if (players !== undefined && columns.ofRole.get('players')!.length === 0)
    report.warning({
      message: '--players leaves no card out: there is no column "players"',
      hint: 'add one, or name it with --column NAME=players',
      at: table.at([]),
    });
  report.throwIfFailed();

  const { folder, name: templateName } = own ?? DEFAULT_CARD;
  const design = loadDesign(folder, report, folders);
  const card = design.templates.load(folder, templateName);
  if (!card) throw new ContentError(report.diagnostics);
  const { mentioned } = design.templates;
  if (!own) warnOfUnknownHeaders(table, columns, report);
  // A template that could not be read mentions nothing.
  else if (report.ok) warnOfUnusedColumns(table, columns, mentioned, report);
  const viewOf = mentioned.has('card') ? cardViews(table, columns, all, names, report) : undefined;

  const size = pieceSize ?? POKER;
  const stem = parse(data.name).name;
  const values = players === undefined ? {} : { players };
  const deck = {
    title: table.title ?? null,
    width: size.width / MM,
    height: size.height / MM,
    scale: scaleOf(size),
    language: options.lang === undefined ? null : locale.language.tag,
  };
  const words = wordsOf(common.files, {
    ...common,
    scope: values,
    report,
    localise: (phrase) => locale.localise(phrase),
  });
  const spec: JobSpec = {
    ...settings,
    design,
    parts: [{ id: 'deck', stock: 'card', template: rowTemplate(card, rows, bindingsOf(mentioned, columns), viewOf) }],
    data: { ...words, ...values, deck },
    title: table.title ?? stem,
    fonts: fontsFor(design, { ...locale, folder: data.folder }, report),
    language: locale.language,
    values,
    mentioned,
    written: new Set(table.headers),
    printed: new Set(),
    selection: {},
    pieceSize,
  };
  const name = [stem, options.sheet, players && `${players}p`, settings.paper.name].filter(Boolean).join('-');
  return { spec, settings, name, cards: rows.reduce((sum, { copies }) => sum + copies, 0), folders };
}
