import createHyphenator from 'hyphen/hyphen.js';
import { type Assets, readAssetText } from '../core/host.ts';

type Hyphenate = (word: string) => string;

export const SOFT_HYPHEN = '\u00ad';
/** The fewest letters that stay before a hyphen or move after it. */
const SHORTEST_PART = 3;

const hyphenators = new Map<string, Hyphenate | undefined>();

/** Many languages have no patterns, or do not hyphenate. */
function load(language: string, assets: Assets): Hyphenate | undefined {
  const read = (name: string): unknown => JSON.parse(readAssetText(assets, `hyphenation/${name}.json`));
  const files = read('index') as Record<string, string>;
  const file = files[language.toLowerCase()] ?? files[language.split('-')[0]!];
  return file === undefined ? undefined : createHyphenator(read(file));
}

/** The offsets at which a word may be hyphenated. Soft hyphens that the writer typed replace the patterns. */
export function hyphenPoints(word: string, language: string, assets: Assets): number[] {
  if (word.includes(SOFT_HYPHEN)) return [...word.matchAll(/\u00ad/g)].map(({ index }) => index + 1);
  return [...word.matchAll(/\p{L}{6,60}/gu)].flatMap(({ 0: letters, index }) => {
    const syllables =
      hyphenators
        .getOrInsertComputed(language, () => load(language, assets))?.(letters)
        .split(SOFT_HYPHEN) ?? [];
    let offset = 0;
    return syllables
      .map((syllable) => (offset += syllable.length))
      .filter((point) => point >= SHORTEST_PART && point <= letters.length - SHORTEST_PART)
      .map((point) => index + point);
  });
}
