// game.yaml
import * as z from 'zod/mini';
import type { Report } from '../../core/diagnostics/report.ts';
import { isMap, type Located } from '../../data/located.ts';
import { checked, fields, text } from '../../data/schema.ts';
import { canonicalTag } from '../../i18n/language.ts';
import { listPlayerCounts, matchesPlayers, parsePlayerCounts } from '../../rules/player-counts.ts';
import { EACH_PLAYER, expressionName } from '../../rules/schema.ts';

/** The version of the files' format that this release writes and reads. */
export const FORMAT = 1;

const described = <Schema extends z.ZodMiniType>(description: string, schema: Schema): Schema =>
  schema.check(z.describe(description));

function countsOf(written: string | number | number[]): number[] | undefined {
  const counts = parsePlayerCounts(String(written));
  return counts && listPlayerCounts(counts);
}

export const partId = z.string().check(z.regex(/^[\p{L}\d][\p{L}\d_-]*$/u, 'a name of letters, digits and hyphens'));

const when = z.optional(described('It applies only where this condition holds.', z.union([z.string(), z.boolean()])));

const optionPlayers = described(
  'The player counts at which it can be turned on, such as 7+.',
  z.union([z.string(), z.number()]).check(z.refine(parsePlayerCounts, 'player counts such as 4, 7+ or 3-5')),
);

const handout = fields({
  when,
  holds: described('The parts or items in this file, as --only names them.', z.array(text)),
  secrets: z.optional(described('Fields whose filled values are printed in this file alone.', z.array(text))),
});

const constraint = fields({
  when,
  given: described(
    'A name for each field that it reads. It waits until all are filled.',
    z.record(expressionName, text),
  ),
  that: z.optional(described('A condition that the given values must meet.', text)),
  field: z.optional(described('A field that follows from the given ones.', text)),
  formula: z.optional(described("That field's value.", text)),
  message: described('The error to show when a fill file breaks it.', text),
  hint: z.optional(described('What to do about it.', text)),
});

export const manifestSchema = fields({
  format: described('The version of the file format.', z.literal([FORMAT, String(FORMAT)])),
  title: text,
  subtitle: z.optional(text),
  author: z.optional(text),
  language: described(
    'The language of the content, such as en or pt-BR.',
    z._default(z.string().check(z.refine(canonicalTag, 'a language tag such as en or pt-BR')), 'en'),
  ),
  players: described(
    'The player counts, such as 3-5 or [2, 4].',
    z
      .union([z.string(), z.number(), z.array(z.number())])
      .check(z.refine(countsOf, 'player counts such as 4, 3-5 or [2, 4]')),
  ),
  rules: described('The rules file, if it is not rules.yaml.', z.optional(text)),
  mirror: described('The title of the mirror world that "kitpress map" draws beside the land.', z.optional(text)),
  icons: described(
    'What a screen reader says for each icon among words, by its name.',
    z.optional(z.record(z.string(), text)),
  ),
  untranslated: described(
    'Keys, or paths such as cards.*.kind, whose values are names for templates and not words to translate.',
    z.optional(z.array(text)),
  ),
  tables: described(
    'Lookup tables to check for completeness: the keys that each level must have.',
    z.optional(
      z.record(z.string(), fields({ keys: z.array(z.array(text)), cells: z.optional(z.enum(['number', 'any'])) })),
    ),
  ),
  options: described(
    'What --with can turn on. Conditions know each by its name.',
    z.optional(
      z.record(expressionName, fields({ title: text, about: z.optional(text), players: z.optional(optionPlayers) })),
    ),
  ),
  handouts: described(
    `Who gets a file of their own from --handouts: a role, any other name, or "${EACH_PLAYER}".`,
    z.optional(z.record(z.union([z.literal(EACH_PLAYER), partId]), handout)),
  ),
  constraints: described('What must hold between the values of a fill file.', z.optional(z.array(constraint))),
  parts: described(
    'The parts of the kit, in order. Each is drawn by the template of its name.',
    z.record(
      partId,
      fields({
        title: text,
        about: z.optional(text),
        stock: z.optional(z.enum(['paper', 'card'])),
        template: z.optional(text),
        when,
      }),
    ),
  ),
});

export type Manifest = Located<z.infer<typeof manifestSchema>>;

export function checkManifest(file: Located, report: Report): Manifest | undefined {
  const format = isMap(file.value) ? file.value['format'] : undefined;
  if (typeof format === 'number' && format > FORMAT) {
    const message = `this game has format ${format}, and this kitpress reads up to format ${FORMAT}`;
    report.fail({ message, hint: 'update kitpress', at: file.at(['format']) });
  }
  return checked(file, manifestSchema, report);
}

/** The game's player counts at which all of these options can be on. */
export function playerCountsOf({ value }: Manifest, options: readonly string[] = []): number[] {
  const limits = options.map((id) => parsePlayerCounts(value.options?.[id]?.players ?? 'all')!);
  return countsOf(value.players)!.filter((players) => limits.every((counts) => matchesPlayers(counts, players)));
}
