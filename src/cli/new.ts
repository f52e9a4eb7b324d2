import { join } from 'node:path';
import type { Command } from 'commander';
import { counted } from './failure.ts';
import { examples } from './options.ts';

export function addNew(program: Command): void {
  program
    .command('new')
    .description('start a game of your own')
    .argument('<dir>', 'the folder to write it to')
    .option('--from <game>', "copy this game: a bundled game's name or a folder (default: a small starter game)")
    .addHelpText('after', examples('new my-game', 'new my-copy --from ../my-game'))
    .action(async (folder: string, { from }: { from?: string }) => {
      const { newGame } = await import('../commands/new.ts');
      const { name, files } = newGame({ folder, from });
      console.log(
        [
          `${folder}: ${counted(files.length, 'file')}`,
          `  words and numbers: ${join(folder, 'content', name)}`,
          `  layout: ${join(folder, 'templates', name)}`,
          'Next:',
          `  cd ${/[^\p{L}\d_./\\:-]/u.test(folder) ? `"${folder}"` : folder}`,
          '  kitpress dev      see the pages change as you edit',
          '  kitpress build    write the PDF',
        ].join('\n'),
      );
    });
}
