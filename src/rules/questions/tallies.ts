import { evaluateTerm, type Scope } from '../expression/evaluate.ts';
import { ORDERINGS, TALLIES } from '../expression/functions.ts';
import type { Term } from '../expression/parse.ts';

/** One `count()` or `sum()` of a condition. */
export interface Tally {
  readonly term: Term;
  /** The condition cannot tell totals from here up apart. */
  ceiling: number;
}

export const partsOf = (term: Term): readonly Term[] => ('parts' in term ? term.parts : []);
export const isTally = (term: Term): boolean => term.type === 'call' && TALLIES.includes(term.name);
export const everyTerm = (term: Term): Term[] => [term, ...partsOf(term).flatMap(everyTerm)];

const isComparison = (term: Term): boolean =>
  term.type === 'binary' && (ORDERINGS.has(term.name) || term.name === '==' || term.name === '!=');

/** The different tallies of a condition, and its value for any totals of them. */
export function splitTallies(
  root: Term,
  scope: Scope,
): { tallies: Tally[]; test: (totals: readonly number[]) => unknown } {
  const tallies: Tally[] = [];
  const indexes = new Map<string, number>();

  function ceilingBeside(other: Term): number {
    const value = everyTerm(other).some(isTally) ? undefined : evaluateTerm(other, scope);
    return typeof value === 'number' ? Math.max(0, Math.floor(value) + 1) : Infinity;
  }

  function replaced(term: Term, rival?: Term): Term {
    if (isTally(term)) {
      const index = indexes.getOrInsertComputed(JSON.stringify(term), () => tallies.push({ term, ceiling: 0 }) - 1);
      tallies[index]!.ceiling = Math.max(tallies[index]!.ceiling, rival ? ceilingBeside(rival) : Infinity);
      return (slots[index] ??= { type: 'literal', value: 0 });
    }
    if (!('parts' in term)) return term;
    const { parts } = term;
    return { ...term, parts: parts.map((part, at) => replaced(part, isComparison(term) ? parts[1 - at] : undefined)) };
  }

  const slots: { type: 'literal'; value: number }[] = [];
  const condition = replaced(root);
  return {
    tallies,
    test(totals) {
      for (const [index, slot] of slots.entries()) slot.value = totals[index]!;
      return evaluateTerm(condition, scope);
    },
  };
}
