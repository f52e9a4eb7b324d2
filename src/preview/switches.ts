// The page's switches: one for each option that has a menu. A value from the browser is used only if it is on offer.
import type { Host } from '../core/host.ts';
import { CARD_OPTIONS } from '../options/card-options.ts';
import { COMMAND_OPTIONS, type JobRequest } from '../options/commands.ts';
import type { OptionSchema, OptionSchemas } from '../options/option.ts';
import type { Choices, Switches, Switch } from './protocol.ts';
import { type Menus, UNSET } from './target.ts';

export const VIEWS = ['sheets', 'pieces'] as const;
export type View = (typeof VIEWS)[number];

export const listIn = (choice: string | undefined): string[] => choice?.split(',').filter(Boolean) ?? [];

export function switchesFor(host: Host, request: JobRequest, { values: menus }: Menus, choices: Choices): Switches {
  const offer = (name: string, label: string, values: readonly string[], usual = values[0]!): [string, Switch] => [
    name,
    { label, values, chosen: values.find((value) => value === choices[name]) ?? usual },
  ];
  const options = Object.entries<OptionSchema>(COMMAND_OPTIONS[request.command]).flatMap(([name, { menu, kind }]) => {
    const values = menus[name]?.values ?? menu?.values ?? kind.choices;
    const label = menu?.label ?? name[0]!.toUpperCase() + name.slice(1);
    if (values && Object.hasOwn(CARD_OPTIONS, name)) {
      // These start as the command line gave them, and otherwise leave the choice to the deck.
      const given = (request as Record<string, unknown>)[name] as string | undefined;
      return [offer(name, label, [...new Set([given ?? 'default', ...values])])];
    }
    if (!values || !(menu ?? menus[name])) return [];
    return [offer(name, label, values, name === 'paper' ? host.usualPaper() : menus[name]?.usual)];
  });
  return Object.fromEntries([offer('view', 'View', VIEWS), ...options]);
}

/** The request with the options that the switches stand for. */
export function withSwitches(request: JobRequest, switches: Switches): JobRequest {
  const schemas: OptionSchemas = COMMAND_OPTIONS[request.command];
  const options = Object.entries(switches).flatMap(([name, { chosen }]) =>
    schemas[name] && !UNSET.includes(chosen)
      ? [[name, schemas[name].kind.fromText?.(chosen, undefined) ?? chosen]]
      : [],
  );
  return { ...request, ...(Object.fromEntries(options) as object) };
}

/** The request with the choices that are no single value: a game's options, or a deck's box and the meanings of its columns. */
export function withLists(request: JobRequest, { options }: Menus, choices: Choices): JobRequest {
  if (request.command === 'build')
    return { ...request, with: options.map(({ id }) => id).filter((id) => listIn(choices['with']).includes(id)) };
  if (request.command !== 'deck') return request;
  const meanings = Object.entries(choices).flatMap(([name, meaning]) =>
    name.startsWith('column.') && meaning ? [[name.slice('column.'.length), meaning] as const] : [],
  );
  const tuckBox = choices['tuckBox'] === 'yes' || request.tuckBox;
  return { ...request, tuckBox, column: { ...request.column, ...Object.fromEntries(meanings) } };
}
