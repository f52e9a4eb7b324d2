// The helpers that take text apart, change it and put it in order. What they look for is plain text, never a pattern.
import { Phrase } from '../data/phrase.ts';
import { Words } from './element.ts';
import type { Call } from './helpers.ts';
import { CHARACTERS_PER_STEP, countSteps, Missing } from './scope.ts';
import { isTruthy, property, reportMissing } from './values.ts';

/** As it prints, in the kit's language. */
function wordsOf(value: unknown, { environment, at }: Call): string {
  if (value instanceof Missing) reportMissing(value, environment);
  else if (value instanceof Phrase || value instanceof Words) return value.toString();
  else if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean') return String(value);
  else if (value)
    environment.report.error({
      message: 'a list or a map stands where text should',
      hint: 'go through it with {{#each}}',
      at,
    });
  return '';
}

/** A string of content keeps its line and its language. */
const inPlaceOf = (value: unknown, text: string): unknown => (value instanceof Phrase ? value.reworded(text) : text);

export function split([value, between = ',']: unknown[], call: Call): unknown[] {
  const [text, separator] = [wordsOf(value, call), wordsOf(between, call)];
  countSteps(call.environment, call.at, text.length / CHARACTERS_PER_STEP);
  const parts = separator
    ? text.split(separator)
    : Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  return parts.flatMap((part) => (part.trim() ? [inPlaceOf(value, part.trim())] : []));
}

export function replace(values: unknown[], call: Call): unknown {
  const [text, from, to] = values.map((value) => wordsOf(value, call)) as [string, string, string];
  const parts = from ? text.split(from) : [text];
  // Counted first, since the result can be as long as the two lengths multiplied.
  countSteps(call.environment, call.at, (text.length + parts.length * to.length) / CHARACTERS_PER_STEP);
  return inPlaceOf(values[0], parts.join(to));
}

/** Numbers go by their size and words by the language's alphabet. Blanks come last either way. */
export function sorted(items: readonly unknown[], key: unknown, call: Call): unknown[] {
  const { environment, at, named } = call;
  const collator = new Intl.Collator(environment.language.tag, { numeric: true });
  const direction = isTruthy(named['descending']) ? -1 : 1;
  const keyed = items.map((item) => {
    const value = key === undefined ? item : property(item, wordsOf(key, call), at, environment);
    return { item, value, text: value instanceof Missing ? '' : wordsOf(value, call) };
  });
  if (keyed.length > 0 && keyed.every(({ value }) => value instanceof Missing)) wordsOf(keyed[0]!.value, call);
  const compare = (a: string, b: string): number => Number(a) - Number(b) || collator.compare(a, b);
  return keyed
    .sort((a, b) => Number(!a.text) - Number(!b.text) || direction * compare(a.text, b.text))
    .map(({ item }) => item);
}
