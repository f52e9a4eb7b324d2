import { Report, UsageError, type Diagnostic } from '../core/diagnostics/report.ts';
import { suggest } from '../core/diagnostics/suggest.ts';
import { checkRules } from './check.ts';
import { dealFor, type Deal } from './deal.ts';
import { ledgerFor, type Ledger } from './ledger.ts';
import { scopeOf, setupFor, type Rules, type Settled } from './model.ts';
import { oddsFor, type Odds } from './odds.ts';
import { parseChooseOption, parseDeckOption, withDeck } from './options.ts';
import { answer, asksAnything, type Answers, type Questions } from './questions.ts';
import { playersInWords } from './words.ts';

interface RulesOptions extends Questions {
  /** Default: every count. */
  players?: number | undefined;
  /** As on the command line: `KIND=20,KIND=6`. */
  deck?: string | undefined;
  /** As on the command line: `CHOICE=OPTION,CHOICE=OPTION`. */
  choose?: string | undefined;
  odds?: boolean | undefined;
}

/** What `rules --json` prints. The answers about a deck's file stand at the top, and those about a game under each count. */
export interface RulesResult extends Answers {
  ok: boolean;
  diagnostics: Diagnostic[];
  /** What of a table was left out, or guessed. */
  notes?: string[];
  players: Record<number, Ledger & Answers & { odds?: Odds[] }>;
}

interface DealOptions {
  /** Default: the largest count. */
  players?: number | undefined;
  seed: string | number;
  choose?: string | undefined;
  /** The choices of a fill file, which `choose` may change. */
  filled?: Settled | undefined;
  /** Whose hand is to be shown. It is only checked: the result is always whole. */
  for?: string | undefined;
}

/** What `deal --json` prints. */
export type DealResult = { diagnostics: Diagnostic[] } & (({ ok: true } & Deal) | { ok: false });

const settledBy = (
  choose: string | undefined,
  rules: Rules,
  counts: readonly number[],
  earlier: Settled = {},
): Settled => (choose === undefined ? earlier : parseChooseOption(choose, rules, counts, earlier));

function checkViewer(viewer: string, rules: Rules, players: number): void {
  const { roles, steps, choices } = setupFor(rules, players);
  const holders = [...steps, ...choices].flatMap(({ role }) => role ?? []).concat(steps.flatMap(({ to }) => to));
  const known = new Set([...Object.keys(roles).filter((role) => roles[role]), ...holders]);
  if (known.has(viewer)) return;
  const hint = suggest(viewer, known, known.size === 0 ? 'leave out --for: the rules have no roles' : undefined);
  throw new UsageError(`nobody is "${viewer}" with ${playersInWords(players)}`, hint);
}

/** All of the `rules` command but its printing. What `report` already holds is part of the result. */
export function examineRules(loaded: Rules, options: RulesOptions = {}, report = new Report()): RulesResult {
  const rules = options.deck === undefined ? loaded : withDeck(loaded, parseDeckOption(options.deck, loaded));
  const counts = options.players === undefined ? [...rules.setups.keys()] : [options.players];
  const settled = settledBy(options.choose, rules, counts);
  const players: RulesResult['players'] = {};
  let wantsOdds = options.odds;
  let questions = asksAnything(options) ? options : undefined;
  for (const count of counts) {
    const passes = checkRules(rules, count, report, settled);
    const odds = passes && wantsOdds ? oddsFor(rules, count, report, settled) : undefined;
    // Each refusal uses up a whole allowance of work, and more players seldom make the odds cheaper.
    if (passes && !odds) wantsOdds = false;
    const setup = setupFor(rules, count);
    const answers = questions && answer(setup.supplies, scopeOf(setup), questions, report);
    if (answers?.chance === undefined) questions &&= { ...questions, chance: undefined };
    players[count] = { ...ledgerFor(rules, count, settled), ...answers, ...(odds && { odds }) };
  }
  return { ok: report.ok, diagnostics: report.diagnostics, players };
}

/** All of the `deal` command but its printing. */
export function dealRules(rules: Rules, options: DealOptions, report = new Report()): DealResult {
  const { players = Math.max(...rules.setups.keys()), seed, choose, filled } = options;
  if (options.for !== undefined) checkViewer(options.for, rules, players);
  const deal = dealFor(rules, players, String(seed), report, settledBy(choose, rules, [players], filled));
  const { diagnostics } = report;
  return deal && report.ok ? { ok: true, diagnostics, ...deal } : { ok: false, diagnostics };
}
