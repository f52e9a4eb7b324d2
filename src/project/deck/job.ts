import { parse } from 'pathe';
import { UsageError, type Report } from '../../core/diagnostics/report.ts';
import { suggest } from '../../core/diagnostics/suggest.ts';
import { MM, type Size } from '../../core/geometry.ts';
import type { Host } from '../../core/host.ts';
import { remember } from '../../core/memo.ts';
import { parseSize, PIECE_SIZES } from '../../core/sizes.ts';
import { isEncoding } from '../../data/decode.ts';
import { type FilePlace, fileAt } from '../../data/folder.ts';
import { readTable } from '../../data/tables/read.ts';
import type { Table } from '../../data/tables/table.ts';
import type { DeckOptions } from '../../options/commands.ts';
import { loadDesign } from '../game/design.ts';
import { glossaryBeside } from '../game/glossary.ts';
import { isTableName } from '../game/locate.ts';
import type { Part } from '../game/project.ts';
import { type Job, baseSpec } from '../job.ts';
import type { PrintSettings } from '../print-settings.ts';
import { openWording } from '../wording.ts';
import { deckBox, titleFrom } from './box.ts';
import { cardViews } from './card-view.ts';
import { columnsOf } from './columns.ts';
import { DeckPictures, lookFor, looksFolder, besidePictures } from './looks.ts';
import { pickedRows } from './picked-rows.ts';
import { noteReading, noteRowsLeftOut, warnOfNoHeader, warnOfHtml } from './reading.ts';
// A table file and a card template as what `compose` lays out.
import { reusingRows } from './reuse.ts';
import { bindingsOf, rowTemplate, warnOfUnusedColumns, unusedColumns, rowValues, rowTitle } from './row-template.ts';
import { rowsOf, type DeckRow } from './rows.ts';

const POKER = PIECE_SIZES['poker']!;

export function existing(host: Host, path: string): FilePlace {
  const { folder, name } = fileAt(host, path);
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

export function readDeck(
  { folder, name }: FilePlace,
  { sheet, encoding }: Pick<DeckOptions, 'sheet' | 'encoding'>,
  locale: string,
  report: Report,
): Table {
  if (encoding !== undefined && !isEncoding(encoding))
    throw new UsageError(
      `there is no encoding "${encoding}"`,
      'use a name such as utf-8, windows-1250, shift_jis or macintosh',
    );
  const table = readTable(folder, name, { sheet, encoding, locale }, report);
  if (table?.value.length === 0 && report.ok)
    report.error({
      message: 'this file has no cards',
      hint: 'add a row for each card, under a header such as "title"',
      at: table.at([]),
    });
  if (!table || !report.ok) return report.stop();
  // One object from build to build, so that the cells of a kept row find their lines in the file as it is now.
  return Object.assign(
    remember(folder.host.memo, ['table', folder.path, name], report, () => ({})),
    table,
  );
}

/** `cards.csv` and `cards.yaml` in one folder are two decks, so each has its ending in its name. */
function stemOf({ folder, name }: FilePlace): string {
  const { name: stem, ext } = parse(name);
  const namesakes = folder.list().filter((other) => isTableName(other) && parse(other).name === stem);
  return namesakes.length > 1 ? `${stem}-${ext.slice(1)}` : stem;
}

/** Throws where a file cannot be read at all. Faults in the template are left in the report, so that those of layout join them. */
export function deckJob(
  host: Host,
  options: DeckOptions,
  settings: PrintSettings,
  report: Report,
): Job<{ cards: number }> {
  const { players, column = {}, markup, cards: wanted, since } = options;
  const pieceSize = options.size === undefined ? undefined : sizeNamed(options.size);
  const size = pieceSize ?? POKER;
  const data = existing(host, options.file);
  const own = options.template === undefined ? undefined : existing(host, options.template);
  const wording = openWording(host, undefined, options.lang, report);
  const language = wording.locale.language.tag;
  const table = readDeck(data, options, language, report);
  const columns = columnsOf(table, column, !own);
  const rows = rowsOf(table, columns, players, report);
  report.throwIfFailed();

  const folders = [
    data.folder,
    ...(own && own.folder.path !== data.folder.path ? [own.folder] : []),
    ...(table.pictures ? [table.pictures] : []),
  ];
  if (own && options.look) throw new UsageError('--look and --template both say how cards look', 'leave one out');
  const pictures = new DeckPictures(folders, size);
  const look = own ? undefined : (options.look ?? lookFor(columns, rows, size, pictures));
  const { folder, name: templateName } = own ?? { folder: looksFolder(host), name: `${look}.hbs` };
  const design = loadDesign(folder, report, folders);
  const card = design.templates.load(folder, templateName) ?? report.stop();
  const { mentioned } = design.templates;
  // A template that could not be read mentions nothing.
  const unused = own && (report.ok ? unusedColumns(columns, mentioned) : []);
  noteReading(table, columns, look === 'picture' ? besidePictures(columns) : unused, report);
  if (look) report.notes.add(`Look: ${look}. Choose another with --look.`);
  noteRowsLeftOut(table, rows, players, report);
  warnOfUnusedColumns(table, columns, unused ?? [], report);
  warnOfNoHeader(table, report);
  if (!markup) warnOfHtml(rows, report);

  const bindings = bindingsOf(mentioned, columns);
  const about = {
    title: table.title ?? null,
    width: size.width / MM,
    height: size.height / MM,
    scale: scaleOf(size),
    language: options.lang === undefined ? null : language,
    forPress: settings.format === 'press' || settings.shop !== undefined,
  };
  // As a list of all rows only where it is used as one, since each card then depends on every other.
  const deck = mentioned.has('@root.deck')
    ? Object.assign(
        rows.map((row) => rowValues(row, bindings)),
        about,
      )
    : about;
  const viewOf = mentioned.has('card') ? cardViews(table, columns, rows, pictures) : undefined;
  const printed = wanted?.length ? pickedRows(rows, columns, wanted, report) : rows;
  // Only where names are shown: a title of its own keeps a card from sharing its settings with the others.
  const named = settings.shop !== undefined || settings.format === 'tts' || settings.format === 'atlas';
  const titleOf = named ? (row: DeckRow) => rowTitle(row, columns) : undefined;
  const template = rowTemplate(reusingRows(card, design.templates, host.memo), printed, bindings, viewOf, titleOf);
  const values = players === undefined ? {} : { players };
  const box = deckBox(options, size, design, report);
  const parts: Part[] = [{ id: 'deck', stock: 'card', template }, ...(box ? [box.part] : [])];
  const glossary = data.name === 'glossary.yaml' ? [] : glossaryBeside(folders, report);
  const strings = { ...wording, files: [...wording.files, ...glossary] };
  const base = baseSpec(
    {
      design,
      parts,
      settings,
      wording: strings,
      values,
      fontFolder: data.folder,
    },
    report,
  );
  const title = table.title ?? parse(data.name).name;
  const cards = rows.reduce((sum, { copies }) => sum + copies, 0);
  const spec = {
    ...base,
    data: {
      ...base.data,
      ...values,
      deck,
      ...(box && { box: { ...box.values, title: table.title ?? titleFrom(title), count: cards } }),
    },
    title,
    written: new Set(table.headers),
    selection: { cards: wanted, since },
    pieceSize,
    markup,
  };
  const name = [stemOf(data), options.sheet, players && `${players}p`, settings.paper.name].filter(Boolean).join('-');
  // A template may draw several cards for a row, or set their copies itself. Rows that are not picked are not drawn.
  const recount = own && printed === rows ? (drawn: number) => ({ cards: drawn }) : undefined;
  return { spec, wording, name, facts: { cards }, recount };
}
