// Options that several commands share.
import { Argument, InvalidArgumentError, Option, type Command } from 'commander';
import { showProgress } from './progress.ts';

export function examples(...commands: string[]): string {
  return `\nExamples:\n${commands.map((command) => `  kitpress ${command}`).join('\n')}`;
}

export function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

/** Adds up an option that is given with commas, or several times. */
export function commaList(text: string, earlier: string[] = []): string[] {
  if (text.trimEnd().endsWith(','))
    throw new InvalidArgumentError('Leave no space after a comma, or put the list in quotes.');
  return [
    ...earlier,
    ...text
      .split(',')
      .map((item) => item.trim())
      .filter(Boolean),
  ];
}

export function pairs<Value>(example: string, read: (text: string) => Value) {
  return (text: string, earlier: Record<string, Value> = {}): Record<string, Value> => {
    const entries = commaList(text).map((pair) => {
      const [, name, value] = /^(.+?)\s*=\s*([^=]+)$/.exec(pair) ?? [];
      if (name === undefined) throw new InvalidArgumentError(`Write it like ${example}.`);
      return [name, read(value!)];
    });
    return { ...earlier, ...(Object.fromEntries(entries) as Record<string, Value>) };
  };
}

export const gameArgument = (): Argument =>
  new Argument(
    '[game]',
    "a bundled game's name or a folder (default: the game in this folder, or else the first bundled one)",
  );
export const playersOption = (fallback: string): Option =>
  new Option('--players <n>', `the player count (default: ${fallback})`).argParser(wholeNumber);
export const langOption = (fallback: string): Option =>
  new Option(
    '--lang <tag|file>',
    `a language such as de, a translation file, pseudo or pseudo-rtl (default: ${fallback})`,
  );
export const paperOption = (fallback = "your region's"): Option =>
  new Option('--paper <size>', `a3 to a7, letter, legal, tabloid, 3x5in or WxHmm (default: ${fallback})`);
export const jsonOption = (): Option => new Option('--json', 'print the result as one JSON object');
export const chooseOption = (): Option => new Option('--choose <list>', 'settle choices: CHOICE=OPTION,CHOICE=OPTION');
export const outOption = (): Option => new Option('--out <dir>', 'the folder to write to (default: out)');

export function addPrintOptions(command: Command): Command {
  return command
    .optionsGroup('Print options:')
    .addOption(outOption())
    .addOption(paperOption())
    .option('--sides <how>', 'long-edge, short-edge, single or fold (default: long-edge)')
    .option('--offset <x,y>', 'move the backs right and down by so many mm; see calibrate')
    .option('--ink <how>', 'color, or low for black only with art in outline (default: color)')
    .option('--format <kind>', 'pdf, press, png, svg, tts or cut (default: pdf)')
    .option('--dpi <n>', 'the resolution of png and tts (default: 300)', wholeNumber)
    .option('--bleed <length>', 'give each piece a bleed of its own, such as 3mm')
    .option('--tile <CxR>', 'spread each page over columns and rows of sheets, such as 2x2')
    .option('--fillable', 'make the fields of the PDF a form to type in')
    .option('--draft', 'build in spite of errors on the pages, and mark them in red')
    .hook('preAction', () => void command.setOptionValue('onProgress', showProgress()));
}
