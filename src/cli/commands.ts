// What each command says of itself in the help.
import type { CommandName } from '../options/commands.ts';

interface CommandHelp {
  readonly description: string;
  readonly examples: readonly string[];
  /** Whether it takes --json. */
  readonly json?: true;
}

export const COMMAND_HELP: Record<CommandName, CommandHelp> = {
  build: {
    description: "write a game's kit as a PDF",
    examples: [
      '--players 4 --paper letter',
      '--sides single',
      '--only cards,tokens',
      '--pages 5-6,9',
      '--since printed.pdf',
      'my-game --with OPTION --fill friday.yaml --handouts',
      'my-game --copies reference=3 --split',
    ],
  },
  check: {
    description: 'find every error in a game, and write nothing',
    examples: ['', 'my-game --players 3 --json', '--lang pl'],
    json: true,
  },
  rules: {
    description: 'show what set-up takes from the deck, chart the deck, or give the chance of a hand',
    examples: [
      '',
      '--players 4 --odds',
      'my-game --deck gold=20,silver=12',
      'cards.csv --by cost',
      `cards.csv --draw 7 --chance "count(type == 'land') >= 2"`,
    ],
    json: true,
  },
  deal: {
    description: 'deal a legal set-up, for a remote game or a quick start',
    examples: ['--players 4', '--seed tonight --for ROLE', '--fill friday.yaml --reveal', '--seed tonight --json'],
    json: true,
  },
  deck: {
    description: 'write the rows of a spreadsheet as a deck of cards',
    examples: [
      'cards.csv',
      'cards.csv --since printed.pdf',
      'cards.csv --cards 3,7-9',
      'cards.xlsx --sheet Spells --column Snark=quote --size tarot',
      'cards.yaml --template card.hbs --players 4',
    ],
  },
  map: {
    description: 'draw the land that a table chose, with room to draw on',
    examples: [
      '--seed 7',
      '--features KIND,KIND --place "Glass Tower:tower"',
      '--spec land.yaml --grid hex --tile 2x2',
    ],
  },
  translate: {
    description: "write a translator's file, or bring it up to date",
    examples: ['--lang pl', 'my-game --lang pt-BR --out portuguese.yaml'],
  },
  new: { description: 'start a game of your own', examples: ['my-game', 'my-copy --from ../my-game'] },
  dev: {
    description: 'show the pages in a browser, and redraw them on every save',
    examples: ['', 'my-game --port 8080', 'cards.csv --template card.hbs'],
  },
  site: {
    description: 'write a web site on which anyone can print, translate and make cards',
    examples: ['', 'my-game --out public'],
  },
  calibrate: {
    description: 'write a two-sided sheet that shows the --offset for your printer',
    examples: ['', '--paper letter --sides short-edge'],
  },
};
