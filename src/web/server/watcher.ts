// Says when a file that the pages depend on may have changed. Whether it has is for the session to find out.
import { watch, type FSWatcher } from 'node:fs';
import { dirname } from 'pathe';

/** In ms. Looking now and then finds what the system does not tell: saves on a network drive, or a renamed folder. */
const POLL_INTERVAL = 500;

export class Watcher {
  readonly #watchers = new Map<string, FSWatcher>();
  readonly #failed: (error: Error) => void;
  readonly #timer = setInterval(() => this.#stir(), POLL_INTERVAL);
  #next = Promise.withResolvers<void>();
  #warned = false;
  #closed = false;

  constructor(failed: (error: Error) => void) {
    this.#failed = failed;
  }

  /** Resolves once `changed` is true, or the signal ends the wait. */
  async until(paths: () => Iterable<string>, changed: () => boolean, signal: AbortSignal): Promise<void> {
    signal.addEventListener('abort', () => this.#stir());
    for (this.#follow(paths()); !signal.aborted && !changed(); this.#follow(paths())) await this.#next.promise;
  }

  /** Watches the folders that hold these paths, and no others. A path that ends in a slash is itself a folder. */
  #follow(paths: Iterable<string>): void {
    if (this.#closed) return;
    const folders = new Set(Array.from(paths, (path) => (path.endsWith('/') ? path.slice(0, -1) : dirname(path))));
    for (const folder of this.#watchers.keys()) if (!folders.has(folder)) this.#drop(folder);
    for (const folder of folders) if (!this.#watchers.has(folder)) this.#watch(folder);
  }

  close(): void {
    clearInterval(this.#timer);
    this.#follow([]);
    this.#closed = true;
  }

  #watch(folder: string): void {
    try {
      const watcher = watch(folder, (event) => {
        // The folder itself may be what was renamed, and another may take its place.
        if (event === 'rename') this.#drop(folder);
        this.#stir();
      });
      this.#watchers.set(
        folder,
        watcher.on('error', () => this.#drop(folder)),
      );
    } catch (error) {
      if (this.#warned || ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code!)) return;
      this.#warned = true;
      this.#failed(error as Error);
    }
  }

  #drop(folder: string): void {
    this.#watchers.get(folder)?.close();
    this.#watchers.delete(folder);
  }

  #stir(): void {
    this.#next.resolve();
    this.#next = Promise.withResolvers();
  }
}
