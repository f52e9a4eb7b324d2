// One cause gives one diagnostic, however many places it shows in.
import type { Diagnostic, Occurrence } from './report.ts';

export interface Finding extends Diagnostic {
  cause?: string;
}

/** Up to this many messages that differ only in their names and numbers are each told in full. */
const MOST_ALIKE = 5;
const NAMES_AND_NUMBERS = /"[^"]*"|:[\w/-]+:|\S+\.[a-z]{3,4}\b|[\d.]+/gi;

function merged([{ ...first }, ...rest]: [Finding, ...Finding[]]): Diagnostic {
  const places = new Map<string, Occurrence>();
  for (const { message, file, line, column } of [first, ...rest])
    places.getOrInsert(`${file}:${line}:${column} ${first.cause && line ? '' : message}`, {
      message,
      file,
      line,
      column,
    });
  delete first.cause;
  return places.size === 1 ? first : { ...first, count: places.size, others: [...places.values()].slice(1) };
}

export function byCause(findings: readonly Finding[]): Diagnostic[] {
  const kindOf = ({ severity, file, message }: Finding): string =>
    `${severity} ${file} ${message.replaceAll(NAMES_AND_NUMBERS, '')}`;
  const wordings = new Map<string, Set<string>>();
  for (const finding of findings)
    wordings.getOrInsert(kindOf(finding), new Set()).add(finding.cause ?? finding.message);
  const groups = Map.groupBy(findings, (finding) => {
    const [kind, { severity, cause, message }] = [kindOf(finding), finding];
    return wordings.get(kind)!.size > MOST_ALIKE && cause === undefined ? kind : `${severity} ${cause ?? message}`;
  });
  return Array.from(groups.values(), (group) => merged(group as [Finding, ...Finding[]]));
}
