import type { Span } from '../core/diagnostics/source.ts';
import type { Kind } from './model.ts';
import { matchesPlayers, type PlayerCounts } from './player-counts.ts';

/** A table's row as a kind of piece, at whichever player count. */
export interface KindRow extends Omit<Kind, 'inPlay'> {
  readonly players: PlayerCounts | undefined;
}

/** Gives nothing after reporting why a supply's table cannot be read. */
export type KindTables = (table: {
  supply: string;
  file: string;
  sheet: string | undefined;
  at: Span;
}) => readonly KindRow[] | undefined;

/** Without a player count, every row is in play. */
export function kindsAt(rows: readonly KindRow[], playerCount: number | undefined): Kind[] {
  return rows.map(({ players, ...kind }) => {
    const inPlay = !players || playerCount === undefined || matchesPlayers(players, playerCount);
    return { ...kind, inPlay, count: inPlay ? kind.count : 0 };
  });
}
