import type { Command } from 'commander';
import type { DeckOptions } from '../commands/deck.ts';
import { counted } from './failure.ts';
import { addPrintOptions, examples, langOption, pairs, playersOption } from './options.ts';
import { printSummary } from './summary.ts';

export function addDeck(program: Command): void {
  const command = program
    .command('deck')
    .description('write the rows of a spreadsheet as a deck of cards')
    .argument('<file>', 'a YAML, JSON, CSV, TSV or XLSX file with a row for each card')
    .option('--template <file>', "a template that draws one row as a <card> (default: kitpress's own card)")
    .option('--size <size>', "poker, bridge, tarot, mini, a6, 63x88mm and so on (default: the template's, or poker)")
    .option('--sheet <name>', "a workbook's sheet, or a list in a YAML or JSON map")
    .option('--column <list>', 'what a column means: Snark=quote,Notes=none', pairs('Snark=quote', String))
    .addOption(playersOption('every card'))
    .addOption(langOption('en'));
  addPrintOptions(command)
    .addHelpText(
      'after',
      examples(
        'deck cards.csv',
        'deck cards.xlsx --sheet Spells --column Snark=quote --size tarot',
        'deck cards.yaml --template card.hbs --players 4',
      ),
    )
    .action(async (file: string, options: Omit<DeckOptions, 'file'>) => {
      const { deck } = await import('../commands/deck.ts');
      const result = await deck({ ...options, file });
      printSummary(result);
      console.log(`The deck has ${counted(result.cards, 'card')}.`);
    });
}
