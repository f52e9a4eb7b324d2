import type { Phrase } from '../../data/phrase.ts';
import { CREDIT, escapeNote, type Translated, type TranslationFile } from './read-file.ts';

/** One of the game's strings, with the keys that lead to it. */
export interface SourceString {
  readonly phrase: Phrase;
  readonly names: readonly string[];
}

export interface Match {
  readonly translated: Translated;
  /** The source text that it was made from, where that is no longer the game's. */
  readonly was: string | undefined;
}

export interface Matches {
  readonly byKey: ReadonlyMap<string, Match>;
  /** What the file holds beyond the game's strings. */
  readonly left: readonly Translated[];
}

/**
 * Pairs the game's strings with a file's. The source text counts for more than the key, so that a translation
 * follows its sentence when a list gains an item or a key is renamed.
 */
export function matchStrings(sources: readonly SourceString[], file: TranslationFile | undefined): Matches {
  const free = new Set(file?.strings.filter(({ key }) => key !== CREDIT));
  const byKey = new Map<string, Match>();
  const worthKeeping = [...free].filter(({ text, comments }) => text || comments.length > 0);
  const withKey = Map.groupBy(free, ({ key }) => key);
  const withSource = Map.groupBy(worthKeeping, ({ source }) => source);

  const passes: ((key: string, text: string) => Translated[] | undefined)[] = [
    (key, text) =>
      withKey.get(key)?.filter((found) => (found.source ?? text) === text && !found.unused && Boolean(found.text)),
    (key, text) => withSource.get(text)?.toSorted((a, b) => Number(b.key === key) - Number(a.key === key)),
    (key) => withKey.get(key)?.toSorted((a, b) => Number(a.unused) - Number(b.unused)),
  ];
  for (const candidates of passes) {
    for (const { phrase } of sources) {
      if (byKey.has(phrase.key!)) continue;
      const text = escapeNote(phrase.text);
      const translated = candidates(phrase.key!, text)?.find((found) => free.has(found));
      if (!translated) continue;
      free.delete(translated);
      const was = translated.was ?? translated.source;
      byKey.set(phrase.key!, { translated, was: translated.text && was !== text ? was : undefined });
    }
  }
  return { byKey, left: [...free] };
}
