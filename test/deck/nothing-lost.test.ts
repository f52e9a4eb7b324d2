// Every cell that holds anything is in the PDF, or the summary names its row, its column or its sheet.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { printDeck } from './decks.ts';
import { workbook } from './workbook.ts';

const HEADERS = [
  'title',
  'Name',
  'card',
  'type',
  'cost',
  'body',
  'desc',
  'effect',
  'quote',
  'back',
  'Power',
  'Answer',
  'Total',
  'Art by',
];
/** Words that a reader could take for a header, an icon, a total, a truth value or a mark. */
const WORDS = [
  'Body',
  'title',
  'crown',
  'cat',
  'Total',
  'NO',
  'null',
  '007',
  '1.10',
  '2*X',
  '*/*',
  '#1',
  'a, b',
  'say "hi"',
  'x;y',
  '{R}',
  'Épée',
];

const tables = fc.uniqueArray(fc.constantFrom(...HEADERS), { minLength: 1, maxLength: 5 }).chain((headers) => {
  const cells = fc.tuple(...headers.map(() => fc.option(fc.constantFrom(...WORDS), { freq: 4 })));
  return fc.record({
    headers: fc.constant(headers),
    rows: fc.array(cells, { minLength: 2, maxLength: 6 }),
    counts: fc.array(fc.nat(2), { minLength: 6, maxLength: 6 }),
  });
});

const delimited = (mark) => (grid) =>
  grid
    .map((row) => `${row.map((cell) => (/[",;]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join(mark)}\n`)
    .join('');
const records = ([headers, ...rows]) =>
  rows.map((row) => Object.fromEntries(headers.map((header, at) => [header, row[at]])));
const WRITERS = {
  'a.csv': delimited(','),
  'b.csv': delimited(';'),
  'a.tsv': delimited('\t'),
  'a.yaml': (grid) => stringify(records(grid), { collectionStyle: 'block' }),
  'a.json': (grid) => JSON.stringify(records(grid), null, 1),
  'a.xlsx': (grid) => workbook({ Cards: grid, Spare: [['unprinted']] }),
};

const squeezed = (text) => text.replaceAll(/\s/g, '').toLowerCase();
const timesIn = (text, word) => text.split(squeezed(word)).length - 1;

test.each(Object.keys(WRITERS))('%s', async (name) => {
  const holds = fc.asyncProperty(tables, async ({ headers, rows, counts }) => {
    const countOf = (row) => (row === 0 ? 1 : counts[row]);
    const grid = [[...headers, 'qty'], ...rows.map((cells, row) => [...cells, String(countOf(row))])];
    const { text, notes, cards } = await printDeck({ [name]: WRITERS[name](grid) }, { sides: 'long-edge' });
    const printed = rows.flatMap((cells, row) => Array(countOf(row)).fill(cells));
    expect(cards).toBe(printed.length);
    for (const word of WORDS)
      expect(timesIn(squeezed(text), word), word).toBeGreaterThanOrEqual(
        printed.flat().filter((cell) => cell === word).length,
      );
    expect(/Left out of .*a count of 0/.test(notes.join('\n'))).toBe(rows.some((_, row) => countOf(row) === 0));
    expect(notes.join().includes('"Spare"')).toBe(name.endsWith('xlsx'));
  });
  await fc.assert(holds, { seed: 13, numRuns: Number(process.env.RUNS ?? 12) });
});
