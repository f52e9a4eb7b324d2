import type { Problem } from '../../core/diagnostics/report.ts';
import { closest } from '../../core/diagnostics/suggest.ts';
import type { Phrase } from '../../data/phrase.ts';
import { parseMessage, placeholdersOf } from '../message.ts';
import type { Translated } from './read-file.ts';

const namesIn = (text: string): Set<string> => new Set(placeholdersOf(parseMessage(text).elements));

/** A translation has exactly its source's placeholders: that is what keeps it from changing a rule's number. */
export function placeholderProblem(source: Phrase, { text, at }: Translated): Problem | undefined {
  if (!source.text.includes('{') && !text.includes('{')) return undefined;
  const [wanted, found] = [namesIn(source.text), namesIn(text)];
  const [unknown] = found.difference(wanted);
  const [lacking] = wanted.difference(found);
  const detail = `The source is: ${source.text}`;
  if (unknown !== undefined) {
    const near = closest(unknown, wanted) ?? lacking;
    return {
      message: `the source has no placeholder {${unknown}}`,
      detail,
      hint: near ? `did you mean {${near}}? Placeholders are not translated` : 'remove it',
      at,
    };
  }
  if (lacking === undefined) return undefined;
  if (!text.includes(`{${lacking}`))
    return {
      message: `this translation lacks the placeholder {${lacking}}`,
      detail,
      hint: `put {${lacking}} where its value belongs`,
      at,
    };
  const hint = 'pair its braces, and keep the words "plural" and "other" in English';
  return { message: `the placeholder {${lacking}} is broken`, detail, hint, at };
}
