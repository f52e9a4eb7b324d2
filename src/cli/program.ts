import { Command, CommanderError } from 'commander';
import { packageVersion } from '../host/package-root.ts';
import { type CommandName, COMMAND_OPTIONS } from '../options/commands.ts';
import { addOptions } from './add-options.ts';
import { COMMAND_HELP } from './commands.ts';
import { EXIT_USAGE, explainFailure } from './failure.ts';
import { tuneV8 } from './tuning.ts';

function examples(commands: readonly string[]): string {
  return `\nExamples:\n${commands.map((command) => `  kitpress ${command}`.trimEnd()).join('\n')}`;
}

function addCommand(program: Command, name: CommandName): void {
  const help = COMMAND_HELP[name];
  const command = program.command(name).description(help.description);
  const options = addOptions(command, COMMAND_OPTIONS[name]);
  if (help.json) command.option('--json', 'print the result as one JSON object');
  command.addHelpText('after', examples(help.examples.map((rest) => `${name} ${rest}`))).action(async () => {
    // Imported only now, so that --help is quick.
    const { ACTIONS } = await import('./actions.ts');
    await ACTIONS[name](options() as never, command.getOptionValue('json') === true);
  });
}

export function createProgram(): Command {
  const program = new Command('kitpress')
    .description("Print-ready sheets, tokens, cards and maps from a game's YAML.")
    .version(packageVersion())
    .showSuggestionAfterError()
    .showHelpAfterError('  hint: add --help to see the options')
    .exitOverride()
    .addHelpText('after', examples(['build', 'build --players 4 --paper letter', 'check my-game', 'build --help']));
  for (const name of Object.keys(COMMAND_HELP)) addCommand(program, name as CommandName);
  return program;
}

/** Runs a command line and returns its exit code. */
export async function run(argv: readonly string[]): Promise<number> {
  const program = createProgram();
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
