// What each column of a deck means. Only its header decides, or --column: a word in a cell is never taken for more.
import { UsageError } from '../../core/diagnostics/report.ts';
import { suggest } from '../../core/diagnostics/suggest.ts';
import type { Data } from '../../data/located.ts';
import type { Table } from '../../data/tables/table.ts';
import { type Role, nameKey, roleNamed, ROLES, USUAL_NAMES } from '../../data/tables/usual-headers.ts';
import { isPictureName } from './art-names.ts';
import type { LanguageColumn } from './language-columns.ts';

export interface Columns {
  /** All but those that are left out, in the file's order. */
  readonly headers: readonly string[];
  readonly ofRole: ReadonlyMap<Role, readonly string[]>;
  /** The roles that --column gave. */
  readonly assigned: ReadonlySet<Role>;
  /** Why each of the other columns is left out. */
  readonly leftOut: ReadonlyMap<string, string>;
}

/** What --column takes besides a role: a labelled value, and a column that is not printed. */
const [AS_VALUE, LEFT_OUT] = ['value', 'none'];
/** A first column with longer text than this is no title. */
const LONGEST_TITLE = 80;

function assignments(headers: readonly string[], asked: Readonly<Record<string, string>>): Map<string, string> {
  return new Map(
    Object.entries(asked).flatMap(([name, meaning]) => {
      const named = headers.filter((header) => nameKey(header) === nameKey(name));
      if (named.length === 0) throw new UsageError(`there is no column "${name}"`, suggest(name, headers));
      const role = roleNamed(meaning) ?? [AS_VALUE, LEFT_OUT].find((word) => word === nameKey(meaning));
      if (!role)
        throw new UsageError(`a column cannot be "${meaning}"`, suggest(meaning, [...ROLES, AS_VALUE, LEFT_OUT]));
      return named.map((header) => [header, role] as const);
    }),
  );
}

/** The default card leaves out what a workbook hides, but for the columns that say which cards to print. */
export function columnsOf(
  table: Table,
  asked: Readonly<Record<string, string>>,
  defaultCard: boolean,
  translations: ReadonlyMap<string, LanguageColumn> = new Map(),
): Columns {
  const given = assignments(table.headers, asked);
  const leftOut = new Map<string, string>();
  for (const header of table.headers) {
    const steers = ['count', 'players'].includes(roleNamed(header)!);
    if (given.get(header) === LEFT_OUT) leftOut.set(header, 'as --column says');
    else if (defaultCard && translations.has(header)) leftOut.set(header, 'a translation');
    else if (defaultCard && table.hidden?.has(header) && !given.has(header) && !steers)
      leftOut.set(header, 'hidden in the workbook');
  }
  const headers = table.headers.filter((header) => !leftOut.has(header));
  const free = headers.filter((header) => !given.has(header) && !translations.has(header));
  const rankIn = (role: Role, header: string): number =>
    (USUAL_NAMES[role] as readonly string[]).indexOf(nameKey(header)) >>> 0;
  const ofRole = new Map(
    ROLES.map((role) => [
      role,
      [
        ...given.keys().filter((header) => given.get(header) === role),
        ...free.filter((header) => roleNamed(header) === role).sort((a, b) => rankIn(role, a) - rankIn(role, b)),
      ],
    ]),
  );

  const valuesIn = (header: string): Data[] =>
    table.value.map((row) => row[header] ?? '').filter((cell) => cell !== '');
  const holdsOnly = (header: string, test: (cell: string) => boolean): boolean =>
    valuesIn(header).length > 0 && valuesIn(header).every((cell) => typeof cell === 'string' && test(cell));
  const unnamed = free.filter((header) => !roleNamed(header));
  const pictures = unnamed.filter((header) => holdsOnly(header, isPictureName));
  if (ofRole.get('icon')!.length === 0) ofRole.set('icon', pictures.slice(0, 1));
  const firstText = unnamed.find(
    (header) =>
      !pictures.includes(header) && valuesIn(header).some((cell) => typeof cell === 'string' && /\p{L}/u.test(cell)),
  );
  if (ofRole.get('title')!.length === 0 && firstText !== undefined) {
    const long = valuesIn(firstText).some((cell) => typeof cell === 'string' && cell.length > LONGEST_TITLE);
    if (!long || ofRole.get('body')!.length === 0) ofRole.set(long ? 'body' : 'title', [firstText]);
  }
  return {
    headers,
    ofRole,
    leftOut,
    assigned: new Set(ROLES.filter((role) => given.values().some((meaning) => meaning === role))),
  };
}
