// The page's own words. They are written in English where they are used, and each other language has a file here.
import de from './de.json' with { type: 'json' };

/** By its English. A text with a count has a form for each of the language's plural categories. */
type Catalogue = Readonly<Record<string, string | Readonly<Record<string, string>>>>;
type Values = Readonly<Record<string, string | number>>;

const CATALOGUES: Readonly<Record<string, Catalogue>> = { en: {}, de };

export const pageLanguage =
  navigator.languages.map((tag) => tag.split('-')[0]!).find((tag) => tag in CATALOGUES) ?? 'en';

const catalogue = CATALOGUES[pageLanguage]!;
const plurals = new Intl.PluralRules(pageLanguage);

const filled = (text: string, values: Values): string =>
  text.replaceAll(/\{(\w+)\}/g, (_, name: string) => values[name]!.toLocaleString(pageLanguage));

export function t(english: string, values: Values = {}): string {
  return filled((catalogue[english] as string | undefined) ?? english, values);
}

/** `{n}` is the count. Its key in a language's file is `many`. */
export function count(n: number, one: string, many: string, values: Values = {}): string {
  const forms = (catalogue[many] ?? { one, other: many }) as Record<string, string>;
  return filled(forms[plurals.select(n)] ?? forms['other']!, { ...values, n });
}
