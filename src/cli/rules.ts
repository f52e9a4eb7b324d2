import type { Command } from 'commander';
import type { RulesOptions } from '../commands/rules.ts';
import { printVerdict } from './failure.ts';
import { chooseOption, examples, gameArgument, jsonOption, playersOption } from './options.ts';

export function addRules(program: Command): void {
  program
    .command('rules')
    .description('show what set-up takes from the deck, for each player count')
    .addArgument(gameArgument())
    .addOption(playersOption('all'))
    .option('--deck <list>', 'try other counts: KIND=20,KIND=6')
    .addOption(chooseOption())
    .option('--odds', "chart the exact odds of each role's starting total")
    .addOption(jsonOption())
    .addHelpText('after', examples('rules', 'rules --players 4 --odds', 'rules my-game --deck gold=20,silver=12'))
    .action(async (game: string | undefined, options: RulesOptions & { json?: boolean }) => {
      const [{ rules }, { formatRules }] = await Promise.all([
        import('../commands/rules.ts'),
        import('./rules-output/index.ts'),
      ]);
      const result = rules({ ...options, game });
      printVerdict(result, options.json, () => formatRules(result));
    });
}
