// One worksheet as a grid. Its source has a line for each row, so that a message names the sheet, the row and the cell.
import type { Problem, Severity } from '../../../core/diagnostics/report.ts';
import { spanAt, type Source, type Span } from '../../../core/diagnostics/source.ts';
import { columnLetters, type Cells, type Grid } from '../grid.ts';
import type { Workbook, Worksheet } from './workbook.ts';
import { CellText, visit, type Attributes } from './xml.ts';

export interface SheetGrid extends Grid {
  /** They count only if the sheet is used. */
  readonly problems: readonly [Severity, Problem][];
}

type Address = [row: number, column: number];

const MOST_ROWS = 2 ** 20;
const UNCALCULATED = '=?';

function addressOf(reference = ''): Address | undefined {
  const [, letters, row] = /^([A-Z]{1,3})(\d{1,7})$/.exec(reference) ?? [];
  let column = 0;
  for (const letter of letters ?? '') column = 26 * column + letter.charCodeAt(0) - 64;
  return letters ? [Number(row), column - 1] : undefined;
}

function lineOf(cells: Cells, row: number): string {
  return cells
    .flatMap((cell, column) => (cell ? [`${columnLetters(column)}${row}: ${cell.replaceAll('\n', ' ')}  `] : []))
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
function fillDown(rows: ReadonlyMap<number, string[]>, range = ''): void {
  const [[top, column] = [0, 0], [bottom] = [0]] = range.split(':').map((corner) => addressOf(corner));
  const value = rows.get(top)?.[column];
  for (let row = top + 1; value && row <= bottom && rows.has(row); row++) rows.get(row)![column] ||= value;
}

export function sheetGrid({ strings, showNumber }: Workbook, sheet: Worksheet, file: string): SheetGrid {
  const rows = new Map<number, string[]>();
  const faults: [Address, string][] = [];
  const text = new CellText();
  let [row, column] = [0, 0];
  let cell: Attributes = {};
  let formula = false;

  function shown(stored: string): string {
    const { t: type = 'n', s: style = 0 } = cell;
    if (type === 'e' || (formula && stored === '' && type !== 'str')) {
      faults.push([[row, column], stored]);
      return stored || UNCALCULATED;
    }
    if (stored === '' || type === 'str' || type === 'inlineStr') return stored;
    if (type === 'b') return stored === '1' ? 'TRUE' : 'FALSE';
    return type === 's' ? (strings[Number(stored)] ?? '') : showNumber(stored, Number(style));
  }

  visit(sheet.xml(), {
    open(name, attributes) {
      if (name === 'row') [row, column] = [Number(attributes()['r'] ?? row + 1), -1];
      else if (name === 'c') {
        [cell, formula] = [attributes(), false];
        column = addressOf(cell['r'])?.[1] ?? column + 1;
      } else if (name === 'f') formula = true;
      else if (name === 'mergeCell') fillDown(rows, attributes()['ref']);
      text.open(name);
    },
    text: (words) => text.text(words),
    close(name) {
      text.close(name);
      const value = name === 'c' && shown(text.take()).trim();
      if (!value) return;
      if (!(row >= 1 && row <= MOST_ROWS)) throw new Error(`it has a row ${row}`);
      rows.getOrInsert(row, [])[column] = value;
    },
  });

  const numbers = [...rows.keys()].sort((a, b) => a - b);
  const source = sourceOf(`${file}[${sheet.name}]`, rows, numbers.at(-1) ?? 0);
  const at = (line: number, before: number): Span =>
    spanAt(source, line, lineOf(rows.get(line)!.slice(0, before), line).length);
  return {
    source,
    rows: numbers.map((number) => rows.get(number)!),
    at: (index, before) => at(numbers[index]!, before),
    problems: faults.map(([address, error]) =>
      error
        ? [
            'warning',
            { message: `this formula gives ${error}`, hint: 'mend it in the spreadsheet', at: at(...address) },
          ]
        : [
            'error',
            {
              message: 'the result of this formula was not saved',
              hint: 'open the file in a spreadsheet program and save it',
              at: at(...address),
            },
          ],
    ),
  };
}
