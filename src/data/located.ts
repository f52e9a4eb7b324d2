import type { Source, Span } from '../core/diagnostics/source.ts';
import type { MarkdownDocument } from './markdown/document.ts';

export type Scalar = string | number | boolean | null;
export type Data = Scalar | Data[] | { [key: string]: Data };
export type DataPath = readonly PropertyKey[];

/** A stretch of text with the styles that a workbook or HTML gave it. */
export interface StyledRun {
  readonly text: string;
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly strike?: boolean;
}

/** A file's values, and the way back from any of them to its line. */
export interface Located<Value = Data> {
  readonly source: Source;
  readonly value: Value;
  /** Where the value at `path` stands, or its nearest ancestor that exists. */
  at(path: DataPath): Span;
  /** Where the key of the value at `path` stands. */
  keyAt(path: DataPath): Span;
  /** Set on a table, where the path to a cell is `[row, header]`. */
  readonly headers?: readonly string[];
  /** Set on a Markdown file, whose values are its passages. */
  readonly markdown?: MarkdownDocument;
  /** A cell's text in its styles, if it has any. */
  runsAt?(path: DataPath): readonly StyledRun[] | undefined;
}

/** Types an unquoted value only where it prints back as typed, so `007`, `1.10` and `NO` stay text. */
export function typedScalar(text: string): Scalar {
  if (text === '') return null;
  if (text === 'true' || text === 'false') return text === 'true';
  const number = Number(text);
  return Number.isFinite(number) && String(number) === text ? number : text;
}

export function isMap(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** A value inside a file, as if it were a file of its own. */
export function within(file: Located<unknown>, path: DataPath, value: Data): Located {
  return {
    source: file.source,
    value,
    at: (inner) => file.at([...path, ...inner]),
    keyAt: (inner) => file.keyAt([...path, ...inner]),
  };
}
