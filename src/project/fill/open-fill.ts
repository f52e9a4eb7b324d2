import type { Report } from '../../core/diagnostics/report.ts';
import { scopeOf, setupFor, type Rules } from '../../rules/model.ts';
import { playersFor, type Game } from '../game/game.ts';
import { playersIn, readFill, type Fill } from './fill-file.ts';
import { withSections } from './sections.ts';

/** The player count that --players or else --fill gives, and the fill file as it reads for that count. */
export function openFill(
  game: Game & { rules: Rules },
  asked: { fill?: string | undefined; players?: number | undefined },
  report: Report,
): { players: number; fill?: Fill; written?: Fill } {
  if (asked.fill === undefined) return { players: playersFor(game, asked.players) };
  const written = readFill(asked.fill, game.folders, report);
  const meant = playersIn(written, game.playerCounts, report);
  const players = playersFor(game, asked.players ?? meant?.at(-1));
  const fill = withSections(written, scopeOf(setupFor(game.rules, players)), report);
  return { players, written, fill: { ...fill, forOtherPlayers: meant?.includes(players) === false } };
}
