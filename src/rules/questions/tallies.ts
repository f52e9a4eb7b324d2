import { evaluateTerm, type Scope } from '../expression/evaluate.ts';
import { ORDERINGS, TALLIES } from '../expression/functions.ts';
import type { Term } from '../expression/parse.ts';

/** What each piece of a hand adds to: a `count()`, a `sum()`, or the difference of some. */
export interface Tally {
  readonly term: Term;
  /** Its value for an empty hand. */
  readonly start: number;
  /** The condition cannot tell totals from here up apart. */
  ceiling: number;
}

export const partsOf = (term: Term): readonly Term[] => ('parts' in term ? term.parts : []);
export const isTally = (term: Term): boolean => term.type === 'call' && TALLIES.includes(term.name);
export const everyTerm = (term: Term): Term[] => [term, ...partsOf(term).flatMap(everyTerm)];

const isComparison = (term: Term): boolean =>
  term.type === 'binary' && (ORDERINGS.has(term.name) || term.name === '==' || term.name === '!=');

const talliesIn = (term: Term): number => everyTerm(term).filter(isTally).length;

/** Whether each piece adds the same to it, whatever else the hand holds. */
function isAdditive(term: Term): boolean {
  if (isTally(term) || talliesIn(term) === 0) return true;
  if (term.type !== 'binary' || !term.parts.every(isAdditive)) return false;
  return (
    term.name === '+' || term.name === '-' || (term.name === '*' && term.parts.some((part) => talliesIn(part) === 0))
  );
}

/** The different tallies of a condition, and its value for any totals of them. */
export function splitTallies(
  root: Term,
  scope: Scope,
): { tallies: Tally[]; test: (totals: readonly number[]) => unknown } {
  const tallies: Tally[] = [];
  const indexes = new Map<string, number>();

  function ceilingBeside(other: Term): number {
    const value = talliesIn(other) > 0 ? undefined : evaluateTerm(other, scope);
    return typeof value === 'number' ? Math.max(0, Math.floor(value) + 1) : Infinity;
  }

  function slotFor(term: Term, ceiling: number): Term {
    const add = (): number => tallies.push({ term, start: evaluateTerm(term, scope, []) as number, ceiling }) - 1;
    const index = indexes.getOrInsertComputed(JSON.stringify(term), add);
    tallies[index]!.ceiling = Math.max(tallies[index]!.ceiling, ceiling);
    return (slots[index] ??= { type: 'literal', value: 0 });
  }

  function replaced(term: Term, rival?: Term): Term {
    if (isTally(term)) return slotFor(term, rival ? ceilingBeside(rival) : Infinity);
    if (!('parts' in term)) return term;
    const { parts } = term;
    const compares = isComparison(term);
    // To compare two totals, their difference is enough, and it has far fewer values than the pair.
    if (compares && talliesIn(term) > 1 && parts.every(isAdditive))
      return { ...term, parts: [slotFor({ type: 'binary', name: '-', parts }, 1), { type: 'literal', value: 0 }] };
    return { ...term, parts: parts.map((part, at) => replaced(part, compares ? parts[1 - at] : undefined)) };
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
