// A table's rows as kinds of piece for the rules. Its columns mean what they mean to `deck`.
import type { Report } from '../../core/diagnostics/report.ts';
import { typedScalar, type Scalar } from '../../data/located.ts';
import type { Table } from '../../data/tables/table.ts';
import { nameKey } from '../../data/tables/usual-headers.ts';
import { parsePlayerCounts, PLAYER_COUNTS_HINT } from '../../rules/player-counts.ts';
import type { KindRow } from '../../rules/table-kinds.ts';
import { columnsOf } from './columns.ts';
import { headerFor, rowsOf, textOf } from './rows.ts';

/** Also as a sheet may show it: +2, 1.50, 1E+03. 007 stays text. */
const NUMBER = /^[+-]?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]\d\d?)?$/i;

const wordsOf = (text: string): string[] =>
  text
    .normalize()
    .replaceAll(/['’]/g, '')
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** "Mana cost" is `manaCost` to an expression, and "HP" is `hp`. */
function expressionNameOf(header: string): string {
  const words = wordsOf(header).map((word) => (word === word.toUpperCase() ? word.toLowerCase() : word));
  return words
    .map((word, at) => word.replace(/^./u, (letter) => (at === 0 ? letter.toLowerCase() : letter.toUpperCase())))
    .join('');
}

/** A row's id is in the column "id". Without one it is made of the title, or else of `name` and the row's number. */
export function kindRowsOf(
  table: Table,
  name: string,
  asked: Readonly<Record<string, string>>,
  report: Report,
): KindRow[] {
  const columns = columnsOf(table, asked, false);
  const idHeader = columns.headers.find((header) => nameKey(header) === 'id');
  const steering = new Set([idHeader, ...columns.ofRole.get('count')!, ...columns.ofRole.get('players')!]);
  const headers = columns.headers.filter((header) => !steering.has(header));
  // A header as typed comes last, and so keeps its name where another would be shortened to it.
  const names = [
    ...headers.map((header) => [expressionNameOf(header) || header, header] as const),
    ...headers.map((header) => [header, header] as const),
  ];
  const used = new Map<string, number>();

  return rowsOf(table, columns, undefined, report).map((row) => {
    const { index, cells, copies } = row;
    const textIn = (header: string | undefined): string => (header === undefined ? '' : textOf(cells[header]!));
    const valueIn = (header: string): Scalar => {
      const text = textIn(header).normalize();
      const figures = text.normalize('NFKC').replace('−', '-');
      return NUMBER.test(figures) && !/\p{No}/u.test(text) ? Number(figures) : typedScalar(text);
    };
    const given = textIn(idHeader).replaceAll(/[\p{Cc},]+/gu, '-');
    const stem =
      given ||
      wordsOf(textIn(headerFor('title', row, columns)))
        .join('-')
        .toLowerCase() ||
      `${name}-${table.numberOf(index)}`;
    if (given && used.has(given)) {
      const message = `row ${table.numberOf(used.get(given)!)} already has the id "${given}"`;
      report.error({ message, hint: 'give each row its own id', at: table.at([index, idHeader!]), cause: 'id twice' });
    }
    const id = used.has(stem) ? `${stem}-${table.numberOf(index)}` : stem;
    used.set(id, index);

    const playersHeader = headerFor('players', row, columns);
    const written = textIn(playersHeader).normalize('NFKC');
    const players = written ? parsePlayerCounts(written) : undefined;
    if (written && !players)
      report.error({
        message: `"${written}" is not a number of players`,
        hint: PLAYER_COUNTS_HINT,
        at: table.at([index, playersHeader!]),
      });
    const properties = Object.fromEntries(names.map(([property, header]) => [property, valueIn(header)]));
    return { id, count: copies, players, properties, at: table.at([index]) };
  });
}
