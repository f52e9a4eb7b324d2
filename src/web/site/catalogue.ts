// What a site holds. `kitpress site` writes it, and the worker reads it as a file system.

/** Where kitpress's own files lie for the engine in a browser. */
export const PACKAGE_FOLDER = '/kitpress';

/** An asset that is read in ranges is stored in blocks of this many bytes, since not every host serves a range. */
export const BLOCK = 65_536;

export const assetPathOf = (name: string): string => `${PACKAGE_FOLDER}/assets/${name}`;
export const blockPathOf = (name: string, block: number): string => `${assetPathOf(name)}#block-${block}`;
/** A range that one of the site's games is known to read. */
export const rangePathOf = (name: string, offset: number): string => `${assetPathOf(name)}#at-${offset}`;

/** Small files that are needed together share an address. */
export type Stored = readonly [address: string, offset: number, size: number];

export interface SiteGame {
  readonly name: string;
  readonly title: string;
  /** Of its game.yaml. */
  readonly path: string;
  /** The addresses that its kit needs in its own language, to be fetched side by side. */
  readonly needs: readonly string[];
}

export interface Catalogue {
  readonly games: readonly SiteGame[];
  readonly files: Readonly<Record<string, Stored>>;
}

/** Sites under one host name share their browser's storage, so each keeps to a name of its own. */
export const storeNameOf = (siteUrl: string): string => `kitpress ${new URL('.', siteUrl).pathname}`;
