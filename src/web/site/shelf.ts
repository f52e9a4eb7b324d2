// The files of a site, each under an address that only its contents decide.
import { extname } from 'pathe';
import { joinBytes } from '../../core/bytes.ts';
import type { Host } from '../../core/host.ts';
import type { Stored } from './catalogue.ts';

/** Hosts compress a file by its ending. */
const TEXT = /^\.(?:ya?ml|hbs|json|txt|[ct]sv|md|svg)(?:#.*)?$/i;
const KEPT_ENDINGS = new Set(['.ttf', '.otf', '.wasm']);

export const isText = (path: string): boolean => TEXT.test(extname(path));

export class Shelf {
  readonly contents = new Map<string, Uint8Array>();
  readonly files: Record<string, Stored> = {};
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
  }

  /** Stores files at one address, and returns it. */
  put(files: readonly (readonly [path: string, bytes: Uint8Array])[]): string {
    const [path = '.txt'] = files[0] ?? [];
    const content = joinBytes(files.map(([, bytes]) => bytes));
    const ending = isText(path) ? '.txt' : KEPT_ENDINGS.has(extname(path)) ? extname(path) : '.bin';
    const address = `data/${this.#host.digest(content).slice(0, 12)}${ending}`;
    this.contents.set(address, content);
    let offset = 0;
    for (const [each, { length }] of files) {
      this.files[each] = [address, offset, length];
      offset += length;
    }
    return address;
  }
}
