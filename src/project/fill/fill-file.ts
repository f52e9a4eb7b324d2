// A --fill file: values for a kit's fields, nested as the fields' names are.
import { basename } from 'pathe';
import { UsageError, type Report } from '../../core/diagnostics/report.ts';
import { fileAt, Folder } from '../../data/folder.ts';
import { isMap, type Data, type DataPath, type Located } from '../../data/located.ts';
import { readYaml } from '../../data/yaml.ts';
import type { Locale } from '../../i18n/translation/locale.ts';
import { setupFor, splitChosen, type Rules, type Settled } from '../../rules/model.ts';
import { listPlayerCounts, matchesPlayers, parsePlayerCounts } from '../../rules/player-counts.ts';
import { settleChoices } from '../../rules/settle.ts';
import { EXAMPLES_FOLDER } from '../game/content-files.ts';
import type { GameFolders } from '../game/locate.ts';
import { keyIn, listOf, looseKey, textOf, wholeNumberOf } from './values.ts';

export interface Fill extends Located<Record<string, Data>> {
  /** The file's name without its ending. */
  readonly name: string;
  readonly folder: Folder;
  /** Whether it is one of the game's own. */
  readonly isExample: boolean;
  /** Set once its sections are merged: where a value stands in the file as it is written. */
  readonly writtenPath?: (path: DataPath) => DataPath;
  /** The translation that its words are printed in. */
  readonly locale?: Locale | undefined;
  /** Set where it says that it is for other player counts than the kit's. */
  readonly forOtherPlayers?: boolean;
}

export function examplesOf({ content }: GameFolders): string[] {
  return content.folder(EXAMPLES_FOLDER).list(/\.yaml$/);
}

/** `asked` is a path, or the name of one of the game's examples. */
export function readFill(asked: string, game: GameFolders, report: Report): Fill {
  const examples = game.content.folder(EXAMPLES_FOLDER);
  const name = basename(asked).replace(/\.ya?ml$/i, '');
  const own = fileAt(examples.host, asked).folder;
  // A path that leads nowhere must not print an example of the same name in its place.
  const isPath = asked !== basename(asked) || own.has(asked);
  const [folder, file] = isPath ? [own, basename(asked)] : [examples, `${name}.yaml`];
  if (!folder.has(file)) {
    if (own.has(`${name}.yaml`)) throw new UsageError(`there is no file ${asked}`, `did you mean "${asked}.yaml"?`);
    const names = examplesOf(game).map((example) => example.replace(/\.yaml$/, ''));
    throw new UsageError(
      `there is no file ${asked}`,
      `check the name${names.length > 0 ? `, or use an example: ${names.join(', ')}` : ''}`,
    );
  }
  const located = readYaml(folder, file, report);
  if (!located) return report.stop();
  const value = located.value ?? {};
  if (!isMap(value))
    report.fail({
      message: 'a fill file must be a map of "key: value" lines',
      hint: "start from one in the game's examples folder",
      at: located.at([]),
    });
  return { ...located, value: value as Record<string, Data>, name, folder, isExample: folder.path === examples.path };
}

/** The value for a field's name. A number in the name counts a list's items from 1. */
export function valueFor({ value: top }: Fill, name: string): { value: Data; path: DataPath } | undefined {
  let value: Data | undefined = top;
  const path: PropertyKey[] = [];
  for (const step of name.split('.')) {
    if (typeof value !== 'object' || value === null) return undefined;
    const key: PropertyKey | undefined = Array.isArray(value) ? Number(step) - 1 : keyIn(value, step);
    if (key === undefined) return undefined;
    value = (value as Record<PropertyKey, Data | undefined>)[key];
    path.push(key);
  }
  return value === undefined ? undefined : { value, path };
}

function replaced(holder: Data | undefined, [step, ...rest]: readonly string[], value: Data): Data {
  if (step === undefined) return value;
  if (Array.isArray(holder)) {
    const index = Number(step) - 1;
    const length = Math.max(holder.length, index + 1 || 0);
    return Array.from({ length }, (_, at) => (at === index ? replaced(holder[at], rest, value) : (holder[at] ?? null)));
  }
  // A value of the wrong shape stays, to be reported.
  if (typeof holder !== 'object' && holder !== undefined && holder !== '') return holder;
  const map = holder || {};
  const key = keyIn(map, step);
  return { ...map, [key ?? step]: replaced(key === undefined ? undefined : map[key], rest, value) };
}

/** A copy of the file in which a field has another value. */
export function withValue(fill: Fill, name: string, value: Data): Fill {
  return { ...fill, value: replaced(fill.value, name.split('.'), value) as Fill['value'] };
}

/** The choices of the rules that the file settles: for a role's choice from a list, the value at ROLE.LIST. */
export function choicesIn(fill: Fill, rules: Rules, players: number, report: Report): Settled {
  const chosen = setupFor(rules, players).choices.flatMap(({ id, list, options }) => {
    const found = valueFor(fill, id === list ? id : `${id}.${list}`);
    if (!found || typeof found.value === 'object') return [];
    const [written, alternative] = splitChosen(String(found.value));
    const known = options.find((option) => looseKey(option.id) === looseKey(written));
    const named = known?.names?.find((name) => looseKey(name) === looseKey(alternative ?? '')) ?? alternative;
    const option = (known?.id ?? written) + (named === undefined ? '' : `:${named}`);
    return [{ choice: id, option, at: fill.at(found.path) }];
  });
  return settleChoices(rules, players, chosen, report) ?? {};
}

/** Those of the game's player counts that the file is written for, if it says. */
export function playersIn(fill: Fill, counts: readonly number[], report: Report): number[] | undefined {
  const { value = null, path = [] } = valueFor(fill, 'players') ?? {};
  if (value === null) return undefined;
  const written = parsePlayerCounts(wholeNumberOf(value) ?? listOf(value).map(textOf).join()) ?? [];
  const meant = listPlayerCounts(written) ?? counts.filter((count) => matchesPlayers(written, count));
  if (meant.length > 0 && meant.every((count) => counts.includes(count))) return meant;
  return report.fail({
    message: 'the game is not for this many players',
    hint: `write one of: ${counts.join(', ')}`,
    at: fill.at(path),
  });
}
