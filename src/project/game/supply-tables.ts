import { UsageError, Report } from '../../core/diagnostics/report.ts';
import type { Folder } from '../../data/folder.ts';
import { readTable } from '../../data/tables/read.ts';
import type { Table } from '../../data/tables/table.ts';
import type { KindRow, KindTables } from '../../rules/table-kinds.ts';
import { kindRowsOf } from '../deck/kind-rows.ts';

/** A fault's detail speaks of --column, which a game does not have. */
function rowsOfSupply(table: Table, supply: string, report: Report): KindRow[] {
  const own = new Report(report);
  const rows = kindRowsOf(table, supply, {}, own);
  report.include(own.diagnostics.map((found) => ({ ...found, detail: undefined })));
  return rows;
}

/** Reads the tables that a rules file names, from the game's content. */
export function supplyTables(content: Folder, report: Report): KindTables {
  return ({ supply, file, sheet, at }) => {
    // Only to say at the rules' line that the file is missing.
    if (!content.has(file)) return void content.readText(file, report, at);
    try {
      const table = readTable(content, file, { sheet }, report);
      if (table?.value.length !== 0) return table && rowsOfSupply(table, supply, report);
      report.error({ message: `${content.shown(file)} has no rows`, hint: 'add a row for each kind of piece', at });
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      report.error({ message: error.message, hint: error.hint.replaceAll('--sheet', '"sheet:"'), at });
    }
    return undefined;
  };
}
