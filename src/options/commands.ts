// Every command's options. The command line, the library's types and checks, and the preview's menus all come from here.
import type { Diagnostic } from '../core/diagnostics/report.ts';
import { CARD_OPTIONS } from './card-options.ts';
import * as kinds from './kinds.ts';
import type { OptionSchema, OptionSchemas, ValuesOf } from './option.ts';
import { PRINT_OPTIONS } from './print-options.ts';

function withDefault<Schema extends OptionSchema>(schema: Schema, usual: string): Schema {
  return { ...schema, help: `${schema.help.replace(/ \(default: .*/, '')} (default: ${usual})` };
}

function inGroup<Schemas extends OptionSchemas>(group: string | undefined, schemas: Schemas): Schemas {
  return Object.fromEntries(Object.entries(schemas).map(([name, schema]) => [name, { ...schema, group }])) as Schemas;
}

const game = {
  kind: kinds.text,
  usage: '[game]',
  help: "a bundled game's name or a folder (default: the game in this folder, or else the first bundled one)",
};
const gameOrFile = {
  kind: kinds.text,
  usage: '[game|file]',
  help: "a bundled game's name, a folder, or a deck's file (default: the game in this folder)",
};
const players = {
  kind: kinds.wholeNumber,
  usage: '--players <n>',
  help: "the player count (default: the game's largest)",
  menu: { label: 'Players' },
};
const lang = {
  kind: kinds.text,
  usage: '--lang <tag|file>',
  help: "a language such as de, a translation file, pseudo or pseudo-rtl (default: the game's own)",
  menu: { label: 'Language' },
};
const choose = {
  kind: kinds.text,
  usage: '--choose <list>',
  help: 'settle choices: CHOICE=OPTION,CHOICE=OPTION:ALTERNATIVE',
};
const gameOptions = { kind: kinds.list, usage: '--with <options>', help: 'turn on options that the game declares' };
const fill = {
  kind: kinds.text,
  usage: '--fill <file>',
  help: "fill the sheets from a YAML file, or from one of the game's examples",
};
const since = {
  kind: kinds.text,
  usage: '--since <pdf>',
  help: 'only what is new or changed since an earlier PDF, with a list of what to take out',
  formats: ['pdf', 'press', 'png', 'svg', 'cut'],
} as const;
const { sheet, column, encoding } = CARD_OPTIONS;
const { out, paper, sides } = inGroup(undefined, PRINT_OPTIONS);

export const COMMAND_OPTIONS = {
  build: {
    game,
    players,
    lang,
    with: gameOptions,
    only: {
      kind: kinds.list,
      usage: '--only <parts>',
      help: 'only these parts, items or cards: cards,sheets/NAME,cards/TITLE',
    },
    since,
    pages: {
      kind: kinds.textOrNumber,
      usage: '--pages <list>',
      help: 'only these pages, with their backs: 5-6,9',
      formats: ['pdf'],
    },
    copies: {
      kind: kinds.pairs('reference=3', kinds.wholeNumber),
      usage: '--copies <list>',
      help: 'more copies of a part or item: reference=3',
    },
    fill,
    handouts: {
      kind: kinds.flag,
      usage: '--handouts',
      help: 'write a file for each player, with their secrets, and one for the table',
      formats: ['pdf'],
    },
    split: { kind: kinds.flag, usage: '--split', help: 'write one file for each part', formats: ['pdf', 'press'] },
    screen: {
      kind: kinds.flag,
      usage: '--screen',
      help: 'give booklets as single pages in reading order',
      formats: ['pdf'],
    },
    ...PRINT_OPTIONS,
  },
  check: {
    game,
    players: withDefault(players, 'all'),
    paper: withDefault(paper, 'a4 and letter'),
    lang: withDefault(lang, 'all'),
    with: withDefault(gameOptions, 'none, and each alone'),
  },
  rules: {
    game: gameOrFile,
    players: withDefault(players, 'all'),
    with: gameOptions,
    deck: { kind: kinds.text, usage: '--deck <list>', help: 'try other counts: KIND=20,KIND=6' },
    choose,
    odds: { kind: kinds.flag, usage: '--odds', help: "chart the exact odds of each role's starting total" },
    by: { kind: kinds.list, usage: '--by <properties>', help: 'chart the deck by a property, such as cost' },
    draw: { kind: kinds.wholeNumber, usage: '--draw <n>', help: 'the size of a hand' },
    chance: {
      kind: kinds.text,
      usage: '--chance <condition>',
      help: 'the exact chance that a hand meets this condition',
    },
    from: {
      kind: kinds.text,
      usage: '--from <supply>',
      help: 'the supply or pool to ask about (default: the one that fits)',
    },
    ...inGroup('For a deck\'s file, as in "kitpress deck":', { sheet, column, encoding }),
  },
  deal: {
    game,
    players,
    seed: {
      kind: kinds.textOrNumber,
      usage: '--seed <seed>',
      help: 'the same seed gives the same deal (default: a new one)',
    },
    with: gameOptions,
    fill: { ...fill, help: 'take the player count and the choices from a fill file' },
    choose,
    for: { kind: kinds.text, usage: '--for <role>', help: "show this role's secret pieces (default: only count them)" },
    reveal: { kind: kinds.flag, usage: '--reveal', help: 'show every secret piece, and the order of the supply' },
  },
  deck: {
    file: {
      kind: kinds.text,
      usage: '<file>',
      help: 'a YAML, JSON, CSV, TSV or XLSX file with a row for each card',
      required: true,
    },
    ...CARD_OPTIONS,
    cards: { kind: kinds.list, usage: '--cards <list>', help: 'only these cards, by number, title or id: 3,7-9,TITLE' },
    since,
    players: withDefault(players, 'every card'),
    lang: withDefault(lang, 'en'),
    backLang: {
      kind: kinds.text,
      usage: '--back-lang <tag|file>',
      help: "print each card's front again on its back, in this language",
    },
    ...PRINT_OPTIONS,
  },
  map: {
    game,
    features: {
      kind: kinds.list,
      usage: '--features <list>',
      help: 'KIND or NAME:KIND, with commas (default: the seed picks one for each player)',
    },
    places: {
      kind: kinds.repeated,
      usage: '--place <name:kind>',
      help: 'add a named place, once for each; NAME:KIND@FEATURE puts it at a feature',
    },
    title: { kind: kinds.text, usage: '--title <name>', help: "the land's name (default: a line to write on)" },
    spec: { kind: kinds.text, usage: '--spec <file>', help: 'the same settings as YAML' },
    seed: { kind: kinds.textOrNumber, usage: '--seed <seed>', help: 'another seed gives another land (default: 1)' },
    grid: {
      kind: kinds.oneOf(['hex', 'square']),
      usage: '--grid <shape>',
      help: 'lay a hex or a square grid over the land',
    },
    cell: { kind: kinds.textOrNumber, usage: '--cell <length>', help: "a grid cell's width (default: 25mm)" },
    only: { kind: kinds.list, usage: '--only <list>', help: 'some of: land, mirror, markers' },
    players,
    lang,
    ...PRINT_OPTIONS,
  },
  translate: {
    game: {
      ...game,
      usage: '[game|file]',
      help: "a bundled game's name, a folder, or a deck's file (default: the game in this folder)",
    },
    lang: { kind: kinds.text, usage: lang.usage, help: 'a language such as pl or pt-BR, or the file to update' },
    out: {
      kind: kinds.text,
      usage: '--out <file>',
      help: "a .yaml, .xlsx or .po file to write (default: the game's locales/TAG.yaml, or else NAME.TAG.yaml)",
    },
    from: { kind: kinds.text, usage: '--from <file>', help: 'take the translations of a .xlsx or .po file back' },
    fill: { kind: kinds.text, usage: '--fill <file>', help: 'translate this fill file, in place of the game' },
    ...inGroup('For a deck\'s file, as in "kitpress deck":', { sheet, column, encoding }),
  },
  new: {
    folder: { kind: kinds.text, usage: '<dir>', help: 'the folder to write it to', required: true },
    from: {
      kind: kinds.text,
      usage: '--from <game>',
      help: "copy a bundled game, a folder, or a deck's look such as classic (default: a small starter game)",
    },
  },
  dev: {
    game: gameOrFile,
    port: {
      kind: kinds.wholeNumber,
      usage: '--port <n>',
      help: 'the port to serve on (default: 4747, or any free one)',
    },
    ...inGroup('For a deck\'s file, as in "kitpress deck":', CARD_OPTIONS),
    onWarning: { kind: kinds.callback<(warning: Diagnostic) => void>(), help: 'told when saves will be noticed late' },
  },
  site: {
    games: {
      kind: kinds.repeated,
      usage: '[games...]',
      help: "bundled games' names or folders (default: the bundled games)",
    },
    out: { kind: kinds.text, usage: '--out <dir>', help: 'the folder to write to (default: out/site)' },
  },
  calibrate: {
    paper,
    sides: { ...sides, help: 'long-edge or short-edge, as you will print (default: long-edge)' },
    lang: withDefault(lang, 'en'),
    out,
  },
} as const satisfies Record<string, OptionSchemas>;

export type CommandName = keyof typeof COMMAND_OPTIONS;
export type OptionsOf<Command extends CommandName> = ValuesOf<(typeof COMMAND_OPTIONS)[Command]>;

export type BuildOptions = OptionsOf<'build'>;
export type CalibrateOptions = OptionsOf<'calibrate'>;
export type CheckOptions = OptionsOf<'check'>;
export type DealOptions = OptionsOf<'deal'>;
export type DeckOptions = OptionsOf<'deck'>;
export type DevOptions = OptionsOf<'dev'>;
export type MapOptions = OptionsOf<'map'>;
export type NewOptions = OptionsOf<'new'>;
export type RulesOptions = OptionsOf<'rules'>;
export type SiteOptions = OptionsOf<'site'>;
export type TranslateOptions = OptionsOf<'translate'>;

export const JOB_COMMANDS = ['build', 'deck', 'map', 'calibrate'] as const;
export type JobCommand = (typeof JOB_COMMANDS)[number];

/** A command that prints something, with its options. */
export type JobRequest = { [Command in JobCommand]: { readonly command: Command } & OptionsOf<Command> }[JobCommand];
