import { suggest } from '../../core/diagnostics/suggest.ts';
import type { DataPath } from '../../data/located.ts';
import type { Kind, Pool, Reserve, Supply } from '../model.ts';
import type { Amounts, SupplyEntry } from '../schema.ts';
import { stacksOf } from '../stacks.ts';
import { sumOf } from '../sum.ts';
import { kindsAt, type KindRow } from '../table-kinds.ts';
import { playersInWords } from '../words.ts';
import type { Entry, Reader } from './reader.ts';

/** By supply. One that is not a table has none. */
export type SupplyRows = ReadonlyMap<string, readonly KindRow[]>;

const LARGEST_SUPPLY = 100_000;
const OWN_PROPERTIES = ['id', 'supply'];

function readKind(reader: Reader, id: string, entry: SupplyEntry, base: DataPath, counts?: Entry<Amounts>): Kind {
  const path = [...base, 'kinds', id];
  const { count: own, players, ...properties } = entry.kinds![id] ?? {};
  for (const name of OWN_PROPERTIES.filter((taken) => Object.hasOwn(properties, taken))) {
    reader.badKey([...path, name], `every kind already has the property "${name}"`, 'give yours another name');
  }
  const inPlay = reader.applies(players, [...path, 'players']);
  const kind = { id, inPlay, properties, count: 0, at: reader.file.keyAt(path) };
  if (!inPlay) return kind;
  if (counts && Object.hasOwn(counts.value, id)) {
    const listed = [...counts.path, id];
    if (own !== undefined) reader.badKey(listed, `"${id}" has its own count already`, 'remove one of the two');
    return { ...kind, count: reader.pieceCount(counts.value[id]!, listed), at: reader.file.keyAt(listed) };
  }
  // Beside a misspelt key, the missing one is no news.
  if (own === undefined && counts && Object.keys(counts.value).every((key) => Object.hasOwn(entry.kinds!, key))) {
    reader.badKey(counts.path, `the count of "${id}" is missing`, `add "${id}: 0", or the number that you want`);
  }
  return { ...kind, count: reader.pieceCount(own ?? 1, [...path, 'count']) };
}

function readPools(reader: Reader, supply: string, entry: SupplyEntry, kinds: readonly Kind[]): Pool[] {
  const known = kinds.map(({ id }) => id);
  const stacks = stacksOf([{ id: supply, kinds }]);
  const poolOf = (id: string, holds: (kind: Kind, index: number) => boolean): Pool => ({
    id,
    kinds: kinds.filter((kind, index) => holds(kind, index) && kind.inPlay).map((kind) => kind.id),
  });
  const declared = Object.entries(entry.pools ?? {}).map(([id, written]) => {
    const path = ['supplies', supply, 'pools', id];
    if (typeof written === 'string') {
      const filter = reader.expression(written, path);
      return poolOf(id, (_, at) => filter?.test({ ...reader.scope, ...stacks[at]!.properties }, reader.report) ?? true);
    }
    const listed = written.map(String);
    for (const [index, kind] of listed.entries()) {
      if (!known.includes(kind)) reader.badValue([...path, index], `unknown kind "${kind}"`, suggest(kind, known));
    }
    return poolOf(id, (kind) => listed.includes(kind.id));
  });
  return [poolOf(supply, () => true), ...declared];
}

function readReserve(reader: Reader, supply: string, entry: SupplyEntry, pools: readonly Pool[]): Reserve {
  const path = ['supplies', supply, 'reserve'];
  const { from = supply, parts: written = {} } = entry.reserve ?? {};
  const pool = pools.find(({ id }) => id === from);
  const known = pools.map(({ id }) => id);
  if (!pool) reader.badValue([...path, 'from'], `unknown pool "${from}"`, suggest(from, known));
  const parts = Object.fromEntries(
    Object.entries(written).map(([id, amount]) => [id, reader.pieceCount(amount, [...path, 'parts', id])]),
  );
  const total = sumOf(Object.values(parts), Number);
  if (total > 0 && pool?.kinds.length === 0) {
    const message = `the reserve's pool "${from}" holds no kind with ${playersInWords(reader.players)}`;
    reader.badKey(path, message, 'widen the pool, or make the reserve 0 at this count');
  }
  return { pool: pool ?? pools[0]!, parts, total };
}

function readSupply(reader: Reader, id: string, entry: SupplyEntry, rows: readonly KindRow[]): Supply {
  const path = ['supplies', id];
  const listed = Object.keys(entry.kinds ?? {});
  const known = [...rows.map((row) => row.id), ...listed];
  const isKind = (key: string): boolean => known.includes(key);
  const recounted = (kind: Kind): Kind => {
    if (!kind.inPlay || !counts || !Object.hasOwn(counts.value, kind.id)) return kind;
    const line = [...counts.path, kind.id];
    return { ...kind, count: reader.pieceCount(counts.value[kind.id]!, line), at: reader.file.keyAt(line) };
  };
  const counts = entry.counts && reader.amounts(entry.counts, [...path, 'counts'], isKind);
  for (const key of Object.keys(counts?.value ?? {}).filter((name) => !isKind(name))) {
    reader.badKey([...counts!.path, key], `unknown kind "${key}"`, suggest(key, known));
  }
  const kinds = [
    ...kindsAt(rows, reader.players).map(recounted),
    ...listed.map((kind) => readKind(reader, kind, entry, path, counts)),
  ];
  if (sumOf(kinds, ({ count }) => count) > LARGEST_SUPPLY) {
    reader.badKey(path, `"${id}" is past the limit of ${LARGEST_SUPPLY} pieces`, 'lower its counts');
  }
  const { secret = false } = entry;
  const pools = readPools(reader, id, entry, kinds);
  const at = reader.file.keyAt(counts?.path ?? path);
  return { id, kinds, pools, reserve: readReserve(reader, id, entry, pools), secret, at, onTrial: false };
}

/** A step names a kind or a pool without its supply, so no two may share a name. */
function checkUnique(reader: Reader, supplies: Record<string, SupplyEntry>, rows: SupplyRows): void {
  const owners = { kinds: new Map<string, string>(), pools: new Map(Object.keys(supplies).map((id) => [id, id])) };
  for (const [supply, entry] of Object.entries(supplies)) {
    for (const { id, at } of rows.get(supply)!) {
      const owner = owners.kinds.getOrInsert(id, supply);
      const hint = 'give the rows ids that no other supply has, in a column "id"';
      if (owner !== supply)
        reader.report.error({
          message: `"${owner}" already uses the name "${id}"`,
          hint,
          at,
          cause: `ids of ${supply}`,
        });
    }
    for (const field of ['kinds', 'pools'] as const) {
      for (const id of Object.keys(entry[field] ?? {})) {
        const owner = owners[field].get(id);
        if (owner === undefined) owners[field].set(id, supply);
        else reader.badKey(['supplies', supply, field, id], `"${owner}" already uses the name "${id}"`, 'rename one');
      }
    }
  }
}

export function readSupplies(reader: Reader, rows: SupplyRows): Supply[] {
  const { supplies = {} } = reader.file.value;
  checkUnique(reader, supplies, rows);
  return Object.entries(supplies).map(([id, entry]) => readSupply(reader, id, entry, rows.get(id)!));
}
