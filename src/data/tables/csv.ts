// CSV and TSV, with whichever delimiter the file has.
import { library } from '#lazy-import';
import type { Report } from '../../core/diagnostics/report.ts';
import type { Source } from '../../core/diagnostics/source.ts';
import { findHeader, OPENING_ROWS, type Grid } from './grid.ts';

interface Parsed {
  readonly rows: string[][];
  readonly starts: number[];
  /** The place of a quote that is not closed properly. */
  readonly badQuote: number | undefined;
}

const DELIMITERS = [',', ';', '\t', '|'];
/** Excel's own way to name the delimiter. */
const SEPARATOR_LINE = /^"?sep=(.)"?.*/i;
const NO_QUOTES = '\0';

function parse(text: string, delimiter: string, preview = 0, quoteChar = '"'): Parsed {
  const [rows, starts]: [string[][], number[]] = [[], []];
  let start = 0;
  let badQuote: number | undefined;
  library('papaparse').parse<string[]>(text, {
    delimiter,
    preview,
    quoteChar,
    newline: '\n',
    step({ data, errors: [error], meta }) {
      if (error) badQuote ??= Math.max(start, (error.index ?? 0) - 1);
      const cells = data.map((cell) => cell.trim());
      if (cells.some(Boolean)) {
        rows.push(cells);
        starts.push(start);
      }
      start = meta.cursor;
    },
  });
  // Most programs write tabs with no quoting, and then a quote is only a quote.
  return badQuote !== undefined && delimiter === '\t'
    ? parse(text, delimiter, preview, NO_QUOTES)
    : { rows, starts, badQuote };
}

/** Papa Parse's own guess is misled by a title, and by commas in prose. The header's names and width decide here. */
export function delimiterOf(text: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const { rows } = parse(text, delimiter, 2 * OPENING_ROWS);
    const { index, usual } = findHeader(rows);
    const width = rows[index]?.length ?? 0;
    const agreeing = rows.slice(index).reduce((sum, { length }) => sum + (length > width ? -1 : length / width), 0);
    return 1000 * usual + (width > 1 ? agreeing + width / 100 : agreeing / 2) - index;
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))]!;
}

/** `a, "b"` becomes `a," b"`: the quote then opens its cell, and every offset stays. */
function withQuotesFirst(text: string, delimiter: string): string {
  if (!text.includes(`${delimiter} "`)) return text;
  const mark = RegExp.escape(delimiter);
  const header = text.split('\n', OPENING_ROWS).find((line) => line.includes(delimiter)) ?? '';
  if (!header.includes(`${delimiter} `)) return text;
  return text.replaceAll(RegExp(`(?<=^|${mark})( *)"([^"]*(?:""[^"]*)*")`, 'gm'), '"$1$2');
}

export function csvGrid(source: Source, report: Report): Grid | undefined {
  const named = SEPARATOR_LINE.exec(source.text)?.[1];
  const text = source.text.replace(SEPARATOR_LINE, (line) => ' '.repeat(line.length));
  const delimiter = named ?? delimiterOf(text);
  const { rows, starts, badQuote } = parse(withQuotesFirst(text, delimiter), delimiter);
  if (badQuote !== undefined) {
    report.error({
      message: 'the quote that opens this cell does not close at its end',
      hint: 'put the whole cell in "double quotes", and write each quote inside it twice',
      at: { source, offset: badQuote },
    });
    return undefined;
  }
  return {
    source,
    rows,
    delimiter,
    at(row, column) {
      let [offset, end] = [starts[row]!, starts[row]!];
      for (const cell of rows[row]!.slice(0, column + 1)) {
        offset = end = Math.max(end, text.indexOf(cell.split('"', 1)[0]!, end));
        end += cell.length;
      }
      return { source, offset };
    },
  };
}
