import type { Match, Matches } from '../translation/match.ts';
import type { Translated } from '../translation/read-file.ts';

const textsOf = (strings: readonly Translated[]): Set<string> =>
  new Set(strings.map(({ key, text }) => `${key}\0${text}`));

/** What came back counts, unless it is empty or was made for an older source than what is kept. */
function chosen(kept: Match | undefined, returned: Match): Match {
  if (!kept) return returned;
  const comments = [...new Set([...kept.translated.comments, ...returned.translated.comments])];
  const edited = kept.translated.text !== returned.translated.text;
  const mended = edited && kept.was !== undefined && kept.was === returned.translated.was;
  const outdated = returned.was !== undefined && returned.translated.was === undefined && kept.was === undefined;
  const { translated, was } = !returned.translated.text || (outdated && kept.translated.text) ? kept : returned;
  return { translated: { ...translated, comments }, was: mended && returned.translated.text ? undefined : was };
}

/** A translation with what came back from a translator's tool. */
export function merged(kept: Matches, returned: Matches): Matches {
  const byKey = new Map(kept.byKey);
  for (const [key, match] of returned.byKey) byKey.set(key, chosen(kept.byKey.get(key), match));
  const known = textsOf(kept.left);
  return { byKey, left: [...kept.left, ...returned.left.filter(({ key, text }) => !known.has(`${key}\0${text}`))] };
}

/** The strings whose words are in none of `others`. */
export function onlyIn(strings: readonly Translated[], others: readonly string[]): Translated[] {
  const known = new Set(others);
  return strings.filter(({ text }) => text && !known.has(text));
}
