import { ContentError, Report, UsageError, type Diagnostic } from '../core/diagnostics/report.ts';
import type { Host } from '../core/host.ts';
import { checkOptions } from '../options/check-options.ts';
import type { RulesOptions, DealOptions } from '../options/commands.ts';
import { choicesIn } from '../project/fill/fill-file.ts';
import { openFill } from '../project/fill/open-fill.ts';
import { openGame, type Game } from '../project/game/game.ts';
import { locateGame } from '../project/game/locate.ts';
import { dealRules, examineRules, type DealResult, type RulesResult } from '../rules/commands.ts';
import type { Rules } from '../rules/model.ts';

export type { DealResult, RulesResult };

function withRules<Result>(
  host: Host,
  options: Pick<RulesOptions, 'game' | 'with'>,
  use: (game: Game & { rules: Rules }, report: Report) => Result,
  failed: (diagnostics: Diagnostic[]) => Result,
): Result {
  const report = new Report();
  try {
    const game = openGame(locateGame(host, options.game), report, options.with);
    return game.rules ? use({ ...game, rules: game.rules }, report) : failed(report.diagnostics);
  } catch (error) {
    if (error instanceof ContentError) return failed([...error.diagnostics]);
    throw error;
  }
}

/** What set-up takes from a game's deck, for each player count. */
export function rules(host: Host, given?: RulesOptions): RulesResult {
  const options = checkOptions('rules', given);
  return withRules(
    host,
    options,
    (game, report) => examineRules(game.rules, options, report),
    (diagnostics) => ({ ok: false, diagnostics, players: {} }),
  );
}

/** A legal deal. The same seed gives the same one. Without a seed, one is made up and returned. It holds every secret. */
export function deal(host: Host, given?: DealOptions): DealResult {
  const options = checkOptions('deal', given);
  if (options.reveal && options.for !== undefined)
    throw new UsageError('--for shows one hand, and --reveal all', 'leave out one of the two');
  const seed = options.seed ?? Math.floor(Math.random() * 1_000_000);
  return withRules<DealResult>(
    host,
    options,
    (game, report) => {
      const { players, fill } = openFill(game, options, report);
      const filled = fill && choicesIn(fill, game.rules, players, report);
      return dealRules(game.rules, { ...options, players, seed, filled }, report);
    },
    (diagnostics) => ({ ok: false, diagnostics }),
  );
}
