import type { Row } from './table.ts';

const TOTAL = /^(?:grand )?(?:totals?|sum)\W*$/i;

const amountOf = (cell: Row[string] | undefined): number => Number(cell ?? 0);

/** Whether the last row only adds up the others, as spreadsheets often end. */
export function endsInTotals(rows: readonly Row[]): boolean {
  const filled = Object.entries(rows.at(-1) ?? {}).filter(([, cell]) => cell !== null);
  const sums = filled.filter(([, cell]) => !(typeof cell === 'string' && TOTAL.test(cell)));
  const labelled = sums.length < filled.length;
  const isSum = ([header, cell]: (typeof sums)[number]): boolean =>
    Math.abs(rows.slice(0, -1).reduce((sum, row) => sum + (amountOf(row[header]) || 0), 0) - amountOf(cell)) < 1e-6;
  if (labelled) return sums.some(isSum);
  // With no label, it must lack the name that every other row starts with.
  const named = (row: Row): boolean => Number.isNaN(amountOf(Object.values(row)[0]));
  return rows.length > 2 && sums.every(isSum) && rows.slice(0, -1).every(named);
}
