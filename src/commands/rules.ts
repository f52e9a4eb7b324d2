import { ContentError, Report, type Diagnostic } from '../core/diagnostics/report.ts';
import { openGame } from '../project/game/game.ts';
import {
  dealRules,
  examineRules,
  type DealOptions as Dealing,
  type DealResult,
  type RulesOptions as Examining,
  type RulesResult,
} from '../rules/commands.ts';
import type { Rules } from '../rules/model.ts';

export type RulesOptions = Examining & { game?: string | undefined };
/** Without a seed, one is made up, and returned with the deal. */
export type DealOptions = Partial<Dealing> & { game?: string | undefined };
export type { DealResult, RulesResult };

function withRules<Result>(
  game: string | undefined,
  use: (rules: Rules, report: Report) => Result,
  failed: (diagnostics: Diagnostic[]) => Result,
): Result {
  const report = new Report();
  try {
    const { rules: loaded } = openGame(game, report);
    return loaded ? use(loaded, report) : failed(report.diagnostics);
  } catch (error) {
    if (error instanceof ContentError) return failed([...error.diagnostics]);
    throw error;
  }
}

/** What set-up takes from a game's deck, for each player count. */
export function rules(options: RulesOptions = {}): RulesResult {
  return withRules(
    options.game,
    (loaded, report) => examineRules(loaded, options, report),
    (diagnostics) => ({ ok: false, diagnostics, players: {} }),
  );
}

/** A legal deal. The same seed gives the same one. */
export function deal(options: DealOptions = {}): DealResult {
  const seed = options.seed ?? Math.floor(Math.random() * 1_000_000);
  return withRules<DealResult>(
    options.game,
    (loaded, report) => dealRules(loaded, { ...options, seed }, report),
    (diagnostics) => ({ ok: false, diagnostics }),
  );
}
