// The choices live in the address, so that a reload, a bookmark or a link keeps them.
import { computed, signal } from '@preact/signals';
import type { Choices } from '../../../preview/protocol.ts';

export const choices = signal<Choices>(Object.fromEntries(new URLSearchParams(location.search)));

export const job = computed(
  () => (['translate', 'cards'] as const).find((each) => each === choices.value['job']) ?? 'print',
);

export const listed = (name: string): string[] => choices.value[name]?.split(',').filter(Boolean) ?? [];

/** An empty value takes its choice out of the address. */
export function choose(changes: Choices): void {
  const entries = Object.entries({ ...choices.value, ...changes }).filter((entry): entry is [string, string] =>
    Boolean(entry[1]),
  );
  const query = new URLSearchParams(entries).toString().replaceAll('%2C', ',');
  history.replaceState(null, '', query ? `?${query}` : location.pathname);
  choices.value = Object.fromEntries(entries);
}

/** Starts afresh with another game or table, on the same printer. */
export function chooseAnew(changes: Choices): void {
  const kept = new Set(['job', 'paper', 'sides', 'ink']);
  const dropped = Object.keys(choices.value).flatMap((name) => (kept.has(name) ? [] : [[name, undefined] as const]));
  choose({ ...Object.fromEntries(dropped), ...changes });
}

export function toggle(name: string, id: string, on: boolean): void {
  choose({ [name]: [...listed(name).filter((each) => each !== id), ...(on ? [id] : [])].join() });
}
