export const playersInWords = (players: number): string => `${players} player${players === 1 ? '' : 's'}`;

/** "a", "a and b", "a, b and c". */
export function listInWords(items: readonly string[], last = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}
