// A table file and a card template as what `compose` lays out.
import { parse } from 'pathe';
import { UsageError, Report } from '../../core/diagnostics/report.ts';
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
import type { Template } from '../../template/templates.ts';
import { LANG_ATTRIBUTE } from '../../template/unit.ts';
import { loadDesign } from '../game/design.ts';
import { glossaryBeside } from '../game/glossary.ts';
import { isTableName } from '../game/locate.ts';
import type { Part } from '../game/project.ts';
import { type Job, baseSpec } from '../job.ts';
import type { PrintSettings } from '../print-settings.ts';
import { openWording } from '../wording.ts';
import { withBacksIn } from './back-language.ts';
import { deckBox, titleFrom } from './box.ts';
import { cardViews } from './card-view.ts';
import { columnsOf } from './columns.ts';
import { withLanguageColumns } from './language-columns.ts';
import { deckLanguages, wordsIn } from './languages.ts';
import { DeckPictures, lookFor, looksFolder, besidePictures } from './looks.ts';
import { pickedRows } from './picked-rows.ts';
import { noteReading, noteRowsLeftOut, warnOfNoHeader, warnOfHtml } from './reading.ts';
import { reusingRows } from './reuse.ts';
import { bindingsOf, rowTemplate, warnOfUnusedColumns, unusedColumns, rowValues, rowTitle } from './row-template.ts';
import { rowsOf, type DeckRow } from './rows.ts';
import type { Deck, DeckWords } from './strings.ts';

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

type Reading = Pick<DeckOptions, 'file' | 'sheet' | 'encoding' | 'column' | 'template' | 'players'>;

/** `languages` are those that it is to be printed in. */
export function openDeck(host: Host, options: Reading, languages: readonly string[], report: Report): Deck {
  const { column = {}, players } = options;
  const data = existing(host, options.file);
  const read = readDeck(data, options, languages[0] ?? 'en', report);
  const { table, translations } = withLanguageColumns(read, languages, Object.keys(column));
  const columns = columnsOf(table, column, options.template === undefined, translations);
  const rows = rowsOf(table, columns, players, report);
  report.throwIfFailed();
  const beside = [data.folder, ...(options.template === undefined ? [] : [fileAt(host, options.template).folder])];
  const glossary = data.name === 'glossary.yaml' ? [] : glossaryBeside(beside, report);
  return { folder: data.folder, stem: stemOf(data), table, columns, translations, rows, glossary };
}

/** Throws where a file cannot be read at all. Faults in the template are left in the report, so that those of layout join them. */
export function deckJob(
  host: Host,
  options: DeckOptions,
  settings: PrintSettings,
  report: Report,
): Job<{ cards: number }> {
  const { players, markup, lang, backLang, cards: wanted, since } = options;
  const pieceSize = options.size === undefined ? undefined : sizeNamed(options.size);
  const size = pieceSize ?? POKER;
  const data = existing(host, options.file);
  const own = options.template === undefined ? undefined : existing(host, options.template);
  // A translation's faults are found once the deck is read, which takes its languages.
  const languages = [lang, backLang].map(
    (each) => openWording(host, undefined, each, new Report()).locale.language.tag,
  );
  const opened = openDeck(host, options, languages, report);
  const { table, columns, translations, rows } = opened;
  const { wording, back } = deckLanguages(opened, options, report);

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
  const unused =
    own && (report.ok ? unusedColumns(columns, mentioned).filter((header) => !translations.has(header)) : []);
  noteReading(opened, look === 'picture' ? besidePictures(columns) : unused, report);
  if (look) report.notes.add(`Look: ${look}. Choose another with --look.`);
  noteRowsLeftOut(table, rows, players, report);
  warnOfUnusedColumns(table, columns, unused ?? [], report);
  warnOfNoHeader(table, report);
  if (!markup) warnOfHtml(rows, report);

  const bindings = bindingsOf(mentioned, columns);
  const words = wordsIn(opened, wording.locale, mentioned.has(LANG_ATTRIBUTE));
  function deckOf({ title, rows: cells }: DeckWords, language: string | undefined): object {
    const about = {
      title: title?.key === undefined ? (title?.text ?? null) : title,
      width: size.width / MM,
      height: size.height / MM,
      scale: scaleOf(size),
      language: language ?? null,
      forPress: settings.format === 'press' || settings.shop !== undefined,
    };
    // As a list of all rows only where it is used as one, since each card then depends on every other.
    return mentioned.has('@root.deck')
      ? Object.assign(
          cells.map((row) => rowValues(row, bindings)),
          about,
        )
      : about;
  }
  const picked = wanted?.length ? pickedRows(rows, columns, wanted, report) : rows;
  // Only where names are shown: a title of its own keeps a card from sharing its settings with the others.
  const named = settings.shop !== undefined || settings.format === 'tts' || settings.format === 'atlas';
  const titleOf = named ? (row: DeckRow) => rowTitle(row, columns) : undefined;
  function cardsOf(each: Template, said: DeckWords, about: object): Template {
    const viewOf = mentioned.has('card') ? cardViews(table, columns, said.rows, pictures, said.labels) : undefined;
    const printed = said.rows.map((row, index) => ({ ...row, copies: picked[index]!.copies }));
    return rowTemplate(each, printed, bindings, viewOf, titleOf, about);
  }
  const deck = deckOf(words, lang && languages[0]);
  let template = cardsOf(reusingRows(card, design.templates, host.memo), words, deck);
  if (back) {
    const backWords = wordsIn(opened, back, false);
    template = withBacksIn(back, template, cardsOf(card, backWords, deckOf(backWords, back.language.tag)));
  }
  const values = players === undefined ? {} : { players };
  const box = deckBox(options, size, design, report);
  const parts: Part[] = [{ id: 'deck', stock: 'card', template }, ...(box ? [box.part] : [])];
  const base = baseSpec({ design, parts, settings, wording, values, fontFolder: data.folder }, report);
  const title = words.title?.text ?? parse(data.name).name;
  const cards = rows.reduce((sum, { copies }) => sum + copies, 0);
  const spec = {
    ...base,
    data: {
      ...base.data,
      ...values,
      deck,
      ...(box && { box: { ...box.values, title: words.title?.text ?? titleFrom(title), count: cards } }),
    },
    title,
    written: new Set(table.headers),
    selection: { cards: wanted, since },
    pieceSize,
    markup,
  };
  const name = [opened.stem, options.sheet, players && `${players}p`, settings.paper.name, back && `back-${back.name}`];
  // A template may draw several cards for a row, or set their copies itself. Rows that are not picked are not drawn.
  const recount = own && picked === rows ? (drawn: number) => ({ cards: drawn }) : undefined;
  return { spec, wording, name: name.filter(Boolean).join('-'), facts: { cards }, recount };
}
