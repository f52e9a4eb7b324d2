// Keywords that style themselves, and patterns that become symbols, wherever text is rich.
import type { Phrase } from '../data/phrase.ts';
import { TermFinder, type Term } from '../text/terms.ts';
import type { Gloss, Inline } from './element.ts';
import type { Environment } from './scope.ts';

export interface Entry extends Omit<Gloss, 'label'> {
  /** A symbol's pattern. */
  readonly pattern: string | undefined;
  /** In the source language: a keyword's forms, or the text of a symbol. */
  readonly words: Phrase | undefined;
}

const BETWEEN_FORMS = /[,，、،]/;
const BRACKETS = /^[\p{Ps}<]+|[\p{Pe}>]+$/gu;

export class Glossary {
  readonly #entries: readonly Entry[];
  readonly #localise: (source: Phrase) => Phrase;
  /** By the language of the text. */
  readonly #finders = new Map<string | undefined, TermFinder<Entry>>();

  constructor(entries: readonly Entry[], localise: (source: Phrase) => Phrase) {
    this.#entries = entries;
    this.#localise = localise;
  }

  /** The text with its patterns taken out, whose braces are no placeholders. */
  withoutPatterns(text: string): string {
    return this.#finderFor(undefined)
      .find(text)
      .filter(({ meaning }) => meaning.kind === 'symbol')
      .reduceRight((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), text);
  }

  apply(part: Inline, environment: Environment): Inline[] {
    if (part.icon || part.gloss || part.fault) return [part];
    const { text, from } = part;
    const parts: Inline[] = [];
    let done = 0;
    for (const { start, end, meaning, number } of this.#finderFor(from?.language).find(text)) {
      if (start > done) parts.push({ ...part, text: text.slice(done, start) });
      const { kind, props, icon } = meaning;
      const words = meaning.words && this.#wordsIn(meaning.words, from?.language);
      if (words) environment.printed(words);
      const found = text.slice(start, (done = end));
      const label =
        kind === 'keyword'
          ? undefined
          : (words?.text.replace('#', number ?? '#') ?? (icon ? number : found.replaceAll(BRACKETS, '') || found));
      parts.push({ ...part, text: found, gloss: { kind, props, icon, label } });
    }
    if (done === 0) return [part];
    return done < text.length ? [...parts, { ...part, text: text.slice(done) }] : parts;
  }

  /** A string that has no translation yet keeps the keywords of the source. */
  #wordsIn(source: Phrase, language: string | undefined): Phrase {
    const local = this.#localise(source);
    return language === undefined || local.language === language ? local : source;
  }

  #finderFor(language: string | undefined): TermFinder<Entry> {
    const termsOf = (meaning: Entry): Term<Entry>[] =>
      meaning.pattern === undefined
        ? this.#wordsIn(meaning.words!, language)
            .text.split(BETWEEN_FORMS)
            .filter((form) => /[^\s*]/.test(form))
            .map((form) => ({ written: form.trim(), kind: 'word', meaning }))
        : [{ written: meaning.pattern, kind: 'pattern', meaning }];
    return this.#finders.getOrInsertComputed(language, () => new TermFinder(this.#entries.flatMap(termsOf)));
  }
}
