import type { Span } from '../core/diagnostics/source.ts';
import type { DataPath, Located, StyledRun } from './located.ts';

type Home = Pick<Located, 'at' | 'headers' | 'runsAt'>;

interface Traits {
  readonly source?: Phrase | undefined;
  readonly forms?: ReadonlyMap<string, string> | undefined;
  readonly verbatim?: boolean | undefined;
}

interface Translation extends Pick<Traits, 'forms'> {
  readonly text: string;
  readonly language?: string;
  readonly at?: Span;
}

/** A string from a user's file that remembers its line. */
export class Phrase {
  readonly text: string;
  /** Set on words that are translated and take placeholders; names of icons have none. */
  readonly key: string | undefined;
  readonly language: string | undefined;
  /** The header above it, if it is a cell of a table. */
  readonly column: string | undefined;
  readonly runs: readonly StyledRun[] | undefined;
  /** Set on a translation: the words as the game has them. */
  readonly source: Phrase | undefined;
  /** A term's cases and gender. */
  readonly forms: ReadonlyMap<string, string> | undefined;
  /** Whether its braces are text, although it has a key. */
  readonly verbatim: boolean;
  readonly #file: Home;
  readonly #path: DataPath;

  constructor(text: string, file: Home, path: DataPath, key?: string, language?: string, traits?: Traits) {
    this.text = text;
    this.source = traits?.source;
    this.forms = traits?.forms;
    this.verbatim = traits?.verbatim ?? false;
    this.key = key;
    this.language = language;
    this.column = file.headers && (path[1] as string | undefined);
    this.runs = file.runsAt?.(path);
    this.#file = file;
    this.#path = path;
  }

  get at(): Span {
    return this.#file.at(this.#path);
  }

  /** Its text in the game's own language. */
  get original(): string {
    return (this.source ?? this).text;
  }

  /** Other words in its role and its place. */
  reworded(text: string): Phrase {
    return this.#with({ text }, undefined);
  }

  /** Its words in another language. They stand at `at`, or else in its place. */
  translated(translation: Translation): Phrase {
    return this.#with(translation, this);
  }

  /** The same words, as a string that can be translated. */
  keyed(key: string): Phrase {
    return new Phrase(this.text, this.#file, this.#path, key, this.language, this);
  }

  #with({ text, language = this.language, at, forms }: Translation, source: Phrase | undefined): Phrase {
    const file: Home = { at: () => at ?? this.at, headers: this.#file.headers };
    if (text === this.text) file.runsAt = () => this.runs;
    return new Phrase(text, file, this.#path, this.key, language, { source, forms, verbatim: this.verbatim });
  }

  toString(): string {
    return this.text;
  }
}

/** Where a map of content came from, so that a misspelt key can be shown at its line. */
export const ORIGIN = Symbol('origin');

export interface Origin {
  file: Located;
  path: DataPath;
  keys: readonly string[];
}

/** A value as logic sees it, which is the same in every language. */
export function plainValue(value: unknown): unknown {
  return value instanceof Phrase ? value.original : value;
}
