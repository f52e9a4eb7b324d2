/** Inclusive ranges of player counts. An open range ends at Infinity. */
export type PlayerCounts = readonly { readonly from: number; readonly to: number }[];

export const MOST_PLAYERS = 100;
export const PLAYER_COUNTS_HINT = 'write player counts such as 4, 4+, 3-5, "2, 4" or all';

const RANGE = /^(\d{1,4})\s*(?:(\+)|[-‐‑–—−]\s*(\d{1,4}))?$/;

/** Reads `4`, `4+`, `3-5`, `3–5`, `2, 4` or `all`. Anything else gives nothing. */
export function parsePlayerCounts(written: string | number): PlayerCounts | undefined {
  const text = String(written).trim();
  if (text.toLowerCase() === 'all') return [{ from: 1, to: Infinity }];
  const ranges = [];
  for (const part of text.split(',')) {
    const [, first, open, last] = RANGE.exec(part.trim()) ?? [];
    const from = Number(first);
    const to = open ? Infinity : Number(last ?? first);
    if (!(from >= 1 && to >= from)) return undefined;
    ranges.push({ from, to });
  }
  return ranges;
}

export function matchesPlayers(counts: PlayerCounts, players: number): boolean {
  return counts.some(({ from, to }) => from <= players && players <= to);
}

/** Every count in rising order, or nothing if a range is open or passes the limit. */
export function listPlayerCounts(counts: PlayerCounts): number[] | undefined {
  if (counts.some(({ to }) => to > MOST_PLAYERS)) return undefined;
  return Array.from({ length: MOST_PLAYERS }, (_, index) => index + 1).filter((n) => matchesPlayers(counts, n));
}
