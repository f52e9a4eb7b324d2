import type { Report } from '../../core/diagnostics/report.ts';
import type { Source, Span } from '../../core/diagnostics/source.ts';
// A spreadsheet's cells as a table: which row is the header, and what lies under each of its names.
import { typedScalar, type DataPath } from '../located.ts';
import type { Row, Table, TableOptions } from './table.ts';
import { endsInTotals } from './totals.ts';

/** Trimmed text. A row can have holes. */
export type Cells = readonly (string | undefined)[];

export interface Grid {
  readonly source: Source;
  /** The rows that hold anything. */
  readonly rows: readonly Cells[];
  at(row: number, column: number): Span;
  /** Set where a cell past the header's end is more likely a piece of the cell before it. */
  readonly delimiter?: string;
}

/** How far down a header is looked for. */
export const OPENING_ROWS = 30;

const filled = (cells: Cells): string[] => cells.filter((cell): cell is string => Boolean(cell));

export function columnLetters(index: number): string {
  return (index >= 26 ? columnLetters(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}

/** The first row of expected names, or else the first that is too full to be a title. */
export function findHeader(rows: readonly Cells[], { expects }: TableOptions): { index: number; expected: number } {
  const opening = rows.slice(0, OPENING_ROWS).map(filled);
  const expected = opening.map((cells) => cells.filter((cell) => expects?.(cell)).length);
  const widest = Math.max(...opening.map(({ length }) => length));
  const full = opening.findIndex(({ length }) => 2 * length > widest);
  const named = opening.findIndex(
    ({ length }, index) => expected[index]! >= 2 || (expected[index] === length && (index <= full || widest === 1)),
  );
  const index = named >= 0 && (named <= full || expected[full]! < 2) ? named : full;
  return { index, expected: expected[index] ?? 0 };
}

function headersOf(grid: Grid, top: number, report: Report): Map<string, number> {
  const written = grid.rows[top]!;
  const firstUse = new Map<number, number>();
  for (let row = top; row < grid.rows.length; row++) {
    const cells = grid.rows[row]!;
    if (grid.delimiter && cells.slice(written.length).some(Boolean)) {
      report.error({
        message: `this row has ${cells.length} cells, but the header has ${written.length}`,
        hint: `put text that holds ${JSON.stringify(grid.delimiter)} in "double quotes", or give the column a header`,
        at: grid.at(row, written.length),
      });
    } else cells.forEach((cell, column) => cell && firstUse.getOrInsert(column, row));
  }
  const headers = new Map<string, number>();
  for (const [column, row] of [...firstUse].sort(([a], [b]) => a - b)) {
    const name = written[column]?.replaceAll(/\s+/g, ' ');
    const letters = columnLetters(column);
    const header = !name ? letters : headers.has(name) ? `${name} ${letters}` : name;
    headers.set(headers.has(header) ? `${header} ${letters}` : header, column);
    if (header === name) continue;
    report.warning({
      message: `column ${letters} ${name ? 'repeats a header' : 'has no header'}, so it is called "${header}"`,
      hint: 'give it a header of its own',
      at: grid.at(row, column),
    });
  }
  return headers;
}

export function tableOf(grid: Grid, options: TableOptions, report: Report): Table {
  const { source } = grid;
  const { index: top } = findHeader(grid.rows, options);
  const columns = top < 0 ? new Map<string, number>() : headersOf(grid, top, report);
  const entries = [...columns];
  const header = grid.rows[top];
  const value: Row[] = [];
  const places: number[] = [];
  grid.rows.forEach((cells, row) => {
    if (row < top && filled(cells).length > 2) {
      const hint = 'move the header to the top, or delete this row';
      report.warning({ message: 'this row stands above the header, and is left out', hint, at: grid.at(row, 0) });
    }
    // Lists that were pasted together repeat their header.
    if (row <= top || (entries.length > 1 && entries.every(([, column]) => cells[column] === header![column]))) return;
    places.push(row);
    value.push(Object.fromEntries(entries.map(([name, column]) => [name, typedScalar(cells[column] ?? '')])));
  });
  if (endsInTotals(value)) {
    value.pop();
    const hint = 'delete it, or move it to another sheet';
    report.warning({ message: 'this row adds up the others, and is left out', hint, at: grid.at(places.pop()!, 0) });
  }
  const at = ([row, name]: DataPath): Span =>
    top < 0 ? { source, offset: 0 } : grid.at(places[row as number] ?? top, columns.get(name as string) ?? 0);
  return {
    source,
    value,
    headers: [...columns.keys()],
    at,
    keyAt: (path) => at(path.length > 1 ? [-1, path[1]!] : path),
  };
}
