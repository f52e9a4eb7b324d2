// The notes and warnings on how `deck` read its file.
import { counted, firstFew } from '../../core/diagnostics/counted.ts';
import { Report } from '../../core/diagnostics/report.ts';
import { Phrase } from '../../data/phrase.ts';
import { type Table, noteLeftOut } from '../../data/tables/table.ts';
import { type Role, ROLES, roleNamed } from '../../data/tables/usual-headers.ts';
import type { DeckRow } from './rows.ts';
import type { Deck } from './strings.ts';

const MEANINGS: Partial<Record<Role, string>> = {
  icon: 'art',
  color: 'colour',
  'back-icon': 'art of the back',
  count: 'number of copies',
};
const HTML = /<\/(?:b|i|em|strong)>|<br ?\/?>|&(?:amp|nbsp|lt|gt|quot|#\d+);/i;

/** `unused` is set for a template of the user's. */
export function noteReading(
  { table, columns: { ofRole, leftOut }, translations }: Deck,
  unused: readonly string[] | undefined,
  report: Report,
): void {
  const meanings = table.headers.map((header) => {
    const { of, tag } = translations.get(header) ?? {};
    if (tag) return `${header} → ${of} for --lang ${tag}`;
    const role = ROLES.find((each) => ofRole.get(each)!.includes(header));
    const why = leftOut.get(header) ?? (unused?.includes(header) && 'not in the template');
    return `${header} → ${why ? `left out (${why})` : role ? (MEANINGS[role] ?? role) : unused ? 'value' : 'labelled value'}`;
  });
  const header = table.headerPlace ? `, with the header in ${table.headerPlace}` : '';
  report.notes.add(`Read ${counted(table.value.length, 'row')} of ${table.source.file}${header}.`);
  report.notes.add(`Columns: ${meanings.join(', ')}.`);
}

export function warnOfNoHeader(table: Table, report: Report): void {
  const figure = table.headers.find((header) => /^[\d.,+-]+$/.test(header));
  if (!table.headerPlace || figure === undefined || table.headers.some(roleNamed)) return;
  report.warning({
    message: `this row looks like a card, but is read as the header: ${firstFew(table.headers)}`,
    hint: 'if it is a card, add a row of headers above it, such as "title"',
    at: table.keyAt([0, figure]),
  });
}

export function warnOfHtml(rows: readonly DeckRow[], report: Report): void {
  for (const cell of rows.flatMap(({ cells, copies }) => (copies > 0 ? Object.values(cells) : [])))
    if (cell instanceof Phrase && HTML.test(cell.text))
      report.warning({
        message: 'HTML in this cell prints as typed',
        hint: 'add --markup html to read it, or --markup none if it is meant as text',
        at: cell.at,
      });
}

export function noteRowsLeftOut(
  table: Table,
  rows: readonly DeckRow[],
  players: number | undefined,
  report: Report,
): void {
  const numbers = rows.flatMap(({ copies, index }) => (copies === 0 ? [table.numberOf(index)] : []));
  const why = players === undefined ? 'a count of 0' : `a count of 0, or not for ${players} players`;
  noteLeftOut(report, table.source.file, table.headerPlace ? 'row' : 'the row at line', numbers, why);
}
