import type { Command } from 'commander';
import type { DevOptions } from '../web/server/dev.ts';
import { printDiagnostics } from './failure.ts';
import { examples, pairs, wholeNumber } from './options.ts';

export function addDev(program: Command): void {
  program
    .command('dev')
    .description('show the pages in a browser, and redraw them on every save')
    .argument('[game|file]', "a bundled game's name, a folder, or a deck's file (default: the game in this folder)")
    .option('--port <n>', 'the port to serve on (default: 4747, or any free one)', wholeNumber)
    .optionsGroup('For a deck\'s file, as in "kitpress deck":')
    .option('--template <file>', 'a template for one card')
    .option('--size <size>', "the cards' size")
    .option('--sheet <name>', 'which sheet or list')
    .option('--column <list>', 'what a column means', pairs('Snark=quote', String))
    .addHelpText('after', examples('dev', 'dev my-game --port 8080', 'dev cards.csv --template card.hbs'))
    .action(async (game: string | undefined, options: DevOptions) => {
      const { dev } = await import('../web/server/dev.ts');
      const { name, url } = await dev({ ...options, game, onWarning: (warning) => printDiagnostics([warning]) });
      console.log(`The preview of ${name} is at ${url}\nIt follows every save. Ctrl-C stops it.`);
    });
}
