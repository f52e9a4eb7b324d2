import type { Span } from '../core/diagnostics/source.ts';
import type { DataPath, Located, StyledRun } from './located.ts';

type Home = Pick<Located, 'at' | 'headers' | 'runsAt'>;

/** A string from a user's file that remembers its line. */
export class Phrase {
  readonly text: string;
  /** Set on words that are translated and take placeholders; names of icons and cells of a deck have none. */
  readonly key: string | undefined;
  readonly language: string | undefined;
  /** The header above it, if it is a cell of a table. */
  readonly column: string | undefined;
  readonly runs: readonly StyledRun[] | undefined;
  /** Its text in the game's own language. */
  original: string;
  readonly #file: Home;
  readonly #path: DataPath;

  constructor(text: string, file: Home, path: DataPath, key?: string, language?: string) {
    this.text = text;
    this.original = text;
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

  /** Other words in its role, such as a translation. They stand at `at`, or else in its place. */
  reworded(text: string, language = this.language, at?: Span): Phrase {
    const file: Home = { at: () => at ?? this.at, headers: this.#file.headers };
    if (text === this.text) file.runsAt = () => this.runs;
    return Object.assign(new Phrase(text, file, this.#path, this.key, language), { original: this.original });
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

export function plainValue(value: unknown): unknown {
  return value instanceof Phrase ? value.text : value;
}
