// What each column of a deck became. It needs no pages, since a column that is misread may be why there are none.
import { Report } from '../core/diagnostics/report.ts';
import type { Host } from '../core/host.ts';
import { fileAt } from '../data/folder.ts';
import { readTable } from '../data/tables/read.ts';
import { ROLES } from '../data/tables/usual-headers.ts';
import type { DeckOptions } from '../options/commands.ts';
import { columnsOf } from '../project/deck/columns.ts';
import type { ColumnList } from './protocol.ts';

const LONGEST_SAMPLE = 80;

export function listColumns(host: Host, { file, sheet, encoding, column = {}, template }: DeckOptions): ColumnList {
  const { folder, name } = fileAt(host, file);
  const report = new Report();
  const table = readTable(folder, name, { sheet, encoding, locale: 'en' }, report) ?? report.stop();
  const { ofRole, leftOut } = columnsOf(table, column, !template);
  const columns = table.headers.map((header) => {
    const role = ROLES.find((each) => ofRole.get(each)!.includes(header));
    const cell = table.value.find((row) => (row[header] ?? '') !== '')?.[header] ?? '';
    const sample = (typeof cell === 'object' ? JSON.stringify(cell) : String(cell)).slice(0, LONGEST_SAMPLE);
    return { header, meaning: leftOut.has(header) ? 'none' : (role ?? 'value'), sample };
  });
  return { columns, meanings: [...ROLES, 'value', 'none'] };
}
