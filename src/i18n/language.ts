import { conventionsOf } from '../text/conventions.ts';

/** A language's conventions. Each Intl formatter is made on first need, since the first one costs 20 ms. */
export class Language {
  readonly tag: string;
  readonly rightToLeft: boolean;
  readonly #westernDigits: boolean;
  #numbers: Intl.NumberFormat | undefined;
  readonly #plurals = new Map<string, Intl.PluralRules>();
  readonly #lists = new Map<string, Intl.ListFormat>();

  constructor(tag: string, rightToLeft?: boolean) {
    const locale = new Intl.Locale(tag);
    this.tag = locale.toString();
    this.rightToLeft = rightToLeft ?? locale.getTextInfo().direction === 'rtl';
    // Asking takes 6 ms, and these scripts have no digits of their own.
    this.#westernDigits =
      (conventionsOf(this.tag).cased && !this.tag.includes('-nu-')) || locale.getNumberingSystems()[0] === 'latn';
  }

  number(value: number): string {
    if (this.#westernDigits && Number.isInteger(value) && value >= 0) return String(value);
    this.#numbers ??= new Intl.NumberFormat(this.tag, { useGrouping: false, maximumFractionDigits: 10 });
    return this.#numbers.format(value);
  }

  plural(value: number, type: Intl.PluralRuleType = 'cardinal'): string {
    return this.#plurals.getOrInsertComputed(type, () => new Intl.PluralRules(this.tag, { type })).select(value);
  }

  /** The items with the language's commas and its "and" or "or" between them. */
  list<Item>(items: readonly Item[], spell: (item: Item) => string, type: Intl.ListFormatType): (Item | string)[] {
    const style = type === 'unit' ? ({ type: 'conjunction', style: 'narrow' } as const) : { type };
    const format = this.#lists.getOrInsertComputed(type, () => new Intl.ListFormat(this.tag, style));
    let next = 0;
    const parts = format.formatToParts(items.map((item) => spell(item) || '-'));
    return parts.map((part) => (part.type === 'element' ? items[next++]! : part.value));
  }
}

export function canonicalTag(tag: string): string | undefined {
  try {
    const locale = new Intl.Locale(tag.replaceAll('_', '-'));
    return locale.language.length <= 3 ? locale.toString() : undefined;
  } catch {
    return undefined;
  }
}

/** What speakers of `among` call a language. */
export function languageName(tag: string, among: string): string {
  return new Intl.DisplayNames(among, { type: 'language' }).of(tag) ?? tag;
}
