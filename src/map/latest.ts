/** Remembers what was made for the latest key. A map and its mirror world are drawn one after the other, and share much. */
export function latestOnly<T>(): (key: unknown, make: () => T) => T {
  let latest: { key: string; value: T } | undefined;
  return (key, make) => {
    const written = JSON.stringify(key);
    if (latest?.key !== written) latest = { key: written, value: make() };
    return latest.value;
  };
}
