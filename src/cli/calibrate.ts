import type { Command } from 'commander';
import type { CalibrateOptions } from '../commands/calibrate.ts';
import { examples, langOption, outOption, paperOption } from './options.ts';
import { printSummary } from './summary.ts';

export function addCalibrate(program: Command): void {
  program
    .command('calibrate')
    .description('write a two-sided sheet that shows the --offset for your printer')
    .addOption(paperOption())
    .option('--sides <how>', 'long-edge or short-edge, as you will print (default: long-edge)')
    .addOption(langOption('en'))
    .addOption(outOption())
    .addHelpText('after', examples('calibrate', 'calibrate --paper letter --sides short-edge'))
    .action(async (options: CalibrateOptions) => {
      const { calibrate } = await import('../commands/calibrate.ts');
      printSummary(await calibrate(options));
      console.log('Then hold it to a light, read X and Y, and add --offset X,Y to your commands.');
    });
}
