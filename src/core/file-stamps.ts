// Notes which files and folders some work looked at, and what it found, so that a change to any of them can be seen.
import type { Files, Host } from './host.ts';
import { LIMITS } from './limits.ts';

/** By path. The names in a folder stand under its path with a slash added. */
export type Stamps = ReadonlyMap<string, string>;

/** Some disks count time in steps this long, in ms. Within one, only its contents show that a file was saved again. */
const COARSEST_CLOCK = 2000;

export class FileStamps {
  /** The host's files, with a note taken of each look. */
  readonly noting: Files;
  readonly #host: Host;
  #ofBuild = new Map<string, string>();
  /** One for each piece of work that is under way. */
  readonly #open: Map<string, string>[] = [];
  readonly #digests = new Map<string, { version: string; digest: string; settled: boolean }>();

  constructor(host: Host) {
    const { files } = (this.#host = host);
    this.noting = {
      ...files,
      stat: (path) => (this.#note(path), files.stat(path)),
      read: (path) => (this.#note(path), files.read(path)),
      list: (folder) => (this.#note(`${folder}/`), files.list(folder)),
    };
  }

  /** All that has been looked at since `forget`. */
  get seen(): Stamps {
    return this.#ofBuild;
  }

  forget(): void {
    this.#ofBuild = new Map();
  }

  during<Value>(work: () => Value): [Value, Stamps] {
    const stamps = new Map<string, string>();
    this.#open.push(stamps);
    try {
      return [work(), stamps];
    } finally {
      this.#open.pop();
    }
  }

  /** Whether this build finds the same. It counts as looking at those files. */
  hold(stamps: Stamps): boolean {
    for (const [path, stamp] of stamps) if (this.#note(path) !== stamp) return false;
    return true;
  }

  /** Whether anything differs on the disk right now. */
  changed(stamps: Stamps): boolean {
    return stamps.entries().some(([path, stamp]) => this.#stampOf(path) !== stamp);
  }

  #note(path: string): string {
    const stamp = this.#ofBuild.getOrInsertComputed(path, () => this.#stampOf(path));
    for (const stamps of this.#open) stamps.set(path, stamp);
    return stamp;
  }

  #stampOf(path: string): string {
    const { files } = this.#host;
    try {
      const info = files.stat(path);
      if (info?.kind === 'folder' && path.endsWith('/')) return files.list(path).join('/');
      if (info?.kind !== 'file') return info?.kind ?? '';
      const { version, size, modified } = info;
      const recent = Math.abs(Date.now() - modified) < COARSEST_CLOCK && size <= LIMITS['text file size'].most;
      let known = this.#digests.get(path);
      if (known?.version !== version) known = undefined;
      if (recent || known?.settled === false)
        this.#digests.set(path, (known = { version, digest: this.#host.digest(files.read(path)), settled: !recent }));
      return version + (known?.digest ?? '');
    } catch {
      // Whoever reads it next reports why.
      return 'unreadable';
    }
  }
}
