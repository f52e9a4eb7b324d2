// How a deck's file was read. This needs no pages, since a misreading may be why there are none.
import { Report } from '../core/diagnostics/report.ts';
import type { Host } from '../core/host.ts';
import { CODE_PAGES } from '../data/decode.ts';
import { fileAt, startOfBinary } from '../data/folder.ts';
import { readTable } from '../data/tables/read.ts';
import { ROLES } from '../data/tables/usual-headers.ts';
import { openArchive } from '../data/tables/xlsx/archive.ts';
import { sheetsIn } from '../data/tables/xlsx/workbook.ts';
import type { DeckOptions } from '../options/commands.ts';
import { columnsOf } from '../project/deck/columns.ts';
import { withLanguageColumns } from '../project/deck/language-columns.ts';
import type { ColumnList } from './protocol.ts';
import type { Menus } from './target.ts';

const LONGEST_SAMPLE = 80;

/** A menu of sheets for a workbook that has several, and of encodings for text that is not Unicode. */
export function readingMenus(host: Host, file: string): Menus['values'] {
  const { folder, name } = fileAt(host, file);
  const report = new Report();
  const bytes = folder.readBytes(name, report) ?? report.stop();
  if (!/\.xls[xm]$/i.test(name)) {
    const isUtf16 = /^(?:fffe|feff)$/.test(bytes.subarray(0, 2).toHex());
    return !isUtf16 && new TextDecoder().decode(bytes).includes('\ufffd') ? { encoding: { values: CODE_PAGES } } : {};
  }
  const sheets = sheetsIn(openArchive(bytes, report, startOfBinary(name))).map((sheet) => sheet.name);
  return sheets.length > 1 ? { sheet: { values: sheets } } : {};
}

export function listColumns(
  host: Host,
  { file, sheet, encoding, column = {}, template, lang = 'en' }: DeckOptions,
): ColumnList {
  const { folder, name } = fileAt(host, file);
  const report = new Report();
  const read = readTable(folder, name, { sheet, encoding, locale: 'en' }, report) ?? report.stop();
  const { table, translations } = withLanguageColumns(read, [lang], Object.keys(column));
  const asked = Object.fromEntries(Object.entries(column).filter(([header]) => table.headers.includes(header)));
  const { ofRole, leftOut } = columnsOf(table, asked, !template, translations);
  const columns = table.headers.map((header) => {
    const role = ROLES.find((each) => ofRole.get(each)!.includes(header));
    const cell = table.value.find((row) => (row[header] ?? '') !== '')?.[header] ?? '';
    const sample = (typeof cell === 'object' ? JSON.stringify(cell) : String(cell)).slice(0, LONGEST_SAMPLE);
    const meaning = translations.has(header) ? 'translation' : leftOut.has(header) ? 'none' : (role ?? 'value');
    return { header, meaning, sample };
  });
  return { columns, meanings: [...ROLES, 'value', 'none'] };
}
