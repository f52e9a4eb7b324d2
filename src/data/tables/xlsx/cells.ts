// Reads a worksheet's XML. Rows are counted from 1 and columns from 0.
import type { StyledRun } from '../../located.ts';
import { columnLetters } from '../grid.ts';
import { type Run, CellText } from './cell-text.ts';
import type { Workbook, Worksheet } from './workbook.ts';
import { type Attributes, visit, isTrue } from './xml.ts';

export type Address = readonly [row: number, column: number];

export interface SheetCells {
  /** Each cell as the workbook shows it, without what is struck out of it. */
  readonly rows: Map<number, string[]>;
  /** By `cellName`, for cells that have styles. */
  readonly runs: Map<string, readonly StyledRun[]>;
  readonly merges: [from: Address, to: Address][];
  readonly hiddenRows: Set<number>;
  readonly hiddenColumns: [first: number, last: number][];
  /** In points, for rows that state one. */
  readonly heights: Map<number, number>;
  readonly sumRows: Set<number>;
  /** Cells whose format shows nothing of their value. */
  readonly blanked: Address[];
  /** Formulas with an error, or with none and no result. */
  readonly faults: [Address, error: string][];
  readonly pictures: [Address, path: string][];
}

const MOST_ROWS = 2 ** 20;
const UNCALCULATED = '=?';
/** A range in one column, or a table's own total. */
const SUM = /^(?:(?:SUM|COUNTA?)\(|SUBTOTAL\(\d+,)(?:\$?([A-Z]+)\$?\d+:\$?\1\$?(\d+)\)$|(?<=10\d,)\w*\[)/i;

export const cellName = ([row, column]: Address): string => `${columnLetters(column)}${row}`;

function addressOf(reference = ''): Address | undefined {
  const [, letters, row] = /^([A-Z]{1,3})(\d{1,7})$/.exec(reference) ?? [];
  let column = 0;
  for (const letter of letters ?? '') column = 26 * column + letter.charCodeAt(0) - 64;
  return letters ? [Number(row), column - 1] : undefined;
}

function addsUpItsColumn(formula: string, [row, column]: Address): boolean {
  const [found, letters, last] = SUM.exec(formula) ?? [];
  return letters ? letters === columnLetters(column) && Number(last) < row : found !== undefined;
}

const textOf = (runs: readonly Run[]): string => runs.reduce((text, run) => text + run.text, '');

export function readCells({ archive, strings, styles, cellPictures }: Workbook, sheet: Worksheet): SheetCells {
  const found: SheetCells = {
    rows: new Map(),
    runs: new Map(),
    merges: [],
    hiddenRows: new Set(),
    hiddenColumns: [],
    heights: new Map(),
    sumRows: new Set(),
    blanked: [],
    faults: [],
    pictures: [],
  };
  const text = new CellText();
  let [row, column] = [0, 0];
  let cell: Attributes = {};
  let formula: string | undefined;
  let inFormula = false;

  function shown({ runs, value }: ReturnType<CellText['take']>, style: number): readonly Run[] {
    const { t: type = 'n' } = cell;
    if (type === 'e' || (formula !== undefined && value === '' && runs.length === 0 && type !== 'str')) {
      found.faults.push([[row, column], value]);
      return [{ text: value || UNCALCULATED }];
    }
    if (runs.length === 0 && value === '') return [];
    if (type === 'b') return [{ text: value === '1' ? 'TRUE' : 'FALSE' }];
    const words =
      runs.length > 0
        ? runs
        : type === 's'
          ? (strings[Number(value)] ?? [])
          : /str/i.test(type)
            ? [{ text: value }]
            : undefined;
    const plain = words && textOf(words);
    const formatted = plain === undefined ? styles.showNumber(value, style) : styles.showText(plain, style);
    if (!formatted.trim() && (plain ?? value).trim()) found.blanked.push([row, column]);
    return formatted.trim() === plain?.trim() ? words! : [{ text: formatted }];
  }

  function closeCell(): void {
    const [taken, style, picture] = [text.take(), Number(cell['s'] ?? 0), cellPictures[Number(cell['vm']) - 1]];
    if (picture) return void found.pictures.push([[row, column], picture]);
    const runs = shown(taken, style).map((run) =>
      run.ownFont || !styles.isStruck(style) ? run : { ...run, strike: true },
    );
    const value = textOf(runs.filter(({ strike }) => !strike)).trim() || textOf(runs).trim();
    if (!value) return;
    if (!(row >= 1 && row <= MOST_ROWS)) throw new Error(`it has a row ${row}`);
    found.rows.getOrInsert(row, [])[column] = value;
    if (runs.some(({ bold, italic, strike }) => bold || italic || strike))
      found.runs.set(cellName([row, column]), runs);
    if (formula && addsUpItsColumn(formula, [row, column])) found.sumRows.add(row);
  }

  visit(archive.text(sheet.path), {
    open(name, attributes) {
      inFormula = name === 'f';
      if (name === 'c') {
        [cell, formula] = [attributes(), undefined];
        column = addressOf(cell['r'])?.[1] ?? column + 1;
      } else if (name === 'row') {
        const { r = row + 1, hidden, ht } = attributes();
        [row, column] = [Number(r), -1];
        if (isTrue(hidden)) found.hiddenRows.add(row);
        if (ht) found.heights.set(row, Number(ht));
      } else if (name === 'f') formula = '';
      else if (name === 'col' && isTrue(attributes()['hidden']))
        found.hiddenColumns.push([Number(attributes()['min']) - 1, Number(attributes()['max']) - 1]);
      else if (name === 'mergeCell') {
        const [from, to] = (attributes()['ref'] ?? '').split(':').map((corner) => addressOf(corner));
        if (from && to) found.merges.push([from, to]);
      }
      text.open(name, attributes);
    },
    text: (words) => (inFormula ? (formula += words) : text.text(words)),
    close(name) {
      inFormula = false;
      text.close(name);
      if (name === 'c') closeCell();
    },
  });
  return found;
}
