import type { Span } from '../core/diagnostics/source.ts';
import type { DataPath, Located } from './located.ts';

/** A string from a user's file that remembers its line. */
export class Phrase {
  readonly text: string;
  /** Set on words that are translated and take placeholders; names of icons and cells of a deck have none. */
  readonly key: string | undefined;
  readonly language: string | undefined;
  readonly #file: Pick<Located, 'at'>;
  readonly #path: DataPath;

  constructor(text: string, file: Pick<Located, 'at'>, path: DataPath, key?: string, language?: string) {
    this.text = text;
    this.key = key;
    this.language = language;
    this.#file = file;
    this.#path = path;
  }

  get at(): Span {
    return this.#file.at(this.#path);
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
