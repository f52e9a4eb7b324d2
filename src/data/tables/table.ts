import type { Data, Located } from '../located.ts';

export type Row = Record<string, Data>;

/** Rows that are keyed by their header. The path to a cell is `[row, header]`. */
export interface Table extends Located<Row[]> {
  readonly headers: readonly string[];
  /** What the file calls itself, where it is a map with a `title` beside its list. */
  readonly title?: string | undefined;
}

export interface TableOptions {
  /** A workbook's sheet, or the key of a list in a map. */
  readonly sheet?: string | undefined;
  /** The language in which a workbook's numbers and dates are shown. */
  readonly locale?: string | undefined;
  /** Whether a header is one that the reader expects. It tells the header from a title above it. */
  readonly expects?: ((header: string) => boolean) | undefined;
}
