// A browser's file system: the site's files, and the visitor's own, which stay in the browser's storage.
import { createStore, delMany, entries, get, setMany, type UseStore } from 'idb-keyval';
import { basename, dirname } from 'pathe';
import type { FileInfo, Files } from '../../core/host.ts';
import { isWithin } from '../../data/folder.ts';
import { type Catalogue, storeNameOf } from '../site/catalogue.ts';
import type { Downloads } from './downloads.ts';

export const HOME = '/home';

function refuse(): never {
  throw new Error('a web page downloads its files, and saves none');
}

export class BrowserFiles {
  readonly files: Files;
  readonly #store: UseStore;
  readonly #byPath = new Map<string, { info: FileInfo; read(): Uint8Array }>();
  readonly #folders = new Map<string, Set<string>>([[HOME, new Set()]]);
  #versions = 0;

  constructor(site: string, { files }: Catalogue, downloads: Downloads) {
    this.#store = createStore(storeNameOf(site), 'files');
    for (const [path, stored] of Object.entries(files)) this.#add(path, stored[2], () => downloads.read(stored));
    const folder: FileInfo = { kind: 'folder', size: 0, version: '', modified: 0 };
    const bare = (path: string): string => path.replace(/(?<=.)\/$/, '');
    this.files = {
      workingFolder: () => HOME,
      stat: (path) => this.#byPath.get(path)?.info ?? (this.#folders.has(bare(path)) ? folder : undefined),
      list: (path) => [...(this.#folders.get(bare(path)) ?? [])],
      read: (path) => this.#byPath.get(path)!.read(),
      realPath: (path) => path,
      urlOf: refuse,
      save: refuse,
      create: refuse,
    };
  }

  /** Takes up what earlier visits have stored. */
  async restore(): Promise<void> {
    for (const [path, bytes] of await entries<string, Uint8Array>(this.#store))
      this.#add(path, bytes.length, () => bytes);
  }

  /** Takes up another tab's change to a file. */
  async reread(path: string): Promise<void> {
    const [bytes, held] = [await get<Uint8Array>(path, this.#store), this.#byPath.get(path)?.read()];
    if (bytes && !(held && indexedDB.cmp(held, bytes) === 0)) this.#add(path, bytes.length, () => bytes);
  }

  async write(files: [path: string, bytes: Uint8Array][]): Promise<void> {
    for (const [path, bytes] of files) this.#add(path, bytes.length, () => bytes);
    await setMany(files, this.#store);
  }

  pathsUnder(folder: string): string[] {
    return [...this.#byPath.keys()].filter((path) => isWithin(folder, path));
  }

  /** A folder, or one file. */
  async remove(folder: string): Promise<void> {
    this.#folders.get(dirname(folder))?.delete(basename(folder));
    const paths = this.pathsUnder(folder);
    for (const path of paths) this.#byPath.delete(path);
    for (const path of this.#folders.keys()) if (isWithin(folder, path)) this.#folders.delete(path);
    await delMany(paths, this.#store);
  }

  #add(path: string, size: number, read: () => Uint8Array): void {
    this.#byPath.set(path, { info: { kind: 'file', size, version: String(this.#versions++), modified: 0 }, read });
    for (let inner = path; inner !== '/'; inner = dirname(inner))
      this.#folders.getOrInsertComputed(dirname(inner), () => new Set()).add(basename(inner));
  }
}
