import { ContentError, Report, type Diagnostic } from '../core/diagnostics/report.ts';
import type { Host } from '../core/host.ts';
import { checkOptions } from '../options/check-options.ts';
import type { RulesOptions, DealOptions } from '../options/commands.ts';
import { openGame } from '../project/game/game.ts';
import { locateGame } from '../project/game/locate.ts';
import { dealRules, examineRules, type DealResult, type RulesResult } from '../rules/commands.ts';
import type { Rules } from '../rules/model.ts';

export type { DealResult, RulesResult };

function withRules<Result>(
  host: Host,
  game: string | undefined,
  use: (rules: Rules, report: Report) => Result,
  failed: (diagnostics: Diagnostic[]) => Result,
): Result {
  const report = new Report();
  try {
    const { rules: loaded } = openGame(locateGame(host, game), report);
    return loaded ? use(loaded, report) : failed(report.diagnostics);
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
    options.game,
    (loaded, report) => examineRules(loaded, options, report),
    (diagnostics) => ({ ok: false, diagnostics, players: {} }),
  );
}

/** A legal deal. The same seed gives the same one. Without a seed, one is made up and returned. */
export function deal(host: Host, given?: DealOptions): DealResult {
  const options = checkOptions('deal', given);
  const seed = options.seed ?? Math.floor(Math.random() * 1_000_000);
  return withRules<DealResult>(
    host,
    options.game,
    (loaded, report) => dealRules(loaded, { ...options, seed }, report),
    (diagnostics) => ({ ok: false, diagnostics }),
  );
}
