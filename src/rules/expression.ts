import type { Report } from '../core/diagnostics/report.ts';
import type { Span } from '../core/diagnostics/source.ts';
import type { Data } from '../data/located.ts';
import { asCondition, evaluateTerm, type Scope, type Stack } from './expression/evaluate.ts';
import { Fault } from './expression/fault.ts';
import { parseTerm } from './expression/parse.ts';

export type { Scope, Stack };

/** Both methods give `undefined` only after reporting an error. `stacks` are what `count()` and `sum()` look at. */
export interface Expression {
  readonly text: string;
  readonly at: Span;
  evaluate(scope: Scope, report: Report, stacks?: readonly Stack[]): Data | undefined;
  /** Evaluates a condition: a result other than true, false or nothing is an error. */
  test(scope: Scope, report: Report, stacks?: readonly Stack[]): boolean | undefined;
}

function indexOfWord(text: string, word: string): number {
  const escaped = RegExp.escape(word);
  const whole = text.search(new RegExp(`(?<![\\w$])${escaped}(?![\\w$])`));
  return Math.max(0, whole >= 0 ? whole : text.indexOf(word));
}

/** Points inside the expression, unless the file spells it otherwise (escaped, or folded over lines). */
function spanWithin(text: string, { source, offset }: Span, where: number | string): Span {
  const start = [offset, offset + 1].find((from) => source.text.startsWith(text, from));
  const index = typeof where === 'number' ? Math.min(where, text.length) : indexOfWord(text, where);
  return { source, offset: start === undefined ? offset : start + index };
}

export function compileExpression(text: string, at: Span, report: Report): Expression | undefined {
  function attempt<Result>(into: Report, work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      into.error({ message: error.message, hint: error.hint, at: spanWithin(text, at, error.where) });
      return undefined;
    }
  }

  const term = attempt(report, () => parseTerm(text));
  if (!term) return undefined;
  return {
    text,
    at,
    evaluate: (scope, into, stacks) => attempt(into, () => evaluateTerm(term, scope, stacks) as Data),
    test: (scope, into, stacks) => attempt(into, () => asCondition(evaluateTerm(term, scope, stacks))),
  };
}
