// What the browser remembers for this site alone. Where it may keep nothing, the page works and forgets.
import { storeNameOf } from '../../site/catalogue.ts';

type Lasting = 'localStorage' | 'sessionStorage';

const keyOf = (name: string): string => `${storeNameOf(location.href)} ${name}`;

export function recall<Value>(storage: Lasting, name: string): Value | undefined {
  try {
    return (JSON.parse(window[storage].getItem(keyOf(name)) ?? 'null') as Value | null) ?? undefined;
  } catch {
    return undefined;
  }
}

export function store(storage: Lasting, name: string, value: unknown): void {
  try {
    if (value === undefined) window[storage].removeItem(keyOf(name));
    else window[storage].setItem(keyOf(name), JSON.stringify(value));
  } catch {
    // It is refused or full.
  }
}
