// Files that exist only in memory, laid over a host's own: what is typed into the page reaches the engine as a file.
import { basename, dirname, join } from 'pathe';
import type { FileInfo, Files } from '../core/host.ts';

const MOST_KEPT = 32;

export class Drafts {
  readonly files: Files;
  readonly #contents = new Map<string, Uint8Array>();

  constructor(real: Files) {
    const isFolder = (path: string): boolean => this.#contents.keys().some((each) => dirname(each) === path);
    const info = (kind: FileInfo['kind'], size = 0): FileInfo => ({ kind, size, version: 'draft', modified: 0 });
    const realPath = (path: string): string => {
      if (this.#contents.has(path)) return join(realPath(dirname(path)), basename(path));
      return isFolder(path) && !real.stat(path) ? path : real.realPath(path);
    };
    this.files = {
      ...real,
      stat: (path) =>
        this.#contents.has(path)
          ? info('file', this.#contents.get(path)!.length)
          : (real.stat(path) ?? (isFolder(path) ? info('folder') : undefined)),
      list: (folder) => (isFolder(folder) && !real.stat(folder) ? [] : real.list(folder)),
      read: (path) => this.#contents.get(path) ?? real.read(path),
      realPath,
    };
  }

  /** A path never gets other contents, so it must hold their digest. */
  add(path: string, text: string): string {
    this.#contents.delete(path);
    this.#contents.set(path, new TextEncoder().encode(text));
    if (this.#contents.size > MOST_KEPT) this.#contents.delete(this.#contents.keys().next().value!);
    return path;
  }
}
