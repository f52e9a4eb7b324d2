// A Markdown file's structure. Its words are apart from it, as the file's values, so that they are translated like any others.
import type { Span } from '../../core/diagnostics/source.ts';

/** A heading, a paragraph or a cell, with its inline marks as typed. One without letters has no key, and is not translated. */
export interface Passage {
  readonly key: string | undefined;
  readonly text: string;
  readonly at: Span;
}

export interface Heading {
  readonly kind: 'heading';
  readonly level: number;
  readonly slug: string;
  readonly words: Passage;
}

export interface Figure {
  readonly source: string;
  readonly alt: Passage;
  readonly caption: Passage;
  readonly at: Span;
}

export interface Cell {
  readonly align: 'start' | 'center' | 'end' | undefined;
  readonly blocks: readonly Block[];
}

export type Block =
  | Heading
  | { readonly kind: 'paragraph' | 'code'; readonly words: Passage }
  | { readonly kind: 'figures'; readonly figures: readonly Figure[] }
  | { readonly kind: 'list'; readonly start: number | undefined; readonly items: readonly (readonly Block[])[] }
  | { readonly kind: 'quote'; readonly blocks: readonly Block[] }
  | { readonly kind: 'table'; readonly rows: readonly (readonly Cell[])[] }
  | { readonly kind: 'rule' | 'contents' | 'page-break' };

export interface MarkdownDocument {
  /** Its file's name without the ending, with which its anchors begin. */
  readonly name: string;
  readonly blocks: readonly Block[];
  readonly slugs: ReadonlySet<string>;
  /** The parser's notes, which hold the addresses of `[links][by-name]`. */
  readonly references: Record<string | symbol, unknown>;
}

/** A heading's name in a link, as GitHub and most editors write it. */
export function slugOf(text: string): string {
  return text
    .trim()
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{M}\p{N}\s_-]/gu, '')
    .replaceAll(/\s/g, '-');
}
