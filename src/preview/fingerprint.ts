// Short names for what items draw, so that a drawing that has not changed is neither written nor sent again.
import { hash } from 'node:crypto';
import type { Item } from '../core/display/items.ts';

/** Values under these keys are large and outlive a build, so each is summed up once. */
const SHARED = new Set(['items', 'drawing', 'glyphs', 'face', 'data']);
const UNSEEN = new Set(['tag', 'entry']);
const sums = new WeakMap<object, string>();

export function digest(content: string | Uint8Array): string {
  return hash('sha256', content).slice(0, 20);
}

function sumOf(value: object): string {
  return sums.getOrInsertComputed(value, () => {
    if (value instanceof Uint8Array) return digest(value);
    if ('unitsPerEm' in value && 'data' in value) return sumOf(value.data as Uint8Array);
    return digest(
      JSON.stringify(value, (key, inner: unknown) =>
        UNSEEN.has(key) ? undefined : SHARED.has(key) && inner ? sumOf(inner) : inner,
      ),
    );
  });
}

export function fingerprint(items: readonly Item[]): string {
  return sumOf(items);
}
