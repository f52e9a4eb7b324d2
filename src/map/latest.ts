/** A map and its mirror world share much, and so do the maps of a game's languages. */
const KEPT = 4;

/** Remembers what was made for the latest few keys. */
export function latestOnly<T>(): (key: unknown, make: () => T) => T {
  const kept = new Map<string, T>();
  return (key, make) => {
    const value = kept.getOrInsertComputed(JSON.stringify(key), make);
    if (kept.size > KEPT) kept.delete(kept.keys().next().value!);
    return value;
  };
}
