import { UsageError } from '../core/diagnostics/report.ts';
import { suggest } from '../core/diagnostics/suggest.ts';
import { type CommandName, type OptionsOf, COMMAND_OPTIONS } from './commands.ts';
import { type Format, type OptionSchema, optionName, type OptionSchemas } from './option.ts';
import { SHOPS, type ShopName } from './shops.ts';

export function checkFormat(option: string, format: Format, formats: readonly Format[]): void {
  if (formats.includes(format)) return;
  const fitting = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(formats);
  throw new UsageError(`${option} does not go with --format ${format}`, `leave it out, or use --format ${fitting}`);
}

/** What a shop decides, or has no use for. */
const SET_BY_SHOP = [
  'format',
  'sides',
  'offset',
  'dpi',
  'bleed',
  'tile',
  'fillable',
  'split',
  'handouts',
  'pages',
  'gap',
  'screen',
  'tuckBox',
];

function checkShop(options: Record<string, unknown>, schemas: OptionSchemas): void {
  const shop = options['shop'] as ShopName | undefined;
  if (!shop) return;
  const unwanted = SHOPS[shop].format === 'press' ? SET_BY_SHOP : [...SET_BY_SHOP, 'profile'];
  const name = unwanted.find((each) => (options[each] ?? false) !== false);
  if (name)
    throw new UsageError(
      `${optionName(name, schemas[name]!)} does not go with --shop ${shop}`,
      'leave out one of the two',
    );
}

export function formatOf({ format, shop }: { format?: Format | undefined; shop?: ShopName | undefined }): Format {
  return shop ? SHOPS[shop].format : (format ?? 'pdf');
}

function shown(value: unknown): string {
  if (typeof value === 'string') return `"${value}"`;
  return typeof value === 'function'
    ? 'a function'
    : typeof value === 'object'
      ? JSON.stringify(value)
      : String(value as number);
}

function readOption(name: string, schema: OptionSchema, given: unknown): unknown {
  const { kind } = schema;
  const value = kind.read(given);
  if (value !== undefined) return value;
  const hint = typeof given === 'string' && kind.choices ? suggest(given, kind.choices) : `give ${kind.expects}`;
  throw new UsageError(`${optionName(name, schema)} cannot be ${shown(given)}`, hint);
}

/** The options without those that are unset. Throws a UsageError for one that is unknown, missing or of the wrong kind. */
export function checkOptions<Command extends CommandName>(command: Command, given: unknown = {}): OptionsOf<Command> {
  const schemas: OptionSchemas = COMMAND_OPTIONS[command];
  if (typeof given !== 'object' || given === null || Array.isArray(given))
    throw new UsageError(`${command} takes an object of options`, `write { ${Object.keys(schemas)[0]}: … }`);
  const options: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(given)) {
    if (value === undefined || value === null) continue;
    if (!Object.hasOwn(schemas, name)) {
      const known = Object.keys(schemas);
      throw new UsageError(
        `${command} has no option "${name}"`,
        suggest(name, known, `use one of: ${known.join(', ')}`),
      );
    }
    options[name] = readOption(name, schemas[name]!, value);
  }
  checkShop(options, schemas);
  for (const [name, schema] of Object.entries(schemas)) {
    const value = options[name] ?? false;
    if (schema.required && value === false)
      throw new UsageError(`${command} needs ${optionName(name, schema)}`, `give ${schema.help}`);
    if (schema.formats && value !== false) checkFormat(optionName(name, schema), formatOf(options), schema.formats);
  }
  return options as OptionsOf<Command>;
}
