import type { Problem } from '../../core/diagnostics/report.ts';
import { closest } from '../../core/diagnostics/suggest.ts';
import type { Phrase } from '../../data/phrase.ts';
import { parseMessage, placeholdersOf } from '../message.ts';

const namesIn = (text: string): Set<string> => new Set(placeholdersOf(parseMessage(text).elements));

/** A translation has exactly its source's placeholders: that is what keeps it from changing a rule's number. */
export function placeholderProblem(source: Phrase, text: string): Pick<Problem, 'message' | 'hint'> | undefined {
  if (source.verbatim || (!source.text.includes('{') && !text.includes('{'))) return undefined;
  const [wanted, found] = [namesIn(source.text), namesIn(text)];
  const [unknown] = found.difference(wanted);
  const [lacking] = wanted.difference(found);
  if (unknown !== undefined) {
    const near = closest(unknown, wanted) ?? lacking;
    return {
      message: `the source has no placeholder {${unknown}}`,
      hint: near ? `did you mean {${near}}? Placeholders are not translated` : 'remove it',
    };
  }
  if (lacking === undefined) return undefined;
  if (!text.includes(`{${lacking}`))
    return {
      message: `this translation lacks the placeholder {${lacking}}`,
      hint: `put {${lacking}} where its value belongs`,
    };
  const hint = 'pair its braces, and keep the words "plural" and "other" in English';
  return { message: `the placeholder {${lacking}} is broken`, hint };
}
