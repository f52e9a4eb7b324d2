import { distance } from 'fastest-levenshtein';

const MOST_LISTED = 12;
const sortedLetters = (word: string): string => word.split('').sort().join('');

/** The known name that a misspelt one most likely stands for. */
export function closest(typed: string, known: Iterable<string>): string | undefined {
  const wanted = typed.toLowerCase();
  const letters = sortedLetters(wanted);
  let best: string | undefined;
  let least = Math.max(1, Math.floor(wanted.length / 3)) + 1;
  for (const name of known) {
    const candidate = name.toLowerCase();
    const swapped = candidate.length === wanted.length && sortedLetters(candidate) === letters;
    const edits = distance(wanted, candidate) - (swapped ? 1 : 0);
    if (edits < least) [best, least] = [name, edits];
  }
  return best;
}

/** A hint for an unknown name: the nearest known one, or else the choices. */
export function suggest(typed: string, known: Iterable<string>, otherwise?: string): string {
  const names = [...known];
  const near = closest(typed, names);
  if (near !== undefined) return `did you mean "${near}"?`;
  if (otherwise) return otherwise;
  if (names.length === 0) return 'remove it: nothing is defined here';
  return `use one of: ${names.slice(0, MOST_LISTED).join(', ')}${names.length > MOST_LISTED ? ', …' : ''}`;
}
