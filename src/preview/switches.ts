import type { Host } from '../core/host.ts';
// The page's switches: one for each option that has a menu. A value from the browser is used only if it is on offer.
import { COMMAND_OPTIONS, type JobRequest } from '../options/commands.ts';
import type { OptionSchema, OptionSchemas } from '../options/option.ts';
import type { Choices, Switches, Switch } from './protocol.ts';
import { type PreviewTarget, UNSET } from './target.ts';

export const VIEWS = ['sheets', 'pieces'] as const;
export type View = (typeof VIEWS)[number];

export function switchesFor(
  host: Host,
  { command }: JobRequest,
  menus: ReturnType<PreviewTarget['menus']>,
  choices: Choices,
): Switches {
  const offer = (name: string, label: string, values: readonly string[], usual = values[0]!): [string, Switch] => [
    name,
    { label, values, chosen: values.find((value) => value === choices[name]) ?? usual },
  ];
  const options = Object.entries<OptionSchema>(COMMAND_OPTIONS[command]).flatMap(([name, { menu, kind }]) => {
    const values = menu && (menus[name]?.values ?? menu.values ?? kind.choices);
    return values ? [offer(name, menu.label, values, name === 'paper' ? host.usualPaper() : menus[name]?.usual)] : [];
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
