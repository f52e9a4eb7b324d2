// What a PDF says of its kit, so that a later build can tell what has changed.

/** Alike pieces, or alike sheets of pages. */
export type Holding = readonly [name: string, fingerprint: string, count: number, title: string];

export interface KitManifest {
  readonly format: 1;
  /** Set where only some of the kit was asked for. */
  readonly partial: boolean;
  /** In the order of their fingerprints, which tells nothing of where a secret piece lies. */
  readonly holdings: readonly Holding[];
}

/** One copy of a piece, or one sheet of pages. */
export interface Unit {
  /** As --only knows its part or item. */
  readonly name: string;
  readonly fingerprint: string;
  readonly title: string;
}

export function holdingsOf(units: readonly Unit[]): Holding[] {
  return [...Map.groupBy(units, ({ fingerprint, name, title }) => `${fingerprint} ${name} ${title}`)]
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([, alike]) => [alike[0]!.name, alike[0]!.fingerprint, alike.length, alike[0]!.title]);
}
