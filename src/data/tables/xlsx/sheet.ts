// One worksheet as a grid. Its source has a line for each row, so that a message names the sheet, the row and the cell.
import { extname, parse } from 'pathe';
import { Report } from '../../../core/diagnostics/report.ts';
import { type Source, type Span, spanAt } from '../../../core/diagnostics/source.ts';
import { findHeader, columnLetters, type Grid, type Cells } from '../grid.ts';
import { noteLeftOut } from '../table.ts';
import { cellName, type SheetCells, type Address, readCells } from './cells.ts';
import { type FloatingPicture, floatingPictures } from './pictures.ts';
import type { Workbook, Worksheet } from './workbook.ts';

export interface SheetGrid extends Grid {
  /** The part of each picture, by the name that its cell holds. */
  readonly pictures: ReadonlyMap<string, string>;
  /** Says what is wrong with it or left out of it. That counts only if the sheet is used. */
  tell(report: Report): void;
}

const USUAL_ROW_HEIGHT = 15;

function lineOf(cells: Cells, row: number): string {
  return cells
    .flatMap((cell, column) => (cell ? [`${cellName([row, column])}: ${cell.replaceAll('\n', ' ')}  `] : []))
    .join('');
}

function sourceOf(file: string, rows: ReadonlyMap<number, Cells>, last: number): Source {
  let text: string | undefined;
  return {
    file,
    get text() {
      return (text ??= Array.from({ length: last }, (_, index) => lineOf(rows.get(index + 1) ?? [], index + 1)).join(
        '\n',
      ));
    },
  };
}

/** A cell that is merged down over several rows belongs to each of them. */
function fillDown({ rows, runs, merges }: SheetCells): void {
  for (const [[top, column], [bottom]] of merges) {
    const [value, styled] = [rows.get(top)?.[column], runs.get(cellName([top, column]))];
    for (let row = top + 1; value && row <= bottom && rows.has(row); row++) {
      rows.get(row)![column] ||= value;
      if (styled) runs.set(cellName([row, column]), styled);
    }
  }
}

/** Gives each picture a name, and puts that in its cell. One that lies over another value goes in a column after the last. */
function placePictures(
  stem: string,
  cells: SheetCells,
  floating: readonly FloatingPicture[],
  width: number,
): { named: Map<string, string>; stray: Address[] } {
  const { rows, heights } = cells;
  const [named, stray] = [new Map<string, string>(), [] as Address[]];
  const name = (address: Address, path: string): string => {
    const file = `${stem}-${cellName(address)}${extname(path)}`;
    named.set(file, path);
    return file;
  };
  for (const [[row, column], path] of cells.pictures) rows.getOrInsert(row, [])[column] = name([row, column], path);
  const sorted = [...rows.keys()].sort((a, b) => a - b);
  const top = sorted[findHeader(sorted.map((row) => rows.get(row)!)).index] ?? Infinity;
  for (const { row: first, drop, column: wanted, path } of floating) {
    // A picture that was placed by hand often starts at the foot of the row above its own.
    const row = drop > 0.6 * (heights.get(first) ?? USUAL_ROW_HEIGHT) && rows.has(first + 1) ? first + 1 : first;
    const line = row > top ? rows.get(row) : undefined;
    let column = rows.get(top)?.[wanted] ? wanted : width;
    while (line?.[column]) column = Math.max(width, column + 1);
    if (line) line[column] = name([row, column], path);
    else stray.push([row, wanted]);
  }
  return { named, stray };
}

export function sheetGrid(workbook: Workbook, sheet: Worksheet, file: string): SheetGrid {
  const cells = readCells(workbook, sheet);
  const { rows, runs, merges, faults } = cells;
  fillDown(cells);
  const width = [
    ...rows.values().map(({ length }) => length),
    ...cells.pictures.map(([[, column]]) => column + 1),
  ].reduce((a, b) => Math.max(a, b), 0);
  const { named, stray } = placePictures(
    parse(file).name,
    cells,
    floatingPictures(workbook.archive, sheet.path),
    width,
  );
  const numbers = [...rows.keys()].sort((a, b) => a - b);
  const source = sourceOf(`${file}[${sheet.name}]`, rows, numbers.at(-1) ?? 0);
  const at = (line: number, before: number): Span =>
    spanAt(source, line, lineOf(rows.get(line)!.slice(0, before), line).length);
  const mergesIn = (index: number): typeof merges => merges.filter(([[top]]) => top === numbers[index]);

  function tell(report: Report): void {
    for (const [address, error] of faults) {
      if (error)
        report.warning({
          message: `this formula gives ${error}`,
          hint: 'mend it in the spreadsheet',
          at: at(...address),
        });
      else
        report.error({
          message: 'the result of this formula was not saved',
          hint: 'open the file in a spreadsheet program and save it',
          at: at(...address),
        });
    }
    for (const [column, blanked] of Map.groupBy(cells.blanked, ([, each]) => columnLetters(each)))
      noteLeftOut(
        report,
        source.file,
        `column ${column} of row`,
        blanked.map(([row]) => row),
        'its format hides it',
      );
    noteLeftOut(report, source.file, 'the picture at cell', stray.map(cellName), 'not in the row of a card');
  }
  return {
    source,
    rows: numbers.map((number) => rows.get(number)!),
    at: (index, before) => at(numbers[index]!, before),
    pictures: named,
    tell,
    sheet: {
      runsAt: (index, column) => (runs.size > 0 ? runs.get(cellName([numbers[index]!, column])) : undefined),
      depthOf(index) {
        const bottom = Math.max(numbers[index]!, ...mergesIn(index).map(([, [last]]) => last));
        return numbers.findLastIndex((number) => number <= bottom) - index + 1;
      },
      startOf: (index, column) =>
        mergesIn(index).find(([[, first], [, last]]) => first <= column && column <= last)?.[0][1] ?? column,
      isHiddenRow: (index) => cells.hiddenRows.has(numbers[index]!),
      isHiddenColumn: (column) =>
        column < width && cells.hiddenColumns.some(([first, last]) => first <= column && column <= last),
      isSum: (index) => cells.sumRows.has(numbers[index]!),
      isPictureColumn: (column) => column >= width,
    },
  };
}
