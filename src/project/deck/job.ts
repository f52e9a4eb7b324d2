import { parse } from 'pathe';
import { UsageError, type Report } from '../../core/diagnostics/report.ts';
import { suggest } from '../../core/diagnostics/suggest.ts';
import { MM, type Size } from '../../core/geometry.ts';
import type { Host } from '../../core/host.ts';
import { remember } from '../../core/memo.ts';
import { parseSize, PIECE_SIZES } from '../../core/sizes.ts';
import { type FilePlace, fileAt } from '../../data/folder.ts';
import { readTable } from '../../data/tables/read.ts';
import type { Table } from '../../data/tables/table.ts';
import type { DeckOptions } from '../../options/commands.ts';
import { loadDesign } from '../game/design.ts';
import { commonFolder } from '../game/locate.ts';
import { type Job, baseSpec } from '../job.ts';
import type { PrintSettings } from '../print-settings.ts';
import { openWording } from '../wording.ts';
import { ArtNames } from './art-names.ts';
import { cardViews } from './card-view.ts';
import { columnsOf, nameKey, roleNamed, type Columns } from './columns.ts';
// A table file and a card template as what `compose` lays out.
import { reusingRows } from './reuse.ts';
import { bindingsOf, rowTemplate, warnOfUnusedColumns } from './row-template.ts';
import { rowsOf } from './rows.ts';

const POKER = PIECE_SIZES['poker']!;

function existing(host: Host, path: string): FilePlace {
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

function warnOfUnknownHeaders(table: Table, { ofRole }: Columns, report: Report): void {
  if (ofRole.get('title')!.length + ofRole.get('body')!.length + ofRole.get('quote')!.length > 0) return;
  report.warning({
    message: `no column is a title or a body: the headers are ${table.headers.slice(0, 8).join(', ')}`,
    hint: `say which is which, as in --column "${table.headers[0]}=title"; if this is a card, add a row of headers above it`,
    at: table.keyAt([0, table.headers[0]!]),
  });
}

/** Throws where a file cannot be read at all. Faults in the template are left in the report, so that those of layout join them. */
export function deckJob(
  host: Host,
  options: DeckOptions,
  settings: PrintSettings,
  report: Report,
): Job<{ cards: number }> {
  const { players, column: asked = {} } = options;

  const pieceSize = options.size === undefined ? undefined : sizeNamed(options.size);
  const data = existing(host, options.file);
  const own = options.template === undefined ? undefined : existing(host, options.template);
  const folders = own && own.folder.path !== data.folder.path ? [data.folder, own.folder] : [data.folder];

  const wording = openWording(host, undefined, options.lang, report);
  const { locale } = wording;
  const askedKeys = Object.keys(asked).map(nameKey);
  const expects = (header: string): boolean => roleNamed(header) !== undefined || askedKeys.includes(nameKey(header));
  const read = readTable(
    data.folder,
    data.name,
    { sheet: options.sheet, expects, locale: locale.language.tag },
    report,
  );
  if (read?.value.length === 0 && report.ok)
    report.error({
      message: 'this file has no cards',
      hint: 'add a row for each card, under a header such as "title"',
      at: read.at([]),
    });
  if (!read || !report.ok) return report.stop();
  // One object from build to build, so that the cells of a kept row find their lines in the file as it is now.
  const table: Table = Object.assign(
    remember(host.memo, ['table', options.file], report, () => ({})),
    read,
  );

  const names = new ArtNames(folders, host.assets);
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

  const { folder, name: templateName } = own ?? { folder: commonFolder(host, 'templates'), name: 'deck.hbs' };
  const design = loadDesign(folder, report, folders);
  const card = design.templates.load(folder, templateName);
  if (!card) return report.stop();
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
  const template = rowTemplate(
    reusingRows(card, design.templates, host.memo),
    rows,
    bindingsOf(mentioned, columns),
    viewOf,
  );
  const parts = [{ id: 'deck', stock: 'card', template }] as const;
  const base = baseSpec({ design, parts, settings, wording, values, fontFolder: data.folder }, report);
  const spec = {
    ...base,
    data: { ...base.data, ...values, deck },
    title: table.title ?? stem,
    written: new Set(table.headers),
    pieceSize,
  };
  const name = [stem, options.sheet, players && `${players}p`, settings.paper.name].filter(Boolean).join('-');
  return { spec, wording, name, facts: { cards: rows.reduce((sum, { copies }) => sum + copies, 0) } };
}
