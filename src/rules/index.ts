export { checkRules } from './check.ts';
export { compileExpression, type Expression, type Scope } from './expression.ts';
export { loadRules } from './load.ts';
export type { Rules, Settled } from './model.ts';
export * from './player-counts.ts';
export { rulesSchema } from './schema.ts';
export { settleChoices, type Chosen } from './settle.ts';
export type { Take } from './takes.ts';
export { viewRules, type ChoiceView, type PieceView, type RulesView, type StepView, type SupplyView } from './view.ts';

// A build needs nothing below this line.
export type { LeastDeck } from './bounds/least-deck.ts';
export * from './commands.ts';
export { dealFor, type Deal, type Hand } from './deal.ts';
export { ledgerFor, type Ledger, type SupplyLedger } from './ledger.ts';
export { oddsFor, type Odds } from './odds.ts';
export type { Answers, Questions } from './questions.ts';
export type { Breakdown } from './questions/breakdown.ts';
export { parseChooseOption, parseDeckOption, withDeck } from './options.ts';
