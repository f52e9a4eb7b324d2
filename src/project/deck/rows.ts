// A table's rows as cards: their cells, their copies, and whether they are in play.
import type { Report } from '../../core/diagnostics/report.ts';
import { LIMITS, pastLimit } from '../../core/limits.ts';
import { isMap, type Data, type DataPath } from '../../data/located.ts';
import { Phrase } from '../../data/phrase.ts';
import type { Table } from '../../data/tables/table.ts';
import type { Role } from '../../data/tables/usual-headers.ts';
import { matchesPlayers, parsePlayerCounts, PLAYER_COUNTS_HINT } from '../../rules/player-counts.ts';
import type { Columns } from './columns.ts';

/** Text, a truth value, null for an empty cell, or a list or a map of these. */
export type Cell = Phrase | boolean | null | Cell[] | { [key: string]: Cell };

export interface DeckRow {
  readonly index: number;
  readonly cells: Readonly<Record<string, Cell>>;
  /** None, if the card is not for this many players. */
  readonly copies: number;
}

function cellOf(value: Data | undefined, table: Table, path: DataPath): Cell {
  if (value === null || value === undefined || typeof value === 'boolean') return value ?? null;
  if (typeof value !== 'object') {
    const text = String(value).trim();
    return text === '' ? null : new Phrase(text, table, path);
  }
  if (Object.keys(value).length === 0) return null;
  if (Array.isArray(value)) return value.map((item, index) => cellOf(item, table, [...path, index]));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, cellOf(item, table, [...path, key])]));
}

/** Any cell as plain words. */
export function textOf(cell: Cell, between = ', '): string {
  if (cell === null || cell instanceof Phrase || typeof cell === 'boolean') return String(cell ?? '');
  const parts = isMap(cell)
    ? Object.entries(cell).map(([key, item]) => `${key}: ${textOf(item)}`)
    : cell.map((item) => textOf(item));
  return parts.filter(Boolean).join(between);
}

/** The column that has a role in this row. */
export function headerFor(role: Role, { cells }: Pick<DeckRow, 'cells'>, { ofRole }: Columns): string | undefined {
  return ofRole.get(role)!.find((header) => cells[header] !== null);
}

export function rowsOf(table: Table, columns: Columns, players: number | undefined, report: Report): DeckRow[] {
  let total = 0;
  const rows = table.value.map((written, index) => {
    const cells: Record<string, Cell> = Object.create(null) as Record<string, Cell>;
    for (const header of columns.headers)
      cells[header] = cellOf(Object.hasOwn(written, header) ? written[header] : null, table, [index, header]);

    function read<Value>(
      role: Role,
      parse: (text: string) => Value | undefined,
      what: string,
      hint: string,
    ): Value | undefined {
      const header = headerFor(role, { cells }, columns);
      if (header === undefined) return undefined;
      const text = textOf(cells[header]!);
      const value = parse(text.normalize('NFKC'));
      if (value === undefined) {
        const detail = `If "${header}" means something else, add --column "${header}=value".`;
        report.error({ message: `"${text}" is not ${what}`, hint, detail, at: table.at([index, header]) });
      }
      return value;
    }
    const count = read(
      'count',
      (text) =>
        /^\d+(?:[.,]00?|(?:[.,]\d+)?E\+\d+)?$/i.test(text) ? Math.round(Number(text.replace(',', '.'))) : undefined,
      'a number of copies',
      'write a whole number, or nothing for one copy',
    );
    const counts =
      players === undefined ? undefined : read('players', parsePlayerCounts, 'a number of players', PLAYER_COUNTS_HINT);
    const copies = counts && !matchesPlayers(counts, players!) ? 0 : (count ?? 1);
    if ((total += copies) > LIMITS.pieces.most) report.fail(pastLimit('pieces', table.at([index]), 'the deck'));
    return { index, cells, copies };
  });
  if (total === 0) {
    const message =
      players === undefined ? 'every card has a count of 0' : `no card is in play with ${players} players`;
    report.error({ message, hint: 'check the columns "count" and "players"', at: table.at([0]) });
  }
  if (players !== undefined && columns.ofRole.get('players')!.length === 0)
    report.warning({
      message: '--players leaves no card out: there is no column "players"',
      hint: 'add one, or name it with --column NAME=players',
      at: table.at([]),
    });
  return rows;
}
