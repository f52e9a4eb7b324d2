// --only PART/CARD
import { UsageError, type Report } from '../../core/diagnostics/report.ts';
import { notePicked, pickCards, unknownCard, type Card } from '../../project/pick-cards.ts';
import { copiesOf, covers, isSelected, type Selection } from '../../project/selection.ts';
import type { Composed } from '../compose.ts';
import type { Entry } from '../entries.ts';
import type { Pagination } from '../pagination.ts';
import { placesOf, repacked, type PlacedPiece } from './repack.ts';

type PlacedCard = Card & { placed: PlacedPiece };

/** By each name in --only that is no part or item, but lies in one that has pieces: the cards that it picks. */
export function cardsPicked(
  { only = [] }: Selection,
  names: readonly string[],
  entries: readonly Entry[],
): Map<string, PlacedCard[]> {
  const picks = new Map<string, PlacedCard[]>();
  for (const wanted of only.filter((each) => !names.some((name) => covers(each, name)))) {
    const [part = ''] = wanted.split('/');
    const owner = names.find((name) => name !== part && covers(name, wanted)) ?? part;
    let number = 0;
    const cards = [...placesOf(entries).values()]
      .filter(({ name }) => covers(owner, name))
      .map((placed) => ({
        placed,
        number: placed.piece.sequel ? number : ++number,
        id: placed.piece.id,
        title: placed.piece.title,
      }));
    if (cards.length === 0) continue;
    const written = wanted.slice(owner.length + 1);
    const found = pickCards(written, cards);
    const items = names.filter((name) => name.startsWith(`${owner}/`)).map((name) => name.slice(owner.length + 1));
    if (found.length === 0) throw unknownCard(written, cards, `"${owner}"`, items);
    picks.set(wanted, found);
  }
  return picks;
}

/** The job with every copy of the picked cards, unless it has their whole item already. */
export function withPicked(
  kit: Pick<Composed, 'spec' | 'captions' | 'pagination'>,
  picks: readonly PlacedCard[],
  report: Report,
): Pagination {
  const { selection } = kit.spec;
  if (selection.pages)
    throw new UsageError('--pages takes whole sheets, and --only names single cards', 'leave out one of the two');
  notePicked(picks, report);
  const wanted = new Map(picks.map(({ placed }) => [placed.piece, placed]));
  const pieces = [...new Set(picks.map(({ placed }) => placed.run))]
    .flatMap((run) => run.pieces.flatMap((piece) => wanted.get(piece) ?? []))
    .filter(({ name }) => !isSelected(selection, name))
    .flatMap((placed) => Array.from({ length: copiesOf(selection, placed.name) }, () => placed));
  return repacked(kit, [...new Set(kit.pagination.job.map(({ section }) => section))], pieces);
}
