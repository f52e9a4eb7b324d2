// What the entries of game.yaml share: a `when:`, and `{n}` for each player's number.
import type { Report } from '../../core/diagnostics/report.ts';
import type { Span } from '../../core/diagnostics/source.ts';
import { compileExpression, type Scope } from '../../rules/expression.ts';

export const PLAYER_NUMBER = '{n}';

/** A condition that is left out holds. So does one with a mistake, after reporting it. */
export function holds(condition: string | boolean | undefined, at: Span, scope: Scope, report: Report): boolean {
  return condition === undefined || (compileExpression(String(condition), at, report)?.test(scope, report) ?? true);
}

/** For each player, a function that puts their number in a name. */
export function numberings(players: number): ((name: string) => string)[] {
  return Array.from({ length: players }, (_, index) => (name) => name.replaceAll(PLAYER_NUMBER, String(index + 1)));
}
