// Finds a glossary's keywords and patterns in text. Neither is a regular expression, so none can be slow.

/** A keyword's form, such as `Poison*`, or a pattern, such as `{#}`. */
export interface Term<Meaning> {
  readonly written: string;
  readonly kind: 'word' | 'pattern';
  readonly meaning: Meaning;
}

export interface Found<Meaning> {
  readonly start: number;
  readonly end: number;
  readonly meaning: Meaning;
  /** What stood in the place of a pattern's `#`. */
  readonly number: string | undefined;
}

/** A letter of a script with no spaces, in which only a dictionary knows where a word ends. */
const UNSPACED = String.raw`[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`;
const LETTER = String.raw`[[\p{L}\p{M}\p{N}_\u00ad]--${UNSPACED}]`;
const REST_OF_FILE_NAME = String.raw`[\w\/\-]{0,60}\.[a-z][a-z\d]{1,3}\b`;
const NUMBER = String.raw`(?<number>\p{Nd}{1,4})`;

const [IS_LETTER, TWO_UNSPACED] = [new RegExp(LETTER, 'v'), new RegExp(`${UNSPACED}{2}`, 'v')];

let segmenter: Intl.Segmenter | undefined;

/** Enough text around a place for the dictionary to judge it. */
const CONTEXT = 20;

function isInsideWord(text: string, at: number): boolean {
  if (at === 0 || !TWO_UNSPACED.test(text.slice(at - 1, at + 1))) return false;
  const from = Math.max(0, at - CONTEXT);
  segmenter ??= new Intl.Segmenter('ja', { granularity: 'word' });
  return segmenter.segment(text.slice(from, at + CONTEXT)).containing(at - from)!.index !== at - from;
}

function sourceOf({ written, kind }: Term<unknown>): string {
  const core = kind === 'word' ? written.replaceAll(/^\*|\*$/g, '') : written;
  const before = IS_LETTER.test(core[0]!) ? `(?<!${LETTER})` : '';
  const after = IS_LETTER.test(core.at(-1)!) ? `(?!${LETTER}|${REST_OF_FILE_NAME})` : '';
  if (kind === 'pattern') {
    const [head, ...tail] = core.split('#');
    return `${before}${RegExp.escape(head!)}${tail.length > 0 ? NUMBER : ''}${RegExp.escape(tail.join('#'))}${after}`;
  }
  const words = core
    .split(/\s+/)
    .map((word) => RegExp.escape(word))
    .join(String.raw`[ \u00a0]`);
  const more = (open: boolean): string => (open ? `${LETTER}{0,30}` : '');
  const cased = core === core.toLowerCase() ? `(?i:${words})` : words;
  return `${before}${more(written.startsWith('*'))}${cased}${more(written.endsWith('*'))}${after}`;
}

export class TermFinder<Meaning> {
  readonly #terms: readonly (Term<Meaning> & { readonly clue: string; pattern?: RegExp })[];

  constructor(terms: readonly Term<Meaning>[]) {
    // A pattern that is spelled out wins over one with a number.
    this.#terms = terms
      .toSorted((a, b) => Number(a.written.includes('#')) - Number(b.written.includes('#')))
      .map((term) => ({ ...term, clue: /[^*#\s]+/.exec(term.written)?.[0].toUpperCase() ?? '' }));
  }

  /** In order. Of two that overlap, the earlier is taken, or else the longer. */
  find(text: string): Found<Meaning>[] {
    const found: Found<Meaning>[] = [];
    const capitals = text.toUpperCase();
    for (const term of this.#terms) {
      const { clue, written, kind, meaning } = term;
      // Most terms are not in most texts, and this is far quicker than to compile and run their expressions.
      if (!capitals.includes(clue)) continue;
      const pattern = (term.pattern ??= new RegExp(sourceOf(term), 'gv'));
      for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
        const [start, end] = [match.index, pattern.lastIndex];
        const partial =
          kind === 'word' &&
          ((!written.startsWith('*') && isInsideWord(text, start)) ||
            (!written.endsWith('*') && isInsideWord(text, end)));
        if (!partial) found.push({ start, end, meaning, number: match.groups?.['number'] });
      }
    }
    let done = 0;
    return found
      .sort((a, b) => a.start - b.start || b.end - a.end)
      .filter(({ start, end }) => start >= done && (done = end));
  }
}
