// Which sheet of a workbook is the table.
import { Report, UsageError, ContentError } from '../../../core/diagnostics/report.ts';
import { suggest } from '../../../core/diagnostics/suggest.ts';
import { type FilePlace, startOfBinary } from '../../folder.ts';
import { folderWithin } from '../../memory-folder.ts';
import { tableOf } from '../grid-table.ts';
import { findHeader } from '../grid.ts';
import { noteLeftOut, type TableOptions, type Table } from '../table.ts';
import { openArchive } from './archive.ts';
import { type SheetGrid, sheetGrid } from './sheet.ts';
import { type Workbook, openWorkbook } from './workbook.ts';

/** The sheet that is asked for, or else the visible one with the most usual headers. */
function chosenSheet(workbook: Workbook, file: string, wanted: string | undefined, report: Report): SheetGrid {
  const read = workbook.sheets.map((sheet) => {
    const grid = sheetGrid(workbook, sheet, file);
    const rank = sheet.hidden || grid.rows.length < 2 ? -1 : Math.min(2, findHeader(grid.rows).usual);
    return { name: sheet.name, grid, rank };
  });
  const best =
    wanted === undefined
      ? read.reduce((most, sheet) => (sheet.rank > most.rank ? sheet : most))
      : read.find(({ name }) => name.trim().toLowerCase() === wanted.trim().toLowerCase());
  if (!best)
    throw new UsageError(
      `${file} has no sheet "${wanted}"`,
      suggest(
        wanted!,
        read.map(({ name }) => name),
      ),
    );
  const others = read.filter((sheet) => sheet !== best && sheet.grid.rows.length > 0);
  noteLeftOut(
    report,
    file,
    'sheet',
    others.map(({ name }) => `"${name}"`),
    `"${best.name}" is used`,
  );
  for (const { name, grid, rank } of others) {
    if (wanted !== undefined || rank < best.rank) continue;
    const hint = "choose one with --sheet NAME; in a game's folder, give each sheet a file of its own";
    report.warning({ message: `the sheet "${name}" is left out, and "${best.name}" is used`, hint, at: grid.at(0, 0) });
  }
  return best.grid;
}

export function readWorkbook(place: FilePlace, options: TableOptions, report: Report): Table | undefined {
  const file = place.folder.shown(place.name);
  const bytes = place.folder.readBytes(place.name, report);
  if (!bytes) return undefined;
  const at = startOfBinary(file);
  try {
    const archive = openArchive(bytes, report, at);
    const grid = chosenSheet(openWorkbook(archive, options.locale ?? 'en'), file, options.sheet, report);
    grid.tell(report);
    const pictures = new Map(grid.pictures.entries().map(([name, path]) => [name, () => archive.bytes(path)]));
    return { ...tableOf(grid, report), pictures: pictures.size > 0 ? folderWithin(place, pictures) : undefined };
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
