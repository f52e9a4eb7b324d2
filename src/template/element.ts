// What a template renders to, and what layout reads.
import type { Span } from '../core/diagnostics/source.ts';
import type { Phrase } from '../data/phrase.ts';
import type { ElementName, Props } from './vocabulary.ts';

export interface Element {
  readonly kind: 'element';
  readonly name: ElementName;
  readonly props: Props;
  readonly children: readonly Node[];
  readonly at: Span;
  /** The content that its attributes came from. */
  readonly from: Phrase | undefined;
}

/** What the glossary says of the words that it found. */
export interface Gloss {
  readonly kind: 'keyword' | 'symbol';
  readonly props: Props;
  readonly icon: Phrase | undefined;
  /** The words that a symbol shows. */
  readonly label: string | undefined;
}

/** Words, or the name of an inline icon. */
export interface Inline {
  readonly kind: 'inline';
  readonly text: string;
  readonly icon: boolean;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly strike?: boolean;
  /** Set on the template's own text, whose white space only lays out the markup. */
  readonly markup: boolean;
  readonly from: Phrase | undefined;
  /** Set where it stands in for a missing value, which a draft prints in red. */
  readonly fault?: true;
  /** Set on a number that the rules gave, which takes the theme's `amount` style. */
  readonly amount?: boolean;
  readonly gloss?: Gloss;
}

export type Node = Element | Inline;

/** Words that are ready to print, as helpers such as `rich` return them. */
export class Words {
  readonly inlines: readonly Inline[];

  constructor(inlines: readonly Inline[]) {
    this.inlines = inlines;
  }

  toString(): string {
    return this.inlines.map(({ text }) => text).join('');
  }
}

/** Elements that a helper made. */
export class Boxes {
  readonly elements: readonly Element[];

  constructor(elements: readonly Element[]) {
    this.elements = elements;
  }
}

export function inline(text: string, from?: Phrase, markup = false): Inline {
  return { kind: 'inline', text, icon: false, bold: false, italic: false, markup, from };
}

export function isBlank(node: Node): boolean {
  return node.kind === 'inline' && (node.markup ? node.text === ' ' : node.text === '');
}

export function elementsIn(nodes: readonly Node[]): Element[] {
  return nodes.filter((node) => node.kind === 'element');
}

/** Calls `visit` for each element among the nodes and inside them. */
export function forEachElement(nodes: readonly Node[], visit: (element: Element) => void): void {
  for (const node of nodes) {
    if (node.kind !== 'element') continue;
    visit(node);
    forEachElement(node.children, visit);
  }
}
