// What each column of a deck means.
import { UsageError } from '../../core/diagnostics/report.ts';
import { suggest } from '../../core/diagnostics/suggest.ts';
import type { Table } from '../../data/tables/table.ts';

/** Where a row fills several columns of one role, the earliest name here has the role. */
const USUAL_NAMES = {
  title: ['title', 'name'],
  type: ['type'],
  cost: ['cost'],
  icon: ['image', 'picture', 'art', 'icon'],
  body: ['body', 'text', 'description'],
  quote: ['quote', 'flavor', 'flavour', 'flavortext', 'flavourtext'],
  count: ['count', 'qty', 'quantity', 'copies'],
  back: ['back'],
  players: ['players'],
} as const;

export type Role = keyof typeof USUAL_NAMES;

export interface Columns {
  /** All but those that are left out, in the file's order. */
  readonly headers: readonly string[];
  readonly ofRole: ReadonlyMap<Role, readonly string[]>;
  /** The roles that --column gave. */
  readonly assigned: ReadonlySet<Role>;
}

const ROLES = Object.keys(USUAL_NAMES) as Role[];
/** What --column takes besides a role: a labelled value, and a column that is not printed. */
const [AS_VALUE, LEFT_OUT] = ['value', 'none'];

/** Names are equal in any letter case, and with or without spaces. */
export const nameKey = (name: string): string =>
  name
    .normalize()
    .toLowerCase()
    .replaceAll(/[\s_-]+/g, '');

export function roleNamed(name: string): Role | undefined {
  const key = nameKey(name);
  return ROLES.find((role) => (USUAL_NAMES[role] as readonly string[]).includes(key));
}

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

/** Of the columns that hold only names of icons and pictures, the one with the most different ones. */
function artColumn({ value: rows }: Table, headers: readonly string[], isArt: (name: string) => boolean): string[] {
  const candidates = headers.flatMap((header) => {
    const names = new Set(rows.map((row) => row[header] ?? '').filter((cell) => cell !== ''));
    const onlyArt = names.size > 0 && names.values().every((name) => typeof name === 'string' && isArt(name));
    return onlyArt ? [{ header, variety: names.size }] : [];
  });
  return candidates
    .sort((a, b) => b.variety - a.variety)
    .slice(0, 1)
    .map(({ header }) => header);
}

export function columnsOf(
  table: Table,
  asked: Readonly<Record<string, string>>,
  isArt: (name: string) => boolean,
): Columns {
  const given = assignments(table.headers, asked);
  const free = table.headers.filter((header) => !given.has(header));
  const ofRole = new Map(
    ROLES.map((role) => [
      role,
      [
        ...given.keys().filter((header) => given.get(header) === role),
        ...USUAL_NAMES[role].flatMap((name) => free.filter((header) => nameKey(header) === name)),
      ],
    ]),
  );
  if (ofRole.get('icon')!.length === 0)
    ofRole.set(
      'icon',
      artColumn(
        table,
        free.filter((header) => !roleNamed(header)),
        isArt,
      ),
    );
  return {
    headers: table.headers.filter((header) => given.get(header) !== LEFT_OUT),
    ofRole,
    assigned: new Set(ROLES.filter((role) => given.values().some((meaning) => meaning === role))),
  };
}
