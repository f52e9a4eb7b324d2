// Which of a kit is printed. "cards" names a part, "sheets/first" one item of it, and "cards/3" one card.
import { UsageError } from '../core/diagnostics/report.ts';
import { suggest } from '../core/diagnostics/suggest.ts';
import { TABLE, type Handout } from './game/handouts.ts';

const MOST_COPIES = 100;

export interface PageSpan {
  readonly from: number;
  readonly to: number;
}

export interface Selection {
  readonly only?: readonly string[] | undefined;
  readonly copies?: Readonly<Record<string, number>> | undefined;
  readonly pages?: readonly PageSpan[] | undefined;
  /** A deck's --cards. */
  readonly cards?: readonly string[] | undefined;
  /** The path of an earlier PDF, whose pieces and pages are left out. */
  readonly since?: string | undefined;
  /** Set by --handouts, which divides the pages among these and the table. */
  readonly handouts?: readonly Handout[] | undefined;
}

export const covers = (wanted: string, name: string): boolean => name === wanted || name.startsWith(`${wanted}/`);

export function isSelected({ only }: Selection, name: string): boolean {
  return !only?.length || only.some((wanted) => covers(wanted, name));
}

/** Whether only some of the kit is asked for. */
export const isPartial = ({ only, pages, cards }: Selection): boolean =>
  Boolean(only?.length || pages || cards?.length);

/** --since compares whole parts or items, and never sees a secret. */
export function checkSince({ since, pages, cards, handouts }: Selection, picksCards = false): void {
  if (since === undefined) return;
  if (handouts)
    throw new UsageError(
      '--since cannot tell whether a secret has changed, so it does not go with --handouts',
      'name the sheets to reprint with --only',
    );
  const other = pages ? '--pages' : cards?.length ? '--cards' : picksCards && 'a single card in --only';
  if (other) throw new UsageError(`--since and ${other} each pick what to reprint`, 'leave out one of the two');
}

export function holderOf({ handouts = [] }: Selection, name: string): string {
  return handouts.find(({ holds }) => holds.some((held) => covers(held.name, name)))?.holder ?? TABLE;
}

/** Reads `5-6,9`. */
export function parsePages(written: string): PageSpan[] {
  return written.split(',').map((part) => {
    const [, first, last = first] = /^(\d{1,6})(?:\s*\p{Pd}\s*(\d{1,6}))?$/u.exec(part.trim()) ?? [];
    const [from, to] = [Number(first), Number(last)];
    if (from >= 1 && to >= from) return { from, to };
    throw new UsageError(
      `--pages cannot be "${written}"`,
      'give pages from 1 and rising ranges, such as --pages 5-6,9',
    );
  });
}

/** An item's own count comes before its part's. */
export function copiesOf({ copies = {} }: Selection, name: string): number {
  return (
    Object.entries(copies)
      .filter(([wanted]) => covers(wanted, name))
      .sort(([a], [b]) => b.length - a.length)[0]?.[1] ?? 1
  );
}

export function checkSelection(
  { only = [], copies = {} }: Selection,
  names: readonly string[],
  players: unknown,
): void {
  const parts = names.map((name) => name.split('/')[0]!);
  for (const wanted of [...only, ...Object.keys(copies)]) {
    if (names.some((name) => covers(wanted, name))) continue;
    const siblings = names.filter((name) => covers(wanted.split('/')[0]!, name));
    const longer = names.find((name) => name.endsWith(`/${wanted}`));
    const hint = longer
      ? `did you mean "${longer}"?`
      : suggest(wanted, new Set(siblings.length > 0 ? siblings : parts));
    throw new UsageError(`the kit for ${String(players)} players has no part "${wanted}"`, hint);
  }
  for (const [name, count] of Object.entries(copies)) {
    if (Number.isInteger(count) && count >= 0 && count <= MOST_COPIES) continue;
    throw new UsageError(
      `the copies of "${name}" must be a whole number from 0 to ${MOST_COPIES}`,
      `write --copies ${name}=3`,
    );
  }
}
