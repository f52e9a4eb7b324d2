import { UsageError, type Report } from '../../core/diagnostics/report.ts';
import { suggest } from '../../core/diagnostics/suggest.ts';
import { remember } from '../../core/memo.ts';
import type { Located } from '../../data/located.ts';
import { readYaml } from '../../data/yaml.ts';
import { loadRules } from '../../rules/load.ts';
import type { GameOptions, Rules } from '../../rules/model.ts';
import { MANIFEST, type GameFolders } from './locate.ts';
import { checkManifest, playerCountsOf, type Manifest } from './manifest.ts';
import { supplyTables } from './supply-tables.ts';

/** A game's manifest and rules: all that `rules` and `deal` need. */
export interface Game {
  readonly folders: GameFolders;
  readonly manifest: Manifest;
  /** Those at which the options that are on can be. */
  readonly playerCounts: readonly number[];
  readonly options: GameOptions;
  readonly rulesFile: string;
  /** Absent when the rules file has errors, so that those of the other files can be listed too. */
  readonly rules: Rules | undefined;
}

function optionsOf({ value: { options = {} } }: Manifest, wanted: readonly string[]): GameOptions {
  const unknown = wanted.find((name) => !Object.hasOwn(options, name));
  if (unknown === undefined) return Object.fromEntries(Object.keys(options).map((id) => [id, wanted.includes(id)]));
  const titled = Object.entries(options).map(([id, { title }]) => `${id} (${title})`);
  const otherwise =
    titled.length > 0 ? `use one of: ${titled.join(', ')}` : 'leave out --with: its game.yaml declares none';
  throw new UsageError(`this game has no option "${unknown}"`, suggest(unknown, Object.keys(options), otherwise));
}

function checkOptionCounts(manifest: Manifest, report: Report): void {
  const id = Object.keys(manifest.value.options ?? {}).find(
    (option) => playerCountsOf(manifest, [option]).length === 0,
  );
  if (id === undefined) return;
  const hint = `use some of: ${playerCountsOf(manifest).join(', ')}`;
  report.fail({
    message: `"${id}" is for none of the game's player counts`,
    hint,
    at: manifest.at(['options', id, 'players']),
  });
}

/** `wanted` names the options to turn on. */
export function openGame(folders: GameFolders, report: Report, wanted: readonly string[] = []): Game {
  const written = readYaml(folders.content, MANIFEST, report);
  const manifest = written && checkManifest(written, report);
  if (!manifest) return report.stop();
  checkOptionCounts(manifest, report);
  const options = optionsOf(manifest, wanted);
  const playerCounts = playerCountsOf(manifest, wanted);
  if (playerCounts.length === 0)
    throw new UsageError(`no player count allows all of ${wanted.join(', ')}`, 'leave one of them out of --with');
  const rulesFile = manifest.value.rules ?? 'rules.yaml';
  const hasRules = manifest.value.rules !== undefined || folders.content.has(rulesFile);
  const file: Located | undefined = hasRules
    ? readYaml(folders.content, rulesFile, report, manifest.at(['rules']))
    : undefined;
  const rules =
    hasRules && !file
      ? undefined
      : remember(folders.content.host.memo, ['rules', file, JSON.stringify(options), ...playerCounts], report, (own) =>
          loadRules(file, playerCounts, own, options, supplyTables(folders.content, own)),
        );
  return { folders, manifest, playerCounts, options, rulesFile, rules };
}

/** The asked count if the game has it; left out, the game's largest. */
export function playersFor({ playerCounts, manifest, options }: Game, asked: number | undefined): number {
  if (asked === undefined) return playerCounts.at(-1)!;
  if (playerCounts.includes(asked)) return asked;
  const hint = `give --players one of: ${playerCounts.join(', ')}`;
  if (!playerCountsOf(manifest).includes(asked)) throw new UsageError(`this game is not for ${asked} players`, hint);
  const option = Object.keys(options).find((id) => options[id] && !playerCountsOf(manifest, [id]).includes(asked));
  throw new UsageError(`the option "${option}" is not for ${asked} players`, `leave it out of --with, or ${hint}`);
}
