import { createRequire } from 'node:module';

type Hyphenate = (word: string) => string;

export const SOFT_HYPHEN = '\u00ad';
/** The fewest letters that stay before a hyphen or move after it. */
const SHORTEST_PART = 3;

const require = createRequire(import.meta.url);
const hyphenators = new Map<string, Hyphenate | undefined>();

function load(language: string): Hyphenate | undefined {
  for (const name of [language.toLowerCase(), language.split('-')[0]]) {
    try {
      return (require(`hyphen/${name}/index.js`) as { hyphenateSync: Hyphenate }).hyphenateSync;
    } catch {
      // Many languages have no patterns, or do not hyphenate.
    }
  }
  return undefined;
}

/** The offsets at which a word may be hyphenated. Soft hyphens that the writer typed replace the patterns. */
export function hyphenPoints(word: string, language: string): number[] {
  if (word.includes(SOFT_HYPHEN)) return [...word.matchAll(/\u00ad/g)].map(({ index }) => index + 1);
  return [...word.matchAll(/\p{L}{6,60}/gu)].flatMap(({ 0: letters, index }) => {
    const syllables = hyphenators.getOrInsertComputed(language, load)?.(letters).split(SOFT_HYPHEN) ?? [];
    let offset = 0;
    return syllables
      .map((syllable) => (offset += syllable.length))
      .filter((point) => point >= SHORTEST_PART && point <= letters.length - SHORTEST_PART)
      .map((point) => index + point);
  });
}
