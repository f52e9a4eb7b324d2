// What is typed into a game's sheets. It stays in this browser, and never enters the address.
import { computed, signal } from '@preact/signals';
import type { Typed } from '../../../preview/protocol.ts';
import { onSite } from './backend.ts';
import { choices } from './choices.ts';
import { recall, store } from './stored.ts';

/** One port serves many games in turn, so `kitpress dev` remembers only for a tab. */
const storage = onSite ? 'localStorage' : 'sessionStorage';
const name = computed(() => `typed ${choices.value['game'] ?? ''}`);
const changed = signal<Record<string, Typed>>({});

export const typed = computed(() => changed.value[name.value] ?? recall<Typed>(storage, name.value) ?? {});

export function setTyped(values: Typed): void {
  changed.value = { ...changed.value, [name.value]: values };
  store(storage, name.value, Object.keys(values).length > 0 ? values : undefined);
}

/** Without a value, the field goes back to what the example gives it. */
export function typeInto(field: string, value: Typed[string] | undefined): void {
  const others = Object.entries(typed.value).filter(([each]) => each !== field);
  setTyped(Object.fromEntries(value === undefined ? others : [...others, [field, value]]));
}

addEventListener('storage', () => (changed.value = {}));
