// A passage of Markdown as the words of a paragraph.
import type { Token } from 'markdown-it';
import { suggest } from '../../core/diagnostics/suggest.ts';
import type { MarkdownDocument } from '../../data/markdown/document.ts';
import { markdownParser } from '../../data/markdown/parser.ts';
import type { Phrase } from '../../data/phrase.ts';
import { inline, type Inline, type Node } from '../element.ts';
import type { Call } from '../helpers.ts';
import { WEB_ADDRESS } from '../readers.ts';
import { print } from '../values.ts';
import type { Styler } from './styler.ts';

/**
 * Markdown's own marks wait in characters of a private plane while the passage is printed like any other content.
 * So a plural can hold them, and neither a value nor a piece of code is ever read for marks.
 */
const FIRST_STAND_IN = 0x100000;
const STAND_IN = /([\u{100000}-\u{10fffd}])/u;
const MARKS: Record<string, 'bold' | 'italic' | 'strike'> = { strong: 'bold', em: 'italic', s: 'strike' };
const UNREAD_LINK = /!?\[[^[\]]*\]\([^()]*\)/;

export const anchorOf = (document: string, slug: string): string => `${document}#${slug}`;

type Warn = (message: string, hint: string) => void;

/** `#set-up`, `other.md#set-up` and `kit:cards` lead to anchors of the kit. */
function hrefOf(address: string, { name, slugs }: MarkdownDocument, warn: Warn): string | undefined {
  if (WEB_ADDRESS.test(address)) return address;
  const plain = markdownParser().normalizeLinkText(address);
  if (/^kit:./.test(plain)) return `#${plain.slice('kit:'.length)}`;
  const [, file = name, written] = /^(?:(?:[^#:]*\/)?([^#:/]+)\.md)?#(.+)$/i.exec(plain) ?? [];
  const slug = written?.toLowerCase();
  if (slug === undefined)
    warn(`a PDF cannot link to "${address}"`, 'link to a #heading, to kit:PART or to an https:// address');
  // Only a warning, so that one slip in a translation does not cost its whole kit.
  else if (file === name && !slugs.has(slug))
    warn(`${name}.md has no heading "${slug}" to link to`, suggest(slug, slugs));
  else return `#${anchorOf(file, slug)}`;
  return undefined;
}

export function wordsOf(phrase: Phrase, document: MarkdownDocument, call: Call, styler: Styler): Node[] {
  const { environment, at, named } = call;
  const warn: Warn = (message, hint) => environment.report.warning({ message, hint, at: phrase.at });
  const tokens = markdownParser().parseInline(phrase.text, document.references)[0]?.children ?? [];
  const waiting: Token[] = [];
  const text = tokens.map((token) => {
    if (token.type === 'softbreak' || token.type === 'hardbreak') return '\n';
    if (token.type !== 'text' || STAND_IN.test(token.content))
      return String.fromCodePoint(FIRST_STAND_IN + waiting.push(token) - 1);
    const unread = UNREAD_LINK.exec(token.content)?.[0];
    if (unread) warn(`${unread} prints as typed`, 'put an address that has spaces in angle brackets: (<like this>)');
    return token.content;
  });

  const nodes: Node[] = [];
  const depths = { bold: 0, italic: 0, strike: 0 };
  let link: { href: string | undefined; start: number } | undefined;
  const marked = (part: Inline): Inline => ({
    ...part,
    bold: part.bold || depths.bold > 0,
    italic: part.italic || depths.italic > 0,
    strike: part.strike || depths.strike > 0,
  });
  const typed = (words: string): Inline => marked(inline(words, phrase));

  function closeLink({ href, start }: NonNullable<typeof link>): void {
    const words = nodes.splice(start);
    // On paper, a link is its page's number.
    if (words.length === 0)
      words.push(
        typed(
          href?.startsWith('#')
            ? environment.language.number(environment.pageOf(href.slice(1), phrase.at))
            : (href ?? '?'),
        ),
      );
    nodes.push(...(href ? [styler.element('span', ['md-link'], words, { href }, phrase.at)] : words));
  }

  function add(token: Token): void {
    const { type, tag, content } = token;
    if (MARKS[tag]) depths[MARKS[tag]] += token.nesting;
    else if (type === 'link_open') {
      link = { href: hrefOf(String(token.attrGet('href')), document, warn), start: nodes.length };
    } else if (type === 'link_close') {
      if (link) closeLink(link);
      link = undefined;
    } else if (type === 'code_inline') nodes.push(styler.element('span', ['md-code'], [typed(content)]));
    else if (type === 'image') {
      const hint = 'give it a paragraph of its own, or save it as icons/NAME.svg and write :NAME:';
      warn(`the picture ${token.attrGet('src')} stands among words, and is left out`, hint);
      nodes.push(typed(content));
    } else if (type !== 'html_inline') nodes.push(typed(content));
    else if (/^<br\s*\/?>$/i.test(content)) nodes.push(typed('\n'));
    else if (!content.startsWith('<!--')) {
      warn('HTML prints as typed', String.raw`use Markdown's own marks, or write \< if it is meant as text`);
      nodes.push(typed(content));
    }
  }

  const held = phrase.reworded(text.join(''));
  for (const part of print(held, { environment, at, rich: true, given: named })) {
    if (part.from !== held) nodes.push(marked(part));
    else
      part.text.split(STAND_IN).forEach((words, index) => {
        if (index % 2 === 1) add(waiting[words.codePointAt(0)! - FIRST_STAND_IN]!);
        else if (words) nodes.push(marked({ ...part, text: words, from: phrase }));
      });
  }
  return nodes;
}
