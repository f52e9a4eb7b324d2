import type { Row } from './table.ts';

const TOTAL = /\b(?:total(?:s|e|es)?|sum(?:me|a)?|gesamt|razem|somme)\b|合計/i;

const amountOf = (cell: Row[string] | undefined): number => Number(cell ?? 0);

/** Whether the last row holds nothing but sums of its columns, and perhaps a word such as "Total". */
export function endsInTotals(rows: readonly Row[]): boolean {
  const above = rows.slice(0, -1);
  const filled = Object.entries(rows.at(-1) ?? {}).filter(([, cell]) => cell !== null);
  const sums = filled.filter(([, cell]) => !(typeof cell === 'string' && TOTAL.test(cell)));
  const isSum = ([header, cell]: (typeof sums)[number]): boolean =>
    Math.abs(above.reduce((sum, row) => sum + (amountOf(row[header]) || 0), 0) - amountOf(cell)) < 1e-6;
  // With no such word, it must lack the name that every other row starts with.
  const named = (row: Row): boolean => Number.isNaN(amountOf(Object.values(row)[0]));
  return (
    sums.length > 0 && sums.every(isSum) && (sums.length < filled.length || (above.length > 1 && above.every(named)))
  );
}
