import type { Report } from '../../core/diagnostics/report.ts';
import type { DataPath, Located } from '../../data/located.ts';
import { compileExpression, type Expression } from '../expression.ts';
import { describeValue } from '../expression/evaluate.ts';
import type { GameOptions } from '../model.ts';
import { matchesPlayers, parsePlayerCounts, PLAYER_COUNTS_HINT } from '../player-counts.ts';
import type { Amount, Amounts, RulesFile } from '../schema.ts';
import { playersInWords } from '../words.ts';

export const MOST_PIECES = 10_000;

export interface Entry<Value> {
  readonly value: Value;
  readonly path: DataPath;
}

/** Reads the file at one player count. After reporting a mistake it gives a harmless value, so that more are found. */
export class Reader {
  readonly file: Located<RulesFile>;
  readonly players: number;
  readonly report: Report;
  /** The names that expressions can use so far. */
  readonly scope: Record<string, number | boolean>;

  constructor(file: Located<RulesFile>, players: number, options: GameOptions, report: Report) {
    this.file = file;
    this.players = players;
    this.report = report;
    this.scope = { players, ...options };
  }

  badKey(path: DataPath, message: string, hint: string): void {
    this.report.error({ message, hint, at: this.file.keyAt(path) });
  }

  badValue(path: DataPath, message: string, hint: string): void {
    this.report.error({ message, hint, at: this.file.at(path) });
  }

  expression(written: string | boolean, path: DataPath): Expression | undefined {
    return compileExpression(String(written), this.file.at(path), this.report);
  }

  /** Whether a `players:` field, which may be left out, includes this count. */
  applies(written: string | number | undefined, path: DataPath): boolean {
    const counts = parsePlayerCounts(written ?? 'all');
    if (!counts) this.badValue(path, `"${written}" is not a player count`, PLAYER_COUNTS_HINT);
    return !counts || matchesPlayers(counts, this.players);
  }

  /** The one row of a table that holds this count. */
  row<Value>(table: Record<string, Value>, path: DataPath): Entry<Value> | undefined {
    const keys = Object.keys(table);
    const unread = keys.filter((key) => !parsePlayerCounts(key));
    for (const key of unread) this.badKey([...path, key], `"${key}" is not a player count`, PLAYER_COUNTS_HINT);
    if (unread.length > 0) return undefined;
    const [key, again] = keys.filter((counts) => matchesPlayers(parsePlayerCounts(counts)!, this.players));
    const players = playersInWords(this.players);
    if (again !== undefined) {
      this.badKey([...path, again], `"${key}" and "${again}" both cover ${players}`, 'give each count one row');
    }
    if (key !== undefined) return { value: table[key]!, path: [...path, key] };
    this.badKey(path, `this table has no row for ${players}`, `add a row that starts "${this.players}:"`);
    return undefined;
  }

  /** A map of amounts, which may stand in a table by player count. A kind named like a count stays a kind. */
  amounts(written: Amounts, path: DataPath, isKind: (key: string) => boolean): Entry<Amounts> | undefined {
    const isRow = ([key, value]: [string, Amount]): boolean =>
      typeof value === 'object' && !isKind(key) && parsePlayerCounts(key) !== undefined;
    if (!Object.entries(written).some(isRow)) return { value: written, path };
    const row = this.row(written, path);
    if (typeof row?.value === 'object') return { value: row.value, path: row.path };
    if (row) this.badValue(row.path, 'this row does not say of which kind', 'write it like { KIND: 2 }');
    return undefined;
  }

  number(written: Amount, path: DataPath): number | undefined {
    if (typeof written === 'number') return written;
    if (typeof written === 'object') {
      const row = this.row(written, path);
      return row && this.number(row.value, row.path);
    }
    const value = this.expression(written, path)?.evaluate(this.scope, this.report);
    if (value === undefined || typeof value === 'number') return value;
    const found = typeof value === 'boolean' ? 'a condition' : describeValue(value);
    this.badValue(path, `this must be a number, not ${found}`, 'write a number, or a sum like players + 1');
    return undefined;
  }

  pieceCount(written: Amount, path: DataPath): number {
    const count = this.number(written, path) ?? 0;
    if (Number.isInteger(count) && count >= 0 && count <= MOST_PIECES) return count;
    const found = typeof written === 'number' ? count : `${count} (with ${playersInWords(this.players)})`;
    const inRange =
      count < 0 && typeof written === 'string'
        ? 'write max(0, …) around it, and an assertion if this set-up is not legal'
        : 'write a number in that range';
    const hint = Number.isInteger(count) ? inRange : 'round it, with floor() or ceil()';
    this.badValue(path, `a number of pieces must be whole, from 0 to ${MOST_PIECES}, not ${found}`, hint);
    return 0;
  }
}
