// A Markdown file as content: a map of its passages, under keys such as `set-up.title` and `set-up.2`.
import type { Env, Token } from 'markdown-it';
import type { Report } from '../../core/diagnostics/report.ts';
import type { Source, Span } from '../../core/diagnostics/source.ts';
import { LIMITS, pastLimit } from '../../core/limits.ts';
import type { Located } from '../located.ts';
import { slugOf, type Block, type Cell, type Figure, type Passage } from './document.ts';
import { markdownParser } from './parser.ts';

const FRONT_MATTER = /^---\n[\w-]+:.*?\n---(?=\n|$)/s;
const ALIGNMENTS: Record<string, Cell['align']> = { left: 'start', center: 'center', right: 'end' };
const UNSPACED = String.raw`[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\u3000-\u303f\uff00-\uffef]`;
const UNSPACED_BREAK = new RegExp(`(?<=${UNSPACED})\n(?=${UNSPACED})`, 'gu');

/** Where its writer's lines happened to end is of no concern to a translator. Only a hard break stays. */
function unwrapped(text: string): string {
  return text
    .replaceAll(UNSPACED_BREAK, '')
    .replaceAll(/(?<! )( *)(\\?)\n */g, (_, spaces: string, slash: string) =>
      slash || spaces.length > 1 ? '\n' : ' ',
    );
}

const isSpace = ({ type, content }: Token): boolean => type === 'softbreak' || (type === 'text' && !content.trim());

class Reader {
  readonly passages = new Map<string, Passage>();
  /** With how many later headings have had the same. */
  readonly slugs = new Map<string, number>();
  readonly #source: Source;
  readonly #report: Report;
  readonly #tokens: readonly Token[];
  readonly #lineStarts: readonly number[];
  #next = 0;
  #line = 0;
  #section = { slug: '', passages: 0 };

  constructor(source: Source, tokens: readonly Token[], report: Report) {
    [this.#source, this.#tokens, this.#report] = [source, tokens, report];
    this.#lineStarts = [0, ...source.text.matchAll(/\n/g).map(({ index }) => index + 1)];
  }

  /** Up to the end of the block that is open. */
  blocks(): Block[] {
    return this.#children((token) => this.#block(token)).flat();
  }

  get #at(): Span {
    return { source: this.#source, offset: this.#lineStarts[this.#line]! };
  }

  #children<Child>(read: (token: Token) => Child): Child[] {
    const children: Child[] = [];
    for (let token; (token = this.#tokens[this.#next++]) && token.nesting >= 0;) {
      this.#line = token.map?.[0] ?? this.#line;
      // Past this depth the parser drops what is left.
      if (token.level >= LIMITS.nesting.most - 1) this.#report.fail(pastLimit('nesting', this.#at));
      children.push(read(token));
    }
    return children;
  }

  #passage(text: string, ending?: string): Passage {
    if (text.length > LIMITS['paragraph length'].most) this.#report.fail(pastLimit('paragraph length', this.#at));
    if (!/\p{L}/u.test(text)) return { key: undefined, text, at: this.#at };
    const key = `${this.#section.slug || 'opening'}.${ending ?? ++this.#section.passages}`;
    const passage = { key, text: unwrapped(text), at: this.#at };
    this.passages.set(key, passage);
    return passage;
  }

  #block(token: Token): Block | Block[] {
    switch (token.type) {
      case 'inline':
        return this.#words(token);
      case 'heading_open':
        return this.#heading(Number(token.tag[1]), this.#children((inline) => inline)[0]!);
      case 'blockquote_open':
        return { kind: 'quote', blocks: this.blocks() };
      case 'bullet_list_open':
      case 'ordered_list_open': {
        const start = token.tag === 'ol' ? Number(token.attrGet('start') ?? 1) : undefined;
        return { kind: 'list', start, items: this.#children(() => this.blocks()) };
      }
      case 'table_open':
        return { kind: 'table', rows: this.#children(() => this.#children(() => this.#row())).flat() };
      case 'fence':
      case 'code_block':
        return { kind: 'code', words: { key: undefined, text: token.content, at: this.#at } };
      case 'hr':
        return { kind: 'rule' };
      case 'html_block':
        return this.#html(token.content.trim());
      default:
        return this.blocks();
    }
  }

  #heading(level: number, { content, children }: Token): Block {
    const plain = children!.map((part) => (part.type === 'html_inline' ? '' : part.content)).join('');
    const wanted = slugOf(plain.replaceAll(/:[A-Za-z][\w/-]*:/g, '')) || 'section';
    let slug = wanted;
    // The passages before the first heading have that name in their keys.
    while (this.slugs.has(slug) || (slug === 'opening' && this.passages.has('opening.1')))
      slug = `${wanted}-${this.slugs.set(wanted, (this.slugs.get(wanted) ?? 0) + 1).get(wanted)}`;
    this.slugs.set(slug, 0);
    this.#section = { slug, passages: 0 };
    return { kind: 'heading', level, slug, words: this.#passage(content, 'title') };
  }

  #words({ content, children }: Token): Block | Block[] {
    if (/^\[TOC\]$/i.test(content)) return { kind: 'contents' };
    const parts = children!.filter((part) => !isSpace(part));
    if (parts.length === 0) return [];
    if (parts.some(({ type }) => type !== 'image')) return { kind: 'paragraph', words: this.#passage(content) };
    const figures = parts.map((image): Figure => ({
      source: String(image.attrGet('src')),
      alt: this.#passage(image.content),
      caption: this.#passage(String(image.attrGet('title') ?? '')),
      at: this.#at,
    }));
    return { kind: 'figures', figures };
  }

  #row(): Cell[] {
    const cells = this.#children((cell): Cell => ({
      align: ALIGNMENTS[String(cell.attrGet('style')).replace('text-align:', '')],
      blocks: this.blocks(),
    }));
    const line = this.#source.text.slice(this.#at.offset, this.#lineStarts[this.#line + 1]);
    const written = line.replace(/^[\s>]*\|?/, '').split(/(?<!\\)\|/);
    const lost = written.slice(cells.length).find((cell) => cell.trim());
    if (lost !== undefined)
      this.#report.error({
        message: `this row has more cells than the table's head, so "${lost.trim()}" has no column`,
        hint: String.raw`add a column to the head, or write \| for a bar inside a cell`,
        at: this.#at,
      });
    return cells;
  }

  #html(html: string): Block | Block[] {
    if (/^<!--\s*page\s*-->$/i.test(html)) return { kind: 'page-break' };
    const rest = html.replaceAll(/<!--.*?-->/gs, '').trim();
    return rest ? { kind: 'paragraph', words: this.#passage(rest) } : [];
  }
}

export function readMarkdown(source: Source, name: string, report: Report): Located {
  const start = { source, offset: 0 };
  if (FRONT_MATTER.test(source.text))
    report.warning({
      message: 'the settings at the top of this file are not printed',
      hint: 'move them to a YAML file, where templates can read them',
      at: start,
    });
  for (const { index: offset } of source.text.matchAll(/^\[\^[^\]\n]+\]:/gm))
    report.warning({
      message: 'a footnote cannot be printed at the foot of its page',
      hint: 'put it in brackets, or in a note that begins with >',
      at: { source, offset },
    });
  const references: Env = {};
  const text = source.text.replace(FRONT_MATTER, (found) => found.replaceAll(/./g, ''));
  const reader = new Reader(source, markdownParser().parse(text, references), report);
  const blocks = reader.blocks();
  if (blocks.length === 0)
    report.warning({ message: 'this file has nothing to print', hint: 'check that it was saved', at: start });
  const { passages } = reader;
  const at: Located['at'] = ([key]) => passages.get(String(key))?.at ?? start;
  const value = Object.fromEntries(passages.entries().map(([key, passage]) => [key, passage.text]));
  return { source, value, at, keyAt: at, markdown: { name, blocks, slugs: new Set(reader.slugs.keys()), references } };
}
