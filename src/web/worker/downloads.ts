// The site's files, fetched when they are first read.
import { UsageError } from '../../core/diagnostics/report.ts';
import { type Stored, storeNameOf } from '../site/catalogue.ts';

/** Layout cannot await, and a worker may block. */
export function fetchNow(url: URL): Uint8Array<ArrayBuffer> {
  const request = new XMLHttpRequest();
  request.open('GET', url, false);
  request.responseType = 'arraybuffer';
  try {
    request.send();
  } catch {
    // Its status is then 0.
  }
  if (request.status === 200) return new Uint8Array(request.response as ArrayBuffer);
  throw new UsageError(
    'these pages need a part of the site, such as a font, that could not be fetched',
    'connect to the internet and reload; from then on they work offline too',
  );
}

export class Downloads {
  readonly #site: string;
  readonly #held = new Map<string, Uint8Array<ArrayBuffer>>();

  constructor(site: string) {
    this.#site = site;
  }

  /** Fetches side by side what would otherwise be waited for in turn. Whatever fails here is reported when it is read. */
  async prefetch(addresses: readonly string[]): Promise<void> {
    const fetchOne = async (address: string): Promise<void> => {
      const response = await fetch(new URL(address, this.#site));
      if (response.ok) this.#keep(address, await response.bytes());
    };
    await Promise.allSettled(addresses.filter((address) => !this.#held.has(address)).map(fetchOne));
  }

  read([address, offset, size]: Stored): Uint8Array {
    if (!this.#held.has(address)) this.#keep(address, fetchNow(new URL(address, this.#site)));
    return this.#held.get(address)!.subarray(offset, offset + size);
  }

  #keep(address: string, bytes: Uint8Array<ArrayBuffer>): void {
    this.#held.set(address, bytes);
    // Only a secure site has caches, and a full one costs no more than offline use.
    void globalThis.caches
      ?.open(storeNameOf(this.#site))
      .then(async (cache) => {
        const url = new URL(address, this.#site);
        if (!(await cache.match(url))) await cache.put(url, new Response(bytes));
      })
      .catch(() => {});
  }
}
