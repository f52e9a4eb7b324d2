// Keeps a site working with no network. Most addresses name their contents, and so never go stale.

/** `kitpress site` puts this before the script. */
declare const KEPT: { atOnce: string[]; onUse: string[] };

interface WorkerEvent extends Event {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const scope = self as unknown as {
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};
const UNHASHED = /\/(?:harfbuzz\.wasm|code-pages\.bin)?$/;
const absolute = (address: string): string => new URL(address, location.href).href;
const page = absolute('./');
const known = new Set([...KEPT.atOnce, ...KEPT.onUse].map(absolute));
// As `storeNameOf` has it. A service worker's script imports nothing.
const opened = (): Promise<Cache> => caches.open(`kitpress ${new URL(page).pathname}`);

async function install(): Promise<void> {
  const cache = await opened();
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const lacking = KEPT.atOnce.map(absolute).filter((url) => !held.has(url) || UNHASHED.test(url));
  await cache.addAll(lacking.map((url) => new Request(url, { cache: 'no-cache' })));
  await scope.skipWaiting();
}

async function activate(): Promise<void> {
  const cache = await opened();
  for (const request of await cache.keys()) if (!known.has(request.url)) await cache.delete(request);
  await scope.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const cache = await opened();
  if (request.mode === 'navigate') return fetch(request).catch(async () => (await cache.match(page))!);
  return (await cache.match(request, { ignoreVary: true })) ?? fetch(request);
}

scope.addEventListener('install', (event) => event.waitUntil(install()));
scope.addEventListener('activate', (event) => event.waitUntil(activate()));
scope.addEventListener('fetch', (event) => {
  const { request } = event;
  if (known.has(request.url.replace(/(?:index\.html)?(?:[?#].*)?$/, ''))) event.respondWith(answer(request));
});
