import { firstFew } from './counted.ts';
import type { Diagnostic } from './report.ts';

const EXCERPT_WIDTH = 110;

function excerptLines(line: number, column: number, excerpt: string): string[] {
  const from = column > EXCERPT_WIDTH - 10 ? column - EXCERPT_WIDTH / 2 : 0;
  const shown = excerpt.slice(from, from + EXCERPT_WIDTH) + (excerpt.length > from + EXCERPT_WIDTH ? '…' : '');
  const gutter = ' '.repeat(String(line).length);
  return [`${line} | ${shown}`, `${gutter} | ${' '.repeat(column - 1 - from)}^`];
}

export function describeOthers({ file, count, others = [] }: Diagnostic): string | undefined {
  if (count === undefined) return undefined;
  const places = others.map((other) =>
    other.file === undefined ? other.message : `${other.file === file ? 'line ' : `${other.file}:`}${other.line}`,
  );
  return `The same in ${count} places in all, also: ${firstFew([...new Set(places)])}.`;
}

/** A diagnostic as a person reads it. Control characters from a user's file never reach the terminal. */
export function formatDiagnostic(diagnostic: Diagnostic): string {
  const { severity, message, hint, detail, file, line, column = 1, excerpt = '' } = diagnostic;
  const place = line === undefined ? [file] : [`${file}:${line}:${column}`, ...excerptLines(line, column, excerpt)];
  return [`${severity}: ${message}`, ...place, detail, describeOthers(diagnostic), `hint: ${hint}`]
    .filter((text) => text !== undefined)
    .map((text) => text.replaceAll(/\p{Cc}/gu, ' '))
    .join('\n  ');
}
