export { build, type BuildOptions, type BuildResult } from './commands/build.ts';
export { calibrate, type CalibrateOptions, type CalibrateResult } from './commands/calibrate.ts';
export { check, type CheckOptions, type CheckResult } from './commands/check.ts';
export { deck, type DeckOptions, type DeckResult } from './commands/deck.ts';
export { dev, type DevOptions, type DevServer } from './web/server/dev.ts';
export { map, type MapOptions, type MapResult } from './commands/map.ts';
export { newGame, type NewOptions, type NewResult } from './commands/new.ts';
export {
  deal,
  rules,
  type DealOptions,
  type DealResult,
  type RulesOptions,
  type RulesResult,
} from './commands/rules.ts';
export { translate, type TranslateOptions, type TranslateResult } from './commands/translate.ts';
export { formatDiagnostic } from './core/diagnostics/format.ts';
export { ContentError, UsageError, type Diagnostic } from './core/diagnostics/report.ts';
export type { PrintOptions } from './project/print-settings.ts';
export type { OutputFile, Published } from './pipeline/publish.ts';
