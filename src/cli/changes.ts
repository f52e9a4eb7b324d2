import type { Change, Changes } from '../options/results.ts';
import { plain } from './plain.ts';
import { table } from './rules-output/table.ts';

const PRINTED = { new: 'new', changed: 'changed', more: 'more copies' };
const TAKEN_OUT = { gone: 'no longer there', changed: 'the old version', fewer: 'fewer copies' };

function list(
  heading: string,
  changes: readonly Change[],
  reasons: Partial<Record<Change['reason'], string>>,
): string[] {
  const rows = changes.map(({ count, title, part, reason }) => [
    `${count} ×`,
    plain(title),
    part === 'deck' ? '' : plain(part),
    reasons[reason]!,
  ]);
  return rows.length > 0 ? [heading, ...table(rows, [0])] : [];
}

/** What --since found. */
export function describeChanges({ since, printed, takeOut }: Changes): string[] {
  if (printed.length + takeOut.length === 0) return [`Nothing has changed since ${since}, so no file was written.`];
  return [
    ...list(`To print, since ${since}:`, printed, PRINTED),
    ...list('To take out:', takeOut, TAKEN_OUT),
    ...(printed.length === 0 ? [`Nothing is new since ${since}, so no file was written.`] : []),
  ];
}
