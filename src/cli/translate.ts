import type { Command } from 'commander';
import type { TranslateOptions } from '../commands/translate.ts';
import { languageName } from '../i18n/language.ts';
import { counted } from './failure.ts';
import { examples, gameArgument } from './options.ts';

export function addTranslate(program: Command): void {
  program
    .command('translate')
    .description("write a translator's file, or bring it up to date")
    .addArgument(gameArgument())
    .requiredOption('--lang <tag|file>', 'a language such as pl or pt-BR, or the file to update')
    .option(
      '--out <file>',
      "the file to write (default: the game's locales/TAG.yaml; for a bundled game, GAME.TAG.yaml here)",
    )
    .addHelpText('after', examples('translate --lang pl', 'translate my-game --lang pt-BR --out portuguese.yaml'))
    .action(async (game: string | undefined, options: TranslateOptions) => {
      const { translate } = await import('../commands/translate.ts');
      const { path, language, total, done, stale, missing, setAside } = await translate({ ...options, game });
      const rest = [
        missing && `${missing} to translate`,
        stale && `${stale} marked CHANGED`,
        setAside && `${setAside} set aside`,
      ].filter(Boolean);
      console.log(
        `${path} (${languageName(language, 'en')}): ${done} of ${counted(total, 'string')} done (${Math.floor((100 * done) / total)}%)${rest.map((part) => `, ${part}`).join('')}.`,
      );
      console.log(
        `Next: ${process.env['npm_command'] === 'exec' ? 'npx ' : ''}kitpress check ${game === undefined ? '' : `${game} `}--lang ${/\s/.test(path) ? `"${path}"` : path}`,
      );
    });
}
