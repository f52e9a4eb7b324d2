import { Report } from '../../core/diagnostics/report.ts';
import { Folder } from '../folder.ts';
import type { Data, Located } from '../located.ts';

export type Row = Record<string, Data>;

/** Rows that are keyed by their header. The path to a cell is `[row, header]`. */
export interface Table extends Located<Row[]> {
  readonly headers: readonly string[];
  /** What the file calls itself, where it is a map with a `title` beside its list. */
  readonly title?: string | undefined;
  /** Where the headers stand, such as "row 2". Unset where each row has its own keys. */
  readonly headerPlace?: string | undefined;
  /** The headers of the columns that a workbook hides. */
  readonly hidden?: ReadonlySet<string>;
  /** The pictures inside a workbook. A cell that holds one has its name. */
  readonly pictures?: Folder | undefined;
  /** The number by which its user knows a row: its line, or its number in a spreadsheet. */
  numberOf(row: number): number;
}

export interface TableOptions {
  /** A workbook's sheet, or the key of a list in a map. */
  readonly sheet?: string | undefined;
  /** The language in which a workbook's numbers and dates are shown. */
  readonly locale?: string | undefined;
  readonly encoding?: string | undefined;
}

/** Has the summary name what of a file is not printed. */
export function noteLeftOut(
  report: Report,
  file: string,
  noun: string,
  names: readonly (string | number)[],
  why: string,
): void {
  if (names.length > 0)
    report.notes.add(`Left out of ${file}: ${noun}${names.length > 1 ? 's' : ''} ${inRanges(names)} (${why}).`);
}

/** "1, 3-5, 9". Anything but numbers is listed as it is. */
export function inRanges(names: readonly (string | number)[]): string {
  const follows = (at: number): boolean => typeof names[at] === 'number' && names[at - 1] === names[at] - 1;
  return names
    .map((name, at) => (follows(at) ? (follows(at + 1) ? '' : `-${name}`) : `${at > 0 ? ', ' : ''}${name}`))
    .join('');
}
