// Slips in a condition that would give a chance to the wrong question.
import type { Problem } from '../../core/diagnostics/report.ts';
import { suggest } from '../../core/diagnostics/suggest.ts';
import { lettersOf } from '../../data/tables/usual-headers.ts';
import type { Stack } from '../expression/evaluate.ts';
import { Fault } from '../expression/fault.ts';
import type { Term } from '../expression/parse.ts';
import { everyTerm, isTally, partsOf } from './tallies.ts';

export const namesIn = (term: Term): string[] =>
  everyTerm(term).flatMap((part) => (part.type === 'name' ? part.name : []));

export function checkAsksOfHand(condition: Term): void {
  if (everyTerm(condition).some(isTally)) return;
  const hint = `put what one piece must meet inside count(), as in "count(type == 'land') >= 2"`;
  throw new Fault('this condition does not look at the hand', hint);
}

/** Each comparison of a property with a text that some or all pieces spell otherwise, such as 'land' for "Land". */
export function unmatchedTexts(condition: Term, stacks: readonly Stack[]): Problem[] {
  return everyTerm(condition).flatMap((term) => {
    if (term.type !== 'binary' || (term.name !== '==' && term.name !== '!=')) return [];
    const name = partsOf(term).find((part) => part.type === 'name')?.name;
    const text = partsOf(term).find((part) => part.type === 'literal')?.value;
    if (name === undefined || typeof text !== 'string') return [];
    const values = stacks.map(({ properties }) => properties[name] ?? null).filter((value) => value !== null);
    const respelt = values.find(
      (value) => value !== text && typeof value === 'string' && lettersOf(value) === lettersOf(text),
    );
    if (values.includes(text)) {
      const message = `--chance: the ${name} ${JSON.stringify(respelt)} does not count as '${text}'`;
      return respelt && lettersOf(text) ? [{ message, hint: 'if they are one, spell them alike', at: undefined }] : [];
    }
    const known = new Set(values.map(String));
    const hint = known.has(text) ? `write ${text} without quotes` : suggest(text, known);
    return [{ message: `--chance: no piece has the ${name} '${text}'`, hint, at: undefined }];
  });
}
