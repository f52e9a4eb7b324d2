// Cards by id, title or number, for `deck --cards` and `build --only PART/CARD`.
import { counted, firstFew } from '../core/diagnostics/counted.ts';
import { UsageError, type Report } from '../core/diagnostics/report.ts';
import { closest } from '../core/diagnostics/suggest.ts';
import { lettersOf } from '../data/tables/usual-headers.ts';

export interface Card {
  /** From 1. Copies count once. */
  readonly number: number;
  readonly id: string | undefined;
  readonly title: string | undefined;
}

const RANGE = /^(\d{1,9})(?:\s*\p{Pd}\s*(\d{1,9}))?$/u;

const folded = (text: string): string => text.normalize('NFKC').toLowerCase().trim();

function inRange<Item extends Card>(from: number, to: number, cards: readonly Item[]): Item[] {
  const between = (numberOf: (card: Item) => number): Item[] | undefined =>
    [from, to].every((end) => cards.some((card) => numberOf(card) === end))
      ? cards.filter((card) => from <= numberOf(card) && numberOf(card) <= to)
      : undefined;
  return between(({ id }) => Number(id || NaN)) ?? between(({ number }) => number) ?? [];
}

/** An id comes before a title, and that before a number. Failing those, spaces and punctuation do not count. */
export function pickCards<Item extends Card>(written: string, cards: readonly Item[]): Item[] {
  const matching = (keyOf: (text: string) => string): Item[] | undefined =>
    (['id', 'title'] as const)
      .map((field) => cards.filter((card) => card[field] && keyOf(written) && keyOf(card[field]) === keyOf(written)))
      .find(({ length }) => length > 0);
  const [, from, to = from] = RANGE.exec(written.trim()) ?? [];
  return matching(folded) ?? (from ? inRange(Number(from), Number(to), cards) : (matching(lettersOf) ?? []));
}

/** `items` are the other names that `written` may have been meant for. */
export function unknownCard(
  written: string,
  cards: readonly Card[],
  owner: string,
  items: readonly string[] = [],
): UsageError {
  const names = [
    ...new Set([...items, ...cards.flatMap(({ id, title }) => [id, title].filter((name) => name !== undefined))]),
  ].filter(Boolean);
  const near = RANGE.test(written)
    ? undefined
    : (closest(written, names) ?? names.find((name) => folded(name).includes(folded(written))));
  const named = names.length > 0 ? `, or a name such as ${firstFew(names, 3)}` : '';
  const hint = near ? `did you mean "${near}"?` : `give numbers from 1 to ${cards.at(-1)!.number}${named}`;
  return new UsageError(`${owner} has no card${items.length > 0 ? ' or item' : ''} "${written}"`, hint);
}

/** A number can mean an id, a title or a place, so the summary says what it came to. */
export function notePicked(cards: readonly Card[], report: Report): void {
  const names = [...new Set(cards)].map(({ number, id, title }) => title || id || `number ${number}`);
  report.notes.add(`Picked ${counted(names.length, 'card')}: ${firstFew([...new Set(names)], 12)}.`);
}
