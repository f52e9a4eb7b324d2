import type { Command } from 'commander';
import type { BuildOptions } from '../commands/build.ts';
import {
  addPrintOptions,
  commaList,
  examples,
  gameArgument,
  langOption,
  pairs,
  playersOption,
  wholeNumber,
} from './options.ts';
import { printSummary } from './summary.ts';

export function addBuild(program: Command): void {
  const command = program
    .command('build')
    .description("write a game's kit as a PDF")
    .addArgument(gameArgument())
    .addOption(playersOption("the game's largest"))
    .addOption(langOption("the game's own"))
    .option('--only <parts>', 'only these parts or items: cards,sheets/NAME', commaList)
    .option('--copies <list>', 'more copies of a part or item: reference=3', pairs('reference=3', wholeNumber))
    .option('--fill <file>', "fill the sheets from a YAML file, or from one of the game's examples")
    .option('--split', 'write one file for each part');
  addPrintOptions(command)
    .addHelpText(
      'after',
      examples(
        'build --players 4 --paper letter',
        'build --sides single',
        'build --only cards,tokens',
        'build my-game --copies reference=3 --split',
      ),
    )
    .action(async (game: string | undefined, options: BuildOptions) => {
      const { build } = await import('../commands/build.ts');
      printSummary(await build({ ...options, game }));
    });
}
