import { UsageError, type Report } from '../../core/diagnostics/report.ts';
import { startOfBinary, type Folder } from '../folder.ts';
import { unfenced } from '../pasted.ts';
import { csvGrid } from './csv.ts';
import { tableOf } from './grid-table.ts';
import type { Grid } from './grid.ts';
import { listTable } from './list.ts';
import type { Table, TableOptions } from './table.ts';
import { readWorkbook } from './xlsx/xlsx.ts';

const LIST = /\.(?:ya?ml|json)$/i;
const WORKBOOK = /\.xls[xm]$/i;
const DELIMITED = /\.(?:csv|tsv|tab|txt)$/i;

function readDelimited(folder: Folder, name: string, options: TableOptions, report: Report): Grid | undefined {
  const file = folder.shown(name);

  if (!DELIMITED.test(name))
    throw new UsageError(`kitpress cannot read ${file} as a table`, 'save it as .xlsx, .csv, .tsv, .yaml or .json');
  if (options.sheet !== undefined) throw new UsageError(`${file} has no sheets`, 'leave out --sheet');
  const source = folder.readText(name, report, undefined, options.encoding);
  if (!source?.text.includes('\0')) return source && csvGrid(unfenced(source), report);
  const hint = 'save it again as "CSV UTF-8"; if it is a workbook, end its name in .xlsx';
  report.error({
    message: 'this file holds NUL bytes: it is not text, or it is UTF-16 with no byte-order mark',
    hint,
    at: startOfBinary(file),
  });
  return undefined;
}

/** The rows of a YAML, JSON, CSV, TSV or XLSX file, or nothing after reporting why it cannot be read. */
export function readTable(folder: Folder, name: string, options: TableOptions, report: Report): Table | undefined {
  if (LIST.test(name)) {
    const source = folder.readText(name, report, undefined, options.encoding);
    return source && listTable(source, options, report);
  }
  if (WORKBOOK.test(name)) return readWorkbook({ folder, name }, options, report);
  const grid = readDelimited(folder, name, options, report);
  return grid && tableOf(grid, report);
}
