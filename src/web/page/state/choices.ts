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

/** Those that belong to the game or the table, and not to the printer. */
function ownChoices(): Choices {
  return Object.fromEntries(
    Object.entries(choices.value).filter(([name]) => !['job', 'paper', 'sides', 'ink'].includes(name)),
  );
}

/** Starts afresh with another game or table, on the same printer. */
export function chooseAnew(changes: Choices): void {
  const dropped = Object.keys(ownChoices()).map((name) => [name, undefined] as const);
  choose({ ...Object.fromEntries(dropped), ...changes });
}

let setAside: Choices = {};

/** A deck's choices are not a game's, so the one waits while the other is shown. */
export function chooseJob(next: string): void {
  const change = { job: next === 'print' ? undefined : next };
  if ((next === 'cards') === (job.value === 'cards')) return choose(change);
  const own = ownChoices();
  chooseAnew({ ...setAside, ...change });
  setAside = own;
}

export function toggle(name: string, id: string, on: boolean): void {
  choose({ [name]: [...listed(name).filter((each) => each !== id), ...(on ? [id] : [])].join() });
}
