// Which item of a list, as it was translated, is which item of the list as it is now.

/** An item's source texts, by their keys within it. The first counts as its name. */
export type Item = ReadonlyMap<string, string>;

/** Unrelated sentences of one game score up to about 0.3. */
const LEAST_LIKENESS = 0.4;
/** How far the best pair must be ahead of any other that either item could be in. */
const LEAST_LEAD = 0.1;
/** Past this many pairs to compare, reworded items are not looked for. */
const MOST_COMPARISONS = 40_000;

function triplesOf(text: string): Set<string> {
  const padded = ` ${text.toLowerCase()} `;
  return new Set(Array.from({ length: padded.length - 2 }, (_, index) => padded.slice(index, index + 3)));
}

/** From 0 to 1. Items whose names differ are alike only if nothing else does. */
function likeness(now: Item, before: Item, triples: Map<string, Set<string>>): number {
  const [name = 0, ...others] = [...now].flatMap(([key, text]) => {
    if (!before.has(key)) return [];
    const [one, other] = [text, before.get(key)!].map((each) => triples.getOrInsertComputed(each, triplesOf));
    return [(2 * one!.intersection(other!).size) / (one!.size + other!.size)];
  });
  if (others.length === 0) return name;
  const rest = others.reduce((sum, each) => sum + each) / others.length;
  return name >= LEAST_LIKENESS || rest === 1 ? (name + rest) / 2 : 0;
}

/** For each item of `now` that can be told, its index in `before`. */
export function pairItems(now: readonly Item[], before: readonly Item[]): Map<number, number> {
  const pairs = new Map<number, number>();
  const taken = new Set<number>();
  const pair = (index: number, old: number): void => void (pairs.set(index, old), taken.add(old));
  const openNow = (): number[] => [...now.keys()].filter((index) => !pairs.has(index));
  const openBefore = (): number[] => [...before.keys()].filter((old) => !taken.has(old));

  // Items that are as they were. Equal ones keep their order.
  const wholeOf = (item: Item): string => JSON.stringify([...item].map(String).sort());
  const unchanged = Map.groupBy(openBefore(), (old) => wholeOf(before[old]!));
  for (const [index, item] of now.entries()) {
    const old = unchanged.get(wholeOf(item))?.shift();
    if (old !== undefined) pair(index, old);
  }

  // Items with a name that no other has.
  const holders = Map.groupBy(
    openBefore().flatMap((old) => [...before[old]!].map((entry) => ({ old, entry: String(entry) }))),
    ({ entry }) => entry,
  );
  for (const [name, indices] of Map.groupBy(openNow(), (index) => String([...now[index]!][0]))) {
    const [only, other] = holders.get(name) ?? [];
    if (indices.length === 1 && only && !other && !taken.has(only.old)) pair(indices[0]!, only.old);
  }

  // Reworded items, where each is clearly the other's nearest.
  const [rows, columns] = [openNow(), openBefore()];
  if (rows.length * columns.length > MOST_COMPARISONS) return pairs;
  const triples = new Map<string, Set<string>>();
  const scores = rows.map((index) => columns.map((old) => likeness(now[index]!, before[old]!, triples)));
  for (const [row, line] of scores.entries()) {
    const best = Math.max(...line);
    const column = line.indexOf(best);
    const rivals = [...line.toSpliced(column, 1), ...scores.toSpliced(row, 1).map((other) => other[column]!)];
    if (best >= LEAST_LIKENESS && rivals.every((rival) => rival <= best - LEAST_LEAD))
      pair(rows[row]!, columns[column]!);
  }

  // A lone string that was written anew between the same two neighbours.
  for (const index of openNow()) {
    const old = index === 0 ? 0 : (pairs.get(index - 1) ?? NaN) + 1;
    const next = index === now.length - 1 ? before.length : pairs.get(index + 1);
    if (next === old + 1 && !taken.has(old) && now[index]!.size === 1 && before[old]!.size === 1) pair(index, old);
  }
  return pairs;
}
