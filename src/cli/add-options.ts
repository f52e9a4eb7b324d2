import { Argument, Option, type Command } from 'commander';
import type { OptionSchemas } from '../options/option.ts';

/** Adds arguments and options to a command. Returns a function that gives their values under the library's names. */
export function addOptions(command: Command, schemas: OptionSchemas): () => Record<string, unknown> {
  const readers = Object.entries(schemas).flatMap(([name, schema]): [string, () => unknown][] => {
    const { usage, help, group, kind, required = false } = schema;
    if (usage === undefined) return [];
    if (!usage.startsWith('--')) {
      command.addArgument(new Argument(usage, help));
      return [[name, () => command.processedArgs[0]]];
    }
    const option = new Option(usage, help).makeOptionMandatory(required);
    if (kind.fromText) option.argParser((text, earlier) => kind.fromText!(text, earlier));
    if (group) option.helpGroup(group);
    command.addOption(option);
    return [[name, () => command.getOptionValue(option.attributeName())]];
  });
  return () => Object.fromEntries(readers.map(([name, read]) => [name, read()]));
}
