import type { Phrase } from '../../data/phrase.ts';
import { isPlace, type Match } from './match.ts';
import { numbersIn } from './numbers.ts';
import { placeholderProblem } from './placeholders.ts';

/**
 * Whether a translation is printed. One whose source has changed still is, unless that could print a wrong rule:
 * where a figure has changed, or where only its likeness ties it to its item.
 */
export function isUsable(source: Phrase, { translated, was }: Match): boolean {
  if (!translated.text || placeholderProblem(source, translated.text)) return false;
  if (was === undefined) return true;
  const guessed = [source.key!, translated.key].some((key) => key.split('.').some(isPlace));
  return !guessed && numbersIn(was).symmetricDifference(numbersIn(source.text)).size === 0;
}
