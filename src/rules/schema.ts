import * as z from 'zod/mini';
import { fields } from '../data/schema.ts';

export const EACH_PLAYER = 'each player';

const about = <Schema extends z.ZodMiniType>(description: string, schema: Schema): Schema =>
  schema.check(z.describe(description));

export const expressionName = z.string().check(
  z.regex(/^(?!(?:players|player\d+|true|false|null|this|and|or|not)$)[A-Za-z][A-Za-z0-9_]*$/, {
    error: 'a name for expressions, such as handSize: letters and digits, no hyphen, and not a word of the language',
  }),
);
const id = z.string().check(z.regex(/^[A-Za-z][\w-]*$/, { error: 'a name of letters, digits and hyphens' }));
const kindId = z.string().check(z.regex(/^[A-Za-z0-9][\w-]*$/, { error: 'a name of letters, digits and hyphens' }));

const formula = z.union([z.number(), z.string()]);
const condition = z.union([z.string(), z.boolean()]);
const playerCounts = about('Player counts: 4, 4+, 3-5, "2, 4" or all.', z.union([z.number(), z.string()]));
const amount = about(
  'A number, an expression such as 2 * players + 1, or a table of either by player count.',
  z.union([z.number(), z.string(), z.record(z.string(), formula)]),
);
const takes = about(
  'How many of what: "KIND: 2", "KIND or KIND: 1", "random POOL: 3"; or one such map for each player count.',
  z.record(z.string(), amount),
);
const apart = z.optional(about("The pieces lie apart, and are left out of the role's total.", z.boolean()));

const into = z.optional(about('A pile for the pieces, which later steps deal with "random PILE".', id));

const kind = z.catchall(
  z.object({
    count: z.optional(amount),
    players: z.optional(playerCounts),
  }),
  about('A property of your own, such as value or team.', z.union([z.string(), z.number(), z.boolean()])),
);

const supply = fields({
  secret: z.optional(about('Its pieces lie face down, so a deal shows each hand only to its holder.', z.boolean())),
  kinds: z.optional(about('The kinds of piece, each with its properties.', z.record(kindId, z.nullable(kind)))),
  table: z.optional(about('A file with a row for each kind, and a column for each property.', z.string())),
  sheet: z.optional(about("The table's sheet in a workbook, or its list in a YAML or JSON map.", z.string())),
  counts: z.optional(
    about('How many of each kind; or one such map for each player count.', z.record(z.string(), amount)),
  ),
  pools: z.optional(
    about(
      'Parts of the supply to draw from: a condition on the properties, or a list of kinds.',
      z.record(id, z.union([z.string(), z.array(formula)])),
    ),
  ),
  reserve: z.optional(
    about(
      'What set-up should leave for play. Falling short of it is a warning.',
      fields({
        from: z.optional(about('The pool that play draws on. Default: the whole supply.', z.string())),
        parts: about('Named amounts, which are added up.', z.record(id, amount)),
      }),
    ),
  ),
});

const step = fields({
  role: z.optional(about(`Who takes the pieces: a role, or "${EACH_PLAYER}".`, z.string())),
  players: z.optional(playerCounts),
  when: z.optional(about('The step applies only where this condition holds.', condition)),
  apart,
  into,
  to: z.optional(
    about('Roles among which the taker shares the pieces out, at random and evenly.', z.array(z.string())),
  ),
  unseen: z.optional(about('In a secret supply, not even the taker may look at these pieces.', z.boolean())),
  take: takes,
});

const choiceList = fields({
  by: z.optional(
    about(
      `Who chooses: a role, a list of roles, or "${EACH_PLAYER}". Default: the table, once.`,
      z.union([z.string(), z.array(z.string())]),
    ),
  ),
  players: z.optional(playerCounts),
  mustDiffer: z.optional(about('No two may choose the same option.', z.boolean())),
  apart,
  into,
  options: about(
    'What each option takes. A list holds alternatives, of which the chooser takes one.',
    z.record(id, z.union([z.null(), takes, z.array(takes).check(z.minLength(1))])),
  ),
  offered: z.optional(about('The player counts of options that are not for all.', z.record(id, playerCounts))),
  alternatives: z.optional(about("Names for an option's alternatives, in their order.", z.record(id, z.array(id)))),
});

const assertion = fields({
  that: about('A condition, which may use count() and sum() over the pieces.', condition),
  message: about('The error to show when it does not hold.', z.string()),
  hint: z.optional(about('What to do about it.', z.string())),
  players: z.optional(playerCounts),
});

export const rulesSchema = fields({
  roles: z.optional(about('Each role, and the player counts that have it.', z.record(expressionName, playerCounts))),
  values: z.optional(about('Named numbers, for expressions and printed text.', z.record(expressionName, amount))),
  supplies: z.optional(about('The decks, bags and piles of pieces.', z.record(id, supply))),
  steps: z.optional(about('What set-up takes, in order.', z.record(id, step))),
  choices: z.optional(about('Lists of options that change what set-up takes.', z.record(id, choiceList))),
  assertions: z.optional(about('Conditions that every player count must meet.', z.array(assertion))),
});

export type RulesFile = z.infer<typeof rulesSchema>;
export type Amount = z.infer<typeof amount>;
export type Amounts = z.infer<typeof takes>;
export type SupplyEntry = z.infer<typeof supply>;
export type ChoiceListEntry = z.infer<typeof choiceList>;
