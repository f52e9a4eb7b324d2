// --only and --copies: "cards" names a part, and "sheets/first" one item of it.
import { UsageError } from '../core/diagnostics/report.ts';
import { suggest } from '../core/diagnostics/suggest.ts';

const MOST_COPIES = 100;

export interface Selection {
  readonly only?: readonly string[] | undefined;
  readonly copies?: Readonly<Record<string, number>> | undefined;
}

const covers = (wanted: string, name: string): boolean => name === wanted || name.startsWith(`${wanted}/`);

export function isSelected({ only }: Selection, name: string): boolean {
  return !only?.length || only.some((wanted) => covers(wanted, name));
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
