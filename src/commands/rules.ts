import { ContentError, Report, UsageError, type Diagnostic } from '../core/diagnostics/report.ts';
import type { Host } from '../core/host.ts';
import { checkOptions } from '../options/check-options.ts';
import type { RulesOptions, DealOptions } from '../options/commands.ts';
import { existing, readDeck } from '../project/deck/job.ts';
import { kindRowsOf } from '../project/deck/kind-rows.ts';
import { choicesIn } from '../project/fill/fill-file.ts';
import { openFill } from '../project/fill/open-fill.ts';
import { openGame, playersFor, type Game } from '../project/game/game.ts';
import { isTableName, locateGame } from '../project/game/locate.ts';
import { dealRules, examineRules, type DealResult, type RulesResult } from '../rules/commands.ts';
import type { Rules } from '../rules/model.ts';
import { answer, asksAnything } from '../rules/questions.ts';
import { kindsAt } from '../rules/table-kinds.ts';

export type { DealResult, RulesResult };

function gameWithRules(
  host: Host,
  options: Pick<RulesOptions, 'game' | 'with'>,
  report: Report,
): Game & { rules: Rules } {
  const game = openGame(locateGame(host, options.game), report, options.with);
  return { ...game, rules: game.rules ?? report.stop() };
}

function reported<Result>(work: (report: Report) => Result, failed: (diagnostics: Diagnostic[]) => Result): Result {
  try {
    return work(new Report());
  } catch (error) {
    if (error instanceof ContentError) return failed([...error.diagnostics]);
    throw error;
  }
}

function refuse(options: RulesOptions, names: readonly (keyof RulesOptions)[], subject: string, hint: string): void {
  const given = names.find((name) => options[name] !== undefined && options[name] !== false);
  if (given) throw new UsageError(`--${given} is not for ${subject}`, hint);
}

function examineFile(host: Host, file: string, options: RulesOptions, report: Report): RulesResult {
  refuse(options, ['with', 'deck', 'choose', 'odds', 'from'], "a deck's file", 'leave it out, or name a game');
  const { players, column = {} } = options;
  const place = existing(host, file);
  if (!asksAnything(options))
    throw new UsageError(`${file} has no set-up to show`, 'ask about its cards with --by, or with --draw and --chance');
  const kinds = kindsAt(kindRowsOf(readDeck(place, options, 'en', report), 'row', column, report), players);
  report.throwIfFailed();
  const supply = { id: place.name, kinds, pools: [{ id: place.name, kinds: kinds.map(({ id }) => id) }] };
  const answers = answer([supply], players === undefined ? {} : { players }, options, report);
  return { ok: report.ok, diagnostics: report.diagnostics, players: {}, ...answers };
}

function examineGame(host: Host, options: RulesOptions, report: Report): RulesResult {
  refuse(options, ['sheet', 'column', 'encoding'], 'a game', "leave it out, or name a deck's file");
  const game = gameWithRules(host, options, report);
  if (options.players !== undefined && options.with?.length) playersFor(game, options.players);
  return examineRules(game.rules, options, report);
}

/** What set-up takes from a game's deck, for each player count; and answers about that deck, or about a deck's file. */
export function rules(host: Host, given?: RulesOptions): RulesResult {
  const options = checkOptions('rules', given);
  const { game = '' } = options;
  return reported<RulesResult>(
    (report) => ({
      ...(isTableName(game) ? examineFile(host, game, options, report) : examineGame(host, options, report)),
      notes: [...report.notes],
    }),
    (diagnostics) => ({ ok: false, diagnostics, players: {} }),
  );
}

/** A legal deal. The same seed gives the same one. Without a seed, one is made up and returned. It holds every secret. */
export function deal(host: Host, given?: DealOptions): DealResult {
  const options = checkOptions('deal', given);
  if (options.reveal && options.for !== undefined)
    throw new UsageError('--for shows one hand, and --reveal all', 'leave out one of the two');
  const seed = options.seed ?? Math.floor(Math.random() * 1_000_000);
  return reported<DealResult>(
    (report) => {
      const game = gameWithRules(host, options, report);
      const { players, fill } = openFill(game, options, report);
      const filled = fill && choicesIn(fill, game.rules, players, report);
      return dealRules(game.rules, { ...options, players, seed, filled }, report);
    },
    (diagnostics) => ({ ok: false, diagnostics }),
  );
}
