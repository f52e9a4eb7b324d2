import type { Command } from 'commander';
import type { CheckOptions, CheckResult } from '../commands/check.ts';
import { counted, printVerdict } from './failure.ts';
import { examples, gameArgument, jsonOption, langOption, paperOption, playersOption } from './options.ts';

function verdict({ diagnostics, checked: { game, players, papers, languages } }: CheckResult): string {
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  const found =
    diagnostics.length === 0
      ? 'No problems'
      : `${counted(errors, 'error')} and ${counted(diagnostics.length - errors, 'warning')}`;
  return languages.length === 0
    ? `${found}.`
    : `${game}: ${found} for ${players.join(', ')} players, on ${papers.join(', ')}, in ${languages.join(', ')}.`;
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('find every error in a game, and write nothing')
    .addArgument(gameArgument())
    .addOption(playersOption('all'))
    .addOption(paperOption('a4 and letter'))
    .addOption(langOption('all'))
    .addOption(jsonOption())
    .addHelpText('after', examples('check', 'check my-game --players 3 --json', 'check --lang pl'))
    .action(async (game: string | undefined, options: CheckOptions & { json?: boolean }) => {
      const { check } = await import('../commands/check.ts');
      const result = await check({ ...options, game });
      printVerdict(result, options.json, () => verdict(result));
    });
}
