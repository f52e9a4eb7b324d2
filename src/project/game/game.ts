import { UsageError, type Report } from '../../core/diagnostics/report.ts';
import { remember } from '../../core/memo.ts';
import type { Located } from '../../data/located.ts';
import { readYaml } from '../../data/yaml.ts';
import { loadRules } from '../../rules/load.ts';
import type { Rules } from '../../rules/model.ts';
import { MANIFEST, type GameFolders } from './locate.ts';
import { checkManifest, playerCountsOf, type Manifest } from './manifest.ts';

/** A game's manifest and rules: all that `rules` and `deal` need. */
export interface Game {
  readonly folders: GameFolders;
  readonly manifest: Manifest;
  readonly playerCounts: readonly number[];
  readonly rulesFile: string;
  /** Absent when the rules file has errors, so that those of the other files can be listed too. */
  readonly rules: Rules | undefined;
}

export function openGame(folders: GameFolders, report: Report): Game {
  const written = readYaml(folders.content, MANIFEST, report);
  const manifest = written && checkManifest(written, report);
  if (!manifest) return report.stop();
  const playerCounts = playerCountsOf(manifest);
  const rulesFile = manifest.value.rules ?? 'rules.yaml';
  const hasRules = manifest.value.rules !== undefined || folders.content.has(rulesFile);
  const file: Located | undefined = hasRules
    ? readYaml(folders.content, rulesFile, report, manifest.at(['rules']))
    : undefined;
  const rules =
    hasRules && !file
      ? undefined
      : remember(folders.content.host.memo, ['rules', file, ...playerCounts], report, (own) =>
          loadRules(file, playerCounts, own),
        );
  return { folders, manifest, playerCounts, rulesFile, rules };
}

/** The asked count if the game has it; left out, the game's largest. */
export function playersFor({ playerCounts }: Game, asked: number | undefined): number {
  if (asked === undefined) return playerCounts.at(-1)!;
  if (playerCounts.includes(asked)) return asked;
  throw new UsageError(`this game is not for ${asked} players`, `give --players one of: ${playerCounts.join(', ')}`);
}
