import { basename, join, resolve } from 'node:path';
import { Report } from '../core/diagnostics/report.ts';
import { safeName } from '../host/save.ts';
import { openGame } from '../project/game/game.ts';
import { PACKAGE_ROOT } from '../host/package-root.ts';
import { createFiles } from '../host/create-files.ts';
import { gameFiles } from '../project/scaffold/game-files.ts';

export interface NewOptions {
  /** The folder to write to. It may exist, but none of the game's files may. */
  folder: string;
  /** A bundled game's name, or a folder, to copy. Default: the starter game. */
  from?: string | undefined;
}

export interface NewResult {
  /** The game's name under content/ and templates/: the folder's, or that of the game that was copied. */
  readonly name: string;
  readonly files: readonly string[];
}

const STARTER = join(PACKAGE_ROOT, 'starter');

/** Writes a game that builds at once. It never overwrites: it throws a UsageError, and then writes nothing. */
export function newGame({ folder, from }: NewOptions): NewResult {
  const report = new Report();
  const game = openGame(from ?? STARTER, report);
  const name = from === undefined ? safeName(basename(resolve(folder))) : game.folders.name;
  const files = gameFiles(game, name, report);
  report.throwIfFailed();
  return { name, files: createFiles(folder, files) };
}
