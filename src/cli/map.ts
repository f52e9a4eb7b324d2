import { Option, type Command } from 'commander';
import type { MapOptions } from '../commands/map.ts';
import { addPrintOptions, commaList, examples, gameArgument, langOption, playersOption } from './options.ts';
import { printSummary } from './summary.ts';

export function addMap(program: Command): void {
  const command = program
    .command('map')
    .description('draw the land that a table chose, with room to draw on')
    .addArgument(gameArgument())
    .option(
      '--features <list>',
      'KIND or NAME:KIND, with commas (default: the seed picks one for each player)',
      commaList,
    )
    .option(
      '--place <name:kind>',
      'add a named place; give it once for each',
      (place: string, earlier: string[] | undefined) => [...(earlier ?? []), place],
    )
    .option('--title <name>', "the land's name (default: a line to write on)")
    .option('--spec <file>', 'the same settings as YAML')
    .option('--seed <seed>', 'another seed gives another land (default: 1)')
    .addOption(new Option('--grid <shape>', 'lay a grid over the land').choices(['hex', 'square']))
    .option('--cell <length>', "a grid cell's width (default: 25mm)")
    .option('--only <list>', 'some of: land, mirror, markers', commaList)
    .addOption(playersOption("the game's largest"))
    .addOption(langOption("the game's own"));
  addPrintOptions(command)
    .addHelpText(
      'after',
      examples(
        'map --seed 7',
        'map --features KIND,KIND --place "Glass Tower:tower"',
        'map --spec land.yaml --grid hex --tile 2x2',
      ),
    )
    .action(async (game: string | undefined, { place, ...options }: MapOptions & { place?: string[] }) => {
      const { map } = await import('../commands/map.ts');
      printSummary(await map({ ...options, places: place, game }));
    });
}
