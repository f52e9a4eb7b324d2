import type { Stack } from './expression.ts';
import type { Kind } from './model.ts';

/** Kinds as expressions see them. Each has every property that any has, so only a misspelt one is unknown. */
export function stacksOf(supplies: readonly { id: string; kinds: readonly Kind[] }[]): Stack[] {
  const names = new Set(supplies.flatMap(({ kinds }) => kinds.flatMap(({ properties }) => Object.keys(properties))));
  const lacking = Object.fromEntries(names.values().map((name) => [name, null]));
  return supplies.flatMap(({ id: supply, kinds }) =>
    kinds.map(({ id, count, properties }) => ({ count, properties: { ...lacking, supply, ...properties, id } })),
  );
}
