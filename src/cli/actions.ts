// Runs each command, and says what came of it. Each imports its work only when it runs.
import { join } from 'node:path';
import { counted } from '../core/diagnostics/counted.ts';
import { nodeHost as host } from '../host/node.ts';
import { languageName } from '../i18n/language.ts';
import type { CommandName, OptionsOf } from '../options/commands.ts';
import type { CheckResult } from '../options/results.ts';
import { printVerdict, printDiagnostics } from './failure.ts';
import { plain } from './plain.ts';
import { showProgress } from './progress.ts';
import { printSummary } from './summary.ts';

type Action<Command extends CommandName> = (options: OptionsOf<Command>, json: boolean) => Promise<void>;

const printing = (): Promise<typeof import('../commands/print.ts')> => import('../commands/print.ts');
const quoted = (path: string): string => (/[^\p{L}\d_./\\:-]/u.test(path) ? `"${path}"` : path);

function verdict({ diagnostics, checked: { game, players, papers, languages, options } }: CheckResult): string {
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  const found =
    diagnostics.length === 0
      ? 'No problems'
      : `${counted(errors, 'error')} and ${counted(diagnostics.length - errors, 'warning')}`;
  return languages.length === 0
    ? `${found}.`
    : `${game}: ${found} for ${players.join(', ')} players, on ${papers.join(', ')}, in ${languages.join(', ')}${options.length > 0 ? `, with ${options.join(', ')}` : ''}.`;
}

export const ACTIONS: { [Command in CommandName]: Action<Command> } = {
  async build(options) {
    printSummary(await (await printing()).write(host, 'build', { ...options, onProgress: showProgress() }));
  },

  async deck(options) {
    const result = await (await printing()).write(host, 'deck', { ...options, onProgress: showProgress() });
    printSummary(result);
    console.log(`The deck has ${counted(result.cards, 'card')}.`);
  },

  async map(options) {
    printSummary(await (await printing()).write(host, 'map', { ...options, onProgress: showProgress() }));
  },

  async calibrate(options) {
    printSummary(await (await printing()).write(host, 'calibrate', options));
    console.log('Then hold it to a light, read X and Y, and add --offset X,Y to your commands.');
  },

  async check(options, json) {
    const { onThreads } = await import('./share-check.ts');
    const result = await (await import('../commands/check.ts')).check(host, options, onThreads(options));
    printVerdict(result, json, () => verdict(result));
  },

  async rules(options, json) {
    const result = (await import('../commands/rules.ts')).rules(host, options);
    const { formatRules } = await import('./rules-output/index.ts');
    printVerdict(result, json, () => [...(result.notes ?? []).map(plain), formatRules(result, options)].join('\n'));
  },

  async deal(options, json) {
    const result = (await import('../commands/rules.ts')).deal(host, options);
    const { formatDeal } = await import('./rules-output/index.ts');
    printVerdict(result, json, () => (result.ok ? formatDeal(result, options) : ''));
  },

  async translate(options) {
    const { translate } = await import('../commands/translate.ts');
    const { isTableName } = await import('../project/game/locate.ts');
    const { path, language, total, done, stale, missing, setAside } = await translate(host, options);
    const state = [
      `${done} of ${counted(total, 'string')} done (${Math.floor((100 * done) / total)}%)`,
      missing && `${missing} to translate`,
      stale && `${stale} marked CHANGED`,
      setAside && `${setAside} set aside`,
    ];
    console.log(`${path} (${languageName(language, 'en')}): ${state.filter(Boolean).join(', ')}.`);
    const { game, fill } = options;
    const subject = [game && quoted(game), fill && `--fill ${quoted(fill)}`];
    const lang = `--lang ${fill ? language : quoted(path)}`;
    const command = /\.ya?ml$/i.test(path)
      ? [fill ? 'build' : game && isTableName(game) ? 'deck' : 'check', ...subject, lang]
      : ['translate', ...subject, '--from', quoted(path)];
    const next = [process.env['npm_command'] === 'exec' && 'npx', 'kitpress', ...command];
    console.log(`Next: ${next.filter(Boolean).join(' ')}`);
  },

  async new(options) {
    const { folder } = options;
    const { name, files, look } = (await import('../commands/new.ts')).newGame(host, options);
    const deck = `cards.csv --template card.hbs${look === 'counter' ? ' --size 16mm' : ''}`;
    const lines = look
      ? [
          `${folder}: ${counted(files.length, 'file')}`,
          'Next:',
          `  cd ${quoted(folder)}`,
          `  kitpress dev ${deck}`,
          `  kitpress deck ${deck}`,
        ]
      : [
          `${folder}: ${counted(files.length, 'file')}`,
          `  words and numbers: ${join(folder, 'content', name)}`,
          `  layout: ${join(folder, 'templates', name)}`,
          'Next:',
          `  cd ${quoted(folder)}`,
          '  kitpress dev      see the pages change as you edit',
          '  kitpress build    write the PDF',
        ];
    console.log(lines.join('\n'));
  },

  async site(options) {
    const { site } = await import('../web/site/write-site.ts');
    const { folder, games, files, bytes, diagnostics } = await site(host, options);
    printDiagnostics(diagnostics);
    console.log(`${folder}: ${games.join(', ')}, in ${counted(files, 'file')}, ${Math.ceil(bytes / 1e6)} MB`);
    console.log("Put the folder on any web host. Whoever can open it can read these games' files.");
  },

  async dev(options) {
    const { dev } = await import('../web/server/dev.ts');
    const { name, url } = await dev(host, { ...options, onWarning: (warning) => printDiagnostics([warning]) });
    console.log(`The preview of ${name} is at ${url}\nIt follows every save. Ctrl-C stops it.`);
  },
};
