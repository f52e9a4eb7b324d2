import { basename, join, resolve } from 'pathe';
import { Report } from '../core/diagnostics/report.ts';
import type { Host } from '../core/host.ts';
import { safeName } from '../data/safe-name.ts';
import { LOOKS } from '../options/card-options.ts';
import { checkOptions } from '../options/check-options.ts';
import type { NewOptions } from '../options/commands.ts';
import type { NewResult } from '../options/results.ts';
import { openGame } from '../project/game/game.ts';
import { locateGame } from '../project/game/locate.ts';
import { deckFiles } from '../project/scaffold/deck-files.ts';
import { gameFiles } from '../project/scaffold/game-files.ts';

/** Writes a game that builds at once. It never overwrites: it throws a UsageError, and then writes nothing. */
export function newGame(host: Host, options: NewOptions): NewResult {
  const { folder, from } = checkOptions('new', options);
  const report = new Report();
  const look = LOOKS.find((each) => each === from);
  if (look) return { name: look, look, files: host.files.create(folder, deckFiles(host, look, report)) };
  const game = openGame(locateGame(host, from ?? join(host.packageFolder, 'starter')), report);
  const name = from === undefined ? safeName(basename(resolve(host.files.workingFolder(), folder))) : game.folders.name;
  const files = gameFiles(game, name, report);
  report.throwIfFailed();
  return { name, files: host.files.create(folder, files) };
}
