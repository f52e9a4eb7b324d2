import type { Command } from 'commander';
import type { DealOptions } from '../commands/rules.ts';
import { printVerdict } from './failure.ts';
import { chooseOption, examples, gameArgument, jsonOption, playersOption } from './options.ts';

export function addDeal(program: Command): void {
  program
    .command('deal')
    .description('deal a legal set-up, for a remote game or a quick start')
    .addArgument(gameArgument())
    .addOption(playersOption("the game's largest"))
    .option('--seed <seed>', 'the same seed gives the same deal (default: a new one)')
    .addOption(chooseOption())
    .addOption(jsonOption())
    .addHelpText('after', examples('deal --players 4', 'deal --seed tonight --json'))
    .action(async (game: string | undefined, options: DealOptions & { json?: boolean }) => {
      const [{ deal }, { formatDeal }] = await Promise.all([
        import('../commands/rules.ts'),
        import('./rules-output/index.ts'),
      ]);
      const result = deal({ ...options, game });
      printVerdict(result, options.json, () => (result.ok ? formatDeal(result) : ''));
    });
}
