import { ContentError, UsageError, type Report } from '../../../core/diagnostics/report.ts';
import { suggest } from '../../../core/diagnostics/suggest.ts';
// Which sheet of a workbook is the table.
import { startOfBinary } from '../../folder.ts';
import { findHeader, type Grid } from '../grid.ts';
import type { TableOptions } from '../table.ts';
import { sheetGrid, type SheetGrid } from './sheet.ts';
import { openWorkbook, type Workbook } from './workbook.ts';

function chosenSheet(workbook: Workbook, file: string, options: TableOptions, report: Report): SheetGrid {
  const { sheets } = workbook;
  if (options.sheet !== undefined) {
    const sheet = sheets.find(({ name }) => name.trim().toLowerCase() === options.sheet!.trim().toLowerCase());
    if (sheet) return sheetGrid(workbook, sheet, file);
    const names = sheets.map(({ name }) => name);
    throw new UsageError(`${file} has no sheet "${options.sheet}"`, suggest(options.sheet, names));
  }
  const read = sheets
    .filter(({ hidden }) => !hidden)
    .map((sheet) => {
      const grid = sheetGrid(workbook, sheet, file);
      return {
        name: sheet.name,
        grid,
        expected: Math.min(2, findHeader(grid.rows, options).expected),
        rows: grid.rows.length,
      };
    });
  const filled = read.filter(({ rows }) => rows > 1).sort((a, b) => b.expected - a.expected);
  const [best, ...others] = filled;
  for (const { name, grid, expected } of others) {
    if (!options.expects || expected < best!.expected) continue;
    const message = `the sheet "${name}" is left out, and "${best!.name}" is used`;
    report.warning({ message, hint: 'choose one with --sheet NAME', at: grid.at(0, 0) });
  }
  return best?.grid ?? sheetGrid(workbook, sheets[0]!, file);
}

export function xlsxGrid(bytes: Uint8Array, file: string, options: TableOptions, report: Report): Grid | undefined {
  const at = startOfBinary(file);
  try {
    const grid = chosenSheet(openWorkbook(bytes, options.locale ?? 'en', report, at), file, options, report);
    for (const [severity, problem] of grid.problems) report.add(severity, problem);
    return grid;
  } catch (error) {
    if (error instanceof ContentError || error instanceof UsageError) throw error;
    report.error({
      message: `this is not an XLSX workbook that kitpress can read: ${(error as Error).message}`,
      hint: 'open it in a spreadsheet program, and save it as .xlsx or .csv with no password',
      at,
    });
    return undefined;
  }
}
