// A grid as a table: what lies under each header. Whatever is left out is named.
import { Report } from '../../core/diagnostics/report.ts';
import { type Span, positionOf } from '../../core/diagnostics/source.ts';
import { type Data, typedScalar, type DataPath } from '../located.ts';
import { filledIn, columnLetters, findHeader, type Grid, type Cells } from './grid.ts';
import { type Table, noteLeftOut, inRanges, type Row } from './table.ts';
import { endsInTotals } from './totals.ts';

/** The words above a column. Under a merged cell, such as "Stats", they are those of its own cell if no other has them. */
function namesIn({ rows, sheet }: Grid, top: number, depth: number): Cells {
  if (!sheet || depth === 1) return rows[top]!;
  const levels = rows.slice(top, top + depth);
  const paths = Array.from({ length: Math.max(...levels.map(({ length }) => length)) }, (_, column) => [
    ...new Set(filledIn(levels.map((cells, level) => cells[sheet.startOf(top + level, column)]))),
  ]);
  return paths.map((path) =>
    paths.filter((other) => other.at(-1) === path.at(-1)).length > 1 ? path.join(' ') : path.at(-1),
  );
}

function headersOf(grid: Grid, top: number, written: Cells, report: Report): Map<string, number> {
  const firstUse = new Map<number, number>();
  for (let row = top; row < grid.rows.length; row++) {
    const cells = grid.rows[row]!;
    if (grid.delimiter && cells.slice(written.length).some(Boolean)) {
      report.error({
        message: `this row has ${cells.length} cells, but the header has ${written.length}`,
        hint: `put text that holds ${JSON.stringify(grid.delimiter)} in "double quotes", or give the column a header`,
        at: grid.at(row, written.length),
        cause: `long rows in ${grid.source.file}`,
      });
    } else cells.forEach((cell, column) => cell && firstUse.getOrInsert(column, row));
  }
  const headers = new Map<string, number>();
  for (const [column, row] of [...firstUse].sort(([a], [b]) => a - b)) {
    const added = grid.sheet?.isPictureColumn(column);
    const name = added ? 'picture' : written[column]?.replaceAll(/\s+/g, ' ');
    const letters = columnLetters(column);
    const header = !name ? letters : headers.has(name) ? `${name} ${letters}` : name;
    headers.set(headers.has(header) ? `${header} ${letters}` : header, column);
    if (header === name || added) continue;
    report.warning({
      message: `column ${letters} ${name ? 'repeats a header' : 'has no header'}, so it is called "${header}"`,
      hint: 'give it a header of its own',
      at: grid.at(row, column),
    });
  }
  return headers;
}

export function tableOf(grid: Grid, report: Report): Table {
  const { source, rows, sheet } = grid;
  if (rows.length === 0) {
    const at = (): Span => ({ source, offset: 0 });
    return { source, value: [], headers: [], at, keyAt: at, numberOf: () => 1 };
  }
  const top = findHeader(
    rows.map((cells) => cells.map((cell, column) => (sheet?.isPictureColumn(column) ? '' : cell))),
  ).index;
  const depth = sheet?.depthOf(top) ?? 1;
  const columns = headersOf(grid, top, namesIn(grid, top, depth), report);
  const entries = [...columns];
  const numberOf = (row: number): number => positionOf(grid.at(row, 0)).line;

  const fates = Map.groupBy(rows.keys(), (row) => {
    if (row < top + depth) return row < top ? 'above the header' : 'header';
    // Lists that were pasted together repeat their header.
    if (entries.length > 1 && entries.every(([, column]) => rows[row]![column] === rows[top]![column]))
      return 'the header again';
    return sheet?.isSum(row) ? 'sums of the rows above' : 'data';
  });
  for (const [fate, left] of fates)
    if (fate !== 'header' && fate !== 'data') noteLeftOut(report, source.file, 'row', left.map(numberOf), fate);
  const places = fates.get('data') ?? [];
  const value = places.map((row): Row => {
    const cellAt = (column: number): Data =>
      sheet?.runsAt(row, column) ? rows[row]![column]! : typedScalar(rows[row]![column] ?? '');
    return Object.fromEntries(entries.map(([name, column]) => [name, cellAt(column)]));
  });

  if (endsInTotals(value))
    report.warning({
      message: 'this row seems to add up the others, and is printed like them',
      hint: 'if it is no card, delete it or move it to another sheet',
      at: grid.at(places.at(-1)!, 0),
    });
  const hiddenRows = places.filter((row) => sheet?.isHiddenRow(row));
  if (hiddenRows.length > 0)
    report.warning({
      message: `rows that the workbook hides or filters out are printed: ${inRanges(hiddenRows.map(numberOf))}`,
      hint: 'to leave one out, delete it, or give it a count of 0',
      at: grid.at(hiddenRows[0]!, 0),
    });

  const at = ([row, name]: DataPath): Span => grid.at(places[row as number] ?? top, columns.get(name as string) ?? 0);
  return {
    source,
    value,
    headers: [...columns.keys()],
    headerPlace: `row${depth > 1 ? 's' : ''} ${inRanges(fates.get('header')!.map(numberOf))}`,
    hidden: new Set(entries.flatMap(([name, column]) => (sheet?.isHiddenColumn(column) ? [name] : []))),
    numberOf: (row) => numberOf(places[row]!),
    runsAt: sheet && (([row, name]) => sheet.runsAt(places[row as number]!, columns.get(name as string)!)),
    at,
    keyAt: (path) => at(path.length > 1 ? [-1, path[1]!] : path),
  };
}
