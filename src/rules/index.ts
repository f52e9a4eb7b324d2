export { checkRules } from './check.ts';
export { compileExpression, type Expression, type Scope } from './expression.ts';
export { loadRules } from './load.ts';
export type { Rules, Settled } from './model.ts';
export * from './player-counts.ts';
export { rulesSchema } from './schema.ts';
export { settleChoices, type Chosen } from './settle.ts';
export type { Take } from './takes.ts';
export { viewRules, type ChoiceView, type PieceView, type RulesView, type StepView, type SupplyView } from './view.ts';
