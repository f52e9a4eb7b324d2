/** A user's file as text. `file` is the path that messages show. */
export interface Source {
  readonly file: string;
  readonly text: string;
  /** Set on a file of kitpress's own, which its user cannot change. */
  readonly packaged?: boolean;
}

/** A place in a file. Lines are counted only when a message needs them. */
export interface Span {
  readonly source: Source;
  readonly offset: number;
}

export interface Position {
  file: string;
  line: number;
  column: number;
  /** The whole line, as it stands in the file. */
  excerpt: string;
}

const lineStarts = new WeakMap<Source, number[]>();

function startsOf(source: Source): number[] {
  return lineStarts.getOrInsertComputed(source, ({ text }) => [
    0,
    ...text.matchAll(/\r\n?|\n/g).map((match) => match.index + match[0].length),
  ]);
}

export function positionOf({ source, offset }: Span): Position {
  const starts = startsOf(source);
  let low = 0;
  let high = starts.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (starts[middle]! <= offset) low = middle;
    else high = middle - 1;
  }
  const start = starts[low]!;
  const excerpt = source.text.slice(start, starts[low + 1]).trimEnd();
  return { file: source.file, line: low + 1, column: offset - start + 1, excerpt };
}

/** "file:line", to send a user to; nothing for a file of kitpress's own. */
export function editableLine(span: Span): string | undefined {
  const { file, line } = positionOf(span);
  return span.source.packaged ? undefined : `${file}:${line}`;
}

/** The span at a line counted from 1 and a column counted from 0. */
export function spanAt(source: Source, line: number, column = 0): Span {
  return { source, offset: (startsOf(source)[line - 1] ?? source.text.length) + column };
}

/** Where values come from that were given as options. An error there is wrong usage. */
export const OPTIONS_SOURCE: Source = { file: 'the options', text: '' };
