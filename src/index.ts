import * as checking from './commands/check.ts';
import * as starting from './commands/new.ts';
import * as printing from './commands/print.ts';
import * as ruling from './commands/rules.ts';
import * as translating from './commands/translate.ts';
import { libraryHost } from './host/library-host.ts';
import type {
  JobRequest,
  BuildOptions,
  DeckOptions,
  MapOptions,
  CalibrateOptions,
  CheckOptions,
  RulesOptions,
  DealOptions,
  TranslateOptions,
  NewOptions,
  DevOptions,
  SiteOptions,
} from './options/commands.ts';
import type {
  BuildResult,
  DeckResult,
  MapResult,
  CalibrateResult,
  RenderResult,
  CheckResult,
  TranslateResult,
  NewResult,
  DevServer,
  SiteResult,
} from './options/results.ts';
import type { RulesResult, DealResult } from './rules/commands.ts';
// The library: each command, on this computer's files.

export type { BuildResult, CalibrateResult, DeckResult, MapResult, RenderResult } from './options/results.ts';
export type { CheckResult, DevServer, NewResult, SiteResult, TranslateResult } from './options/results.ts';
export type { DealResult, RulesResult } from './rules/commands.ts';
export { formatDiagnostic } from './core/diagnostics/format.ts';
export { ContentError, UsageError, type Diagnostic } from './core/diagnostics/report.ts';
export type {
  BuildOptions,
  CalibrateOptions,
  CheckOptions,
  DealOptions,
  DeckOptions,
  DevOptions,
  MapOptions,
  NewOptions,
  RulesOptions,
  SiteOptions,
  TranslateOptions,
} from './options/commands.ts';
export type { PrintOptions } from './options/print-options.ts';
export type { OutputFile, Published, RenderedFile } from './options/results.ts';
export type { JobRequest as RenderOptions } from './options/commands.ts';

/** Writes a game's kit. */
export const build = (options?: BuildOptions): Promise<BuildResult> => printing.write(libraryHost, 'build', options);

/** Writes a table's rows as a deck of cards. */
export const deck = (options: DeckOptions): Promise<DeckResult> => printing.write(libraryHost, 'deck', options);

/** Writes the land that a table chose, its mirror world, and a sheet of markers. */
export const map = (options?: MapOptions): Promise<MapResult> => printing.write(libraryHost, 'map', options);

/** Writes a two-sided sheet from which a person reads the `offset` that their printer needs. */
export const calibrate = (options?: CalibrateOptions): Promise<CalibrateResult> =>
  printing.write(libraryHost, 'calibrate', options);

/** Returns the files that `build`, `deck`, `map` or `calibrate` would write, and writes nothing. */
export function render<Request extends JobRequest>(options: Request): Promise<RenderResult<Request['command']>> {
  return printing.render(libraryHost, options);
}

/** Finds every error in a game. Each of `players`, `paper` and `lang` narrows the check to one. */
export const check = (options?: CheckOptions): Promise<CheckResult> => checking.check(libraryHost, options);

/** What set-up takes from a game's deck, for each player count. */
export const rules = (options?: RulesOptions): RulesResult => ruling.rules(libraryHost, options);

/** A legal deal. */
export const deal = (options?: DealOptions): DealResult => ruling.deal(libraryHost, options);

/** Writes a translator's file, or brings it up to date. */
export const translate = (options: TranslateOptions): Promise<TranslateResult> =>
  translating.translate(libraryHost, options);

/** Writes a game that builds at once. It never overwrites a file. */
export const newGame = (options: NewOptions): NewResult => starting.newGame(libraryHost, options);

/** Serves a preview on this computer alone, until it is closed. */
export async function dev(options?: DevOptions): Promise<DevServer> {
  return (await import('./web/server/dev.ts')).dev(libraryHost, options);
}

/** Writes a static web site that runs kitpress in its visitors' browsers. */
export async function site(options?: SiteOptions): Promise<SiteResult> {
  return (await import('./web/site/write-site.ts')).site(libraryHost, options);
}
