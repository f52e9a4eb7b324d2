// The jobs that print a game's example fill files.
import { join } from 'pathe';
import { ContentError, Report } from '../../core/diagnostics/report.ts';
import type { BuildOptions } from '../../options/commands.ts';
import { EXAMPLES_FOLDER } from '../game/content-files.ts';
import type { GameFolders } from '../game/locate.ts';
import { type Manifest, playerCountsOf } from '../game/manifest.ts';
import type { Project } from '../game/project.ts';
import { examplesOf, playersIn, readFill } from './fill-file.ts';

/** A fault in the file is left for its job to report. */
function countsOfExample(fill: string, folders: GameFolders, counts: readonly number[]): number[] | undefined {
  const aside = new Report();
  try {
    return playersIn(readFill(fill, folders, aside), counts, aside);
  } catch (error) {
    if (error instanceof ContentError) return undefined;
    throw error;
  }
}

/** Each example at its usual player count, or with `everyCount` at each that it is written for. */
export function exampleJobs(
  { folders, manifest, playerCounts }: Project,
  everyCount: boolean,
  fills = examplesOf(folders).map((name) => join(folders.content.path, EXAMPLES_FOLDER, name)),
): BuildOptions[] {
  // Without handouts, an example's secrets would be warned of.
  const handouts = manifest.value.handouts !== undefined;
  return fills.flatMap((fill) => {
    const counts = everyCount ? countsOfExample(fill, folders, playerCounts) : undefined;
    return (counts ?? [undefined]).map((players) => ({ fill, players, handouts }));
  });
}

/** An option that is limited to some player counts is tried only at those. */
export function allows(manifest: Manifest, options: readonly string[], { players }: BuildOptions): boolean {
  const [all, allowed] = [playerCountsOf(manifest), playerCountsOf(manifest, options)];
  return allowed.length === all.length || allowed.includes(players!);
}
