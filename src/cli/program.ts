import { Command, CommanderError } from 'commander';
import { packageInfo } from '../package-info.ts';
import { addBuild } from './build.ts';
import { addCalibrate } from './calibrate.ts';
import { addCheck } from './check.ts';
import { addDeal } from './deal.ts';
import { addDeck } from './deck.ts';
import { addDev } from './dev.ts';
import { EXIT_USAGE, explainFailure } from './failure.ts';
import { addMap } from './map.ts';
import { addNew } from './new.ts';
import { examples } from './options.ts';
import { addRules } from './rules.ts';
import { addTranslate } from './translate.ts';
import { tuneV8 } from './tuning.ts';

const COMMANDS = [addBuild, addCheck, addRules, addDeal, addDeck, addMap, addTranslate, addNew, addDev, addCalibrate];

/** Runs a command line and returns its exit code. Each command imports its work only when it runs, so that --help is quick. */
export async function run(argv: readonly string[]): Promise<number> {
  const program = new Command('kitpress')
    .description("Print-ready sheets, tokens, cards and maps from a game's YAML.")
    .version(packageInfo().version)
    .showSuggestionAfterError()
    .showHelpAfterError('  hint: add --help to see the options')
    .exitOverride()
    .addHelpText('after', examples('build', 'build --players 4 --paper letter', 'check my-game', 'build --help'));
  for (const add of COMMANDS) add(program);
  // A reader such as `head` may close the pipe early.
  process.stdout.on('error', () => {});
  program.hook('preAction', tuneV8);
  try {
    await program.parseAsync(argv);
    return Number(process.exitCode ?? 0);
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_USAGE;
    return explainFailure(error);
  }
}
