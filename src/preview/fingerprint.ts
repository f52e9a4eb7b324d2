// Short names for what items draw, so that a drawing that has not changed is neither written nor sent again.
import type { Picture, Typeface } from '../core/display/items.ts';
import type { Host } from '../core/host.ts';

/** Values under these keys are large and outlive a build, so each is summed up once. */
const SHARED = new Set(['items', 'drawing', 'glyphs']);
const UNSEEN = new Set(['tag', 'entry', 'serial', 'name', 'label']);
const sums = new WeakMap<object, string>();

export function fingerprint(value: object, host: Host): string {
  return sums.getOrInsertComputed(value, () => {
    if (value instanceof Uint8Array) return host.digest(value);
    const summed = (key: string, inner: unknown): unknown => {
      if (UNSEEN.has(key)) return undefined;
      if (key === 'picture') return (inner as Picture).id;
      if (key === 'face') return fingerprint((inner as Typeface).data, host);
      return SHARED.has(key) && inner ? fingerprint(inner, host) : inner;
    };
    return host.digest(JSON.stringify(value, summed));
  });
}
