// --cards
import { UsageError, type Report } from '../../core/diagnostics/report.ts';
import { nameKey } from '../../data/tables/usual-headers.ts';
import { notePicked, pickCards, unknownCard } from '../pick-cards.ts';
import type { Columns } from './columns.ts';
import { headerFor, textOf, type DeckRow } from './rows.ts';

/** Every row, so that each keeps its number, but with no copies of those that are not wanted. */
export function pickedRows(
  rows: readonly DeckRow[],
  columns: Columns,
  wanted: readonly string[],
  report: Report,
): DeckRow[] {
  const idHeader = columns.headers.find((header) => nameKey(header) === 'id');
  const cards = rows.map((row) => {
    const [id, title] = [idHeader, headerFor('title', row, columns)].map(
      (header) => header && textOf(row.cells[header]!),
    );
    return { row, number: row.index + 1, id, title };
  });
  const picked = new Set<(typeof cards)[number]>();
  for (let at = 0; at < wanted.length; at++) {
    // The command line parts a title such as "Gorm, the Bold" at its comma.
    const joined = cards.find(({ title }) => title?.toLowerCase() === `${wanted[at]}, ${wanted[at + 1]}`.toLowerCase());
    const written = joined ? `${wanted[at]}, ${wanted[++at]}` : wanted[at]!;
    const found = pickCards(written, cards);
    if (found.length === 0) throw unknownCard(written, cards, 'the deck');
    const inPlay = found.filter(({ row }) => row.copies > 0);
    if (inPlay.length === 0)
      throw new UsageError(`the deck has no copies of "${written}"`, 'check its count, and --players');
    for (const card of inPlay) picked.add(card);
  }
  notePicked([...picked], report);
  return cards.map((card) => (picked.has(card) ? card.row : { ...card.row, copies: 0 }));
}
