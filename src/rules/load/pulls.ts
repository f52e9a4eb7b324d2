import { suggest } from '../../core/diagnostics/suggest.ts';
import type { DataPath } from '../../data/located.ts';
import type { Pull, Supply } from '../model.ts';
import type { Amounts } from '../schema.ts';
import { playersInWords } from '../words.ts';
import { pileNames } from './piles.ts';
import type { Reader } from './reader.ts';

type Target = Omit<Pull, 'count'>;

const RANDOM = /^random(?:\s+(.*))?$/s;

const ownerOf = (supplies: readonly Supply[], kind: string): Supply | undefined =>
  supplies.find(({ kinds }) => kinds.some(({ id }) => id === kind));

const poolsOf = (supplies: readonly Supply[]): Target[] =>
  supplies.flatMap(({ id: supply, pools }) => pools.map(({ id, kinds }) => ({ supply, kinds, pool: id })));

function readPool(reader: Reader, supplies: readonly Supply[], name: string, path: DataPath): Target | undefined {
  const pools = poolsOf(supplies);
  const found = pools.find(({ pool }) => pool === name);
  if (found) return found;
  const piles = pileNames(reader.file.value);
  if (piles.includes(name)) return { supply: name, pool: name, kinds: [], fromPile: true };
  const known = [...pools.map(({ pool }) => pool!), ...piles];
  const isStep = Object.hasOwn(reader.file.value.steps ?? {}, name);
  const hint = isStep ? `to deal what that step takes, give it "into: ${name}"` : suggest(name, known);
  if (name !== '') reader.badKey(path, `unknown pool "${name}"`, hint);
  else
    reader.badKey(
      path,
      '"random" does not say from what',
      suggest(
        '',
        known.map((pool) => `random ${pool}`),
      ),
    );
  return undefined;
}

function readKinds(reader: Reader, supplies: readonly Supply[], key: string, path: DataPath): Target | undefined {
  const names = ownerOf(supplies, key) ? [key] : key.split(/\s+or\s+/);
  const unknown = names.find((name) => !ownerOf(supplies, name));
  if (unknown !== undefined) {
    const known = supplies.flatMap(({ kinds }) => kinds.map(({ id }) => id));
    const isPool =
      poolsOf(supplies).some(({ pool }) => pool === unknown) || pileNames(reader.file.value).includes(unknown);
    const hint = isPool ? `to draw from that pool, write "random ${unknown}"` : suggest(unknown, known);
    reader.badKey(path, `unknown kind "${unknown}"`, hint);
    return undefined;
  }
  const supply = ownerOf(supplies, names[0]!)!;
  if (names.some((name) => ownerOf(supplies, name) !== supply)) {
    reader.badKey(path, `"${key}" mixes supplies`, 'declare a choice, with an option for each supply');
    return undefined;
  }
  const kinds = supply.kinds.filter(({ id, inPlay }) => inPlay && names.includes(id)).map(({ id }) => id);
  return { supply: supply.id, kinds, pool: null };
}

/** Reads a map such as `{ KIND: 2, KIND or KIND: 1, random POOL: 3 }`. */
export function readPulls(reader: Reader, supplies: readonly Supply[], written: Amounts, base: DataPath): Pull[] {
  const isKind = (key: string): boolean => ownerOf(supplies, key) !== undefined;
  const row = reader.amounts(written, base, isKind);
  if (!row) return [];
  return Object.entries(row.value).flatMap(([key, amount]) => {
    const path = [...row.path, key];
    const random = isKind(key) ? null : RANDOM.exec(key);
    const target = random ? readPool(reader, supplies, random[1] ?? '', path) : readKinds(reader, supplies, key, path);
    const count = reader.pieceCount(amount, path);
    if (!target || count === 0) return [];
    if (target.kinds.length > 0 || target.fromPile) return [{ ...target, count }];
    const message = `"${key}" has no kind that is in play with ${playersInWords(reader.players)}`;
    reader.badKey(path, message, 'take 0 at this player count, or bring the kind into play');
    return [];
  });
}
