// The `markdown` and `contents` helpers: a Markdown file as elements.
import { suggest } from '../../core/diagnostics/suggest.ts';
import type { Block, Cell, Figure, Heading, MarkdownDocument, Passage } from '../../data/markdown/document.ts';
import { markdownParser } from '../../data/markdown/parser.ts';
import { Phrase } from '../../data/phrase.ts';
import { Boxes, inline, type Element, type Node } from '../element.ts';
import type { Call } from '../helpers.ts';
import { countSteps, Missing } from '../scope.ts';
import { originOf, reportMissing } from '../values.ts';
import type { Props } from '../vocabulary.ts';
import { Styler } from './styler.ts';
import type { StyleName } from './styles.ts';
import { anchorOf, wordsOf } from './words.ts';

const DEEPEST_HEADING = 4;
/** In characters. */
const SHORT_CELL = 20;
const FIGURE_SETTINGS = ['width', 'height', 'side'];
/** Pictures side by side leave this share of the line for the gaps between them. */
const GAP_SHARE = 5;

const isHeading = (block: Block | undefined): block is Heading => block?.kind === 'heading';
const withProps = (element: Element, props: Props): Element => ({ ...element, props: { ...element.props, ...props } });

function plainText(node: Node): string {
  return node.kind === 'element' ? node.children.map(plainText).join('') : node.icon ? '' : node.text;
}

/** Beside columns of sentences, those of names and numbers keep to one line, while they leave enough room. */
function columnsOf(rows: readonly Element[]): string | undefined {
  const lengths = rows[0]!.children.map((_, column) =>
    rows.reduce((longest, { children }) => Math.max(longest, plainText(children[column]!).length), 0),
  );
  const short = lengths.filter((length) => length <= SHORT_CELL);
  if (short.length === lengths.length || short.reduce((sum, length) => sum + length, 0) > 2 * SHORT_CELL)
    return undefined;
  return lengths.map((length) => (length > SHORT_CELL ? `${Math.round(Math.sqrt(length))}fr` : 'auto')).join(' ');
}

class Printer {
  readonly document: MarkdownDocument;
  readonly #phrases: Readonly<Record<string, Phrase>>;
  readonly #call: Call;
  readonly #styler: Styler;

  constructor(document: MarkdownDocument, phrases: Readonly<Record<string, Phrase>>, call: Call) {
    [this.document, this.#phrases, this.#call, this.#styler] = [document, phrases, call, new Styler(call)];
  }

  /** `anchored` is unset for an excerpt, to which no link should lead. */
  flow(blocks: readonly Block[], anchored = true): Element[] {
    return blocks.flatMap((block, index) => {
      countSteps(this.#call.environment, this.#call.at);
      const [before, after] = [blocks[index - 1], blocks[index + 1]];
      let element = this.#block(block, anchored, before);
      if (element && before?.kind === 'page-break') element = withProps(element, { 'break-before': 'page' });
      // Words that lead into a list or a table stay with it.
      if (element && block.kind === 'paragraph' && after && /[:：]$/.test(block.words.text))
        element = withProps(element, { 'keep-with-next': true });
      return element ?? [];
    });
  }

  /** The two highest levels of headings, without a title that stands alone above them or the heading of the list itself. */
  contents(own?: Block): Element {
    const { environment, at } = this.#call;
    const styler = this.#styler;
    const all = this.document.blocks.filter(isHeading).filter((heading) => heading !== own);
    const titled = all.length > 1 && all.slice(1).every(({ level }) => level > all[0]!.level);
    const headings = titled && all[0]!.level === 1 ? all.slice(1) : all;
    const top = headings.reduce((least, { level }) => Math.min(least, level), Infinity);
    const rows = headings
      .filter(({ level }) => level <= top + 1)
      .map(({ level, slug, words }) => {
        const anchor = anchorOf(this.document.name, slug);
        const page = inline(environment.language.number(environment.pageOf(anchor, at)));
        const cells = [
          styler.element('text', [], this.#words(words)),
          styler.element('box', ['md-leader'], [], { grow: '1', 'min-width': '4mm', height: '0', margin: '0 0 1.3mm' }),
          styler.element('text', [], [page]),
        ];
        const layout = { href: `#${anchor}`, gap: '1.5mm', align: 'end' };
        return styler.element('row', [level === top ? 'md-contents-1' : 'md-contents-2'], cells, layout);
      });
    return styler.element('box', ['md-contents'], rows);
  }

  #words({ key, text, at }: Passage): Node[] {
    const phrase = key === undefined ? new Phrase(text, { at: () => at }, []) : this.#phrases[key]!;
    return wordsOf(phrase, this.document, this.#call, this.#styler);
  }

  #plain(passage: Passage): string {
    return this.#words(passage).map(plainText).join('').replaceAll(/\s+/g, ' ').trim();
  }

  #block(block: Block, anchored: boolean, before: Block | undefined): Element | undefined {
    const styler = this.#styler;
    switch (block.kind) {
      case 'heading': {
        const role = `h${Math.min(block.level, DEEPEST_HEADING) as 1 | 2 | 3 | 4}` as const;
        const heading = styler.element('text', [`md-${role}`], this.#words(block.words), { role });
        const anchor = anchorOf(this.document.name, block.slug);
        return anchored ? withProps(heading, { anchor, bookmark: this.#plain(block.words) }) : heading;
      }
      case 'paragraph':
        return styler.element('text', ['md-paragraph'], this.#words(block.words));
      case 'code':
        return styler.element('text', ['md-code', 'md-code-block'], [inline(block.words.text)], {}, block.words.at);
      case 'quote':
        return styler.element('box', ['md-quote'], this.flow(block.blocks, anchored));
      case 'list': {
        const items = block.items.map((item) => styler.element('item', [], this.#tight(this.flow(item, anchored))));
        const numbering = block.start === undefined ? {} : { marker: '1.', start: String(block.start) };
        return styler.element('list', ['md-list'], items, { ...numbering, 'marker-style': 'md-marker' });
      }
      case 'table': {
        const rows = block.rows.map((cells, index) => this.#row(cells, index));
        return styler.element('table', ['md-table'], rows, { columns: columnsOf(rows) });
      }
      case 'figures': {
        const figures = block.figures.map((figure) => this.#figure(figure, block.figures.length));
        return styler.element('row', ['md-figure'], figures, { wrap: 'true' });
      }
      case 'rule':
        return styler.element('box', ['md-rule'], []);
      case 'contents':
        return this.contents(isHeading(before) ? before : undefined);
      default:
        return undefined;
    }
  }

  /** Inside an item, things lie as close as the items do. */
  #tight(elements: readonly Element[]): Element[] {
    const { gap } = this.#call.theme.style('md-list')!;
    return elements.map((element) => withProps(element, { 'space-after': gap }));
  }

  #row(cells: readonly Cell[], index: number): Element {
    const name = index === 0 ? 'th' : 'td';
    const made = cells.map(({ align, blocks }) => {
      const [first] = blocks;
      const content = first?.kind === 'paragraph' ? this.#words(first.words) : this.flow(blocks);
      return this.#styler.element(name, [`md-${name}`], content, { 'text-align': align });
    });
    const styles: StyleName[] = index > 0 && index % 2 === 0 ? ['md-stripe'] : [];
    return this.#styler.element('tr', styles, made, { 'break-inside': 'avoid' });
  }

  #figure({ source, alt, caption, at }: Figure, abreast: number): Element {
    const styler = this.#styler;
    const [, path = '', query] = /^([^?]*)\??(.*)$/s.exec(markdownParser().normalizeLinkText(source))!;
    const settings = Object.fromEntries(new URLSearchParams(query));
    for (const name of Object.keys(settings).filter((given) => !FIGURE_SETTINGS.includes(given)))
      this.#call.environment.report.error({
        message: `a picture has no setting "${name}"`,
        hint: suggest(name, FIGURE_SETTINGS, 'write ?width=60mm, ?height=40mm or ?side=back'),
        at,
      });
    const {
      height,
      side,
      width = height || abreast === 1 ? undefined : `${Math.floor(100 / abreast - GAP_SHARE)}%`,
    } = settings;
    const shared = { alt: this.#plain(alt), height, 'align-self': 'center', 'keep-with-next': 'true' };
    const picture = path.startsWith('card:')
      ? styler.element('piece', [], [], { ...shared, name: path.slice('card:'.length) || ' ', side }, at)
      : styler.element('image', [], [], { ...shared, src: path || ' ' }, at);
    const filling = settings['width'] ? withProps(picture, { width: { share: 1 } }) : picture;
    const words = styler.element('text', ['md-caption'], this.#words(caption));
    return styler.element('box', [], [filling, words], { width, gap: '1.8mm' }, at);
  }
}

function printerOf(value: unknown, call: Call): Printer | undefined {
  const document = originOf(value)?.file.markdown;
  if (document) return new Printer(document, value as Record<string, Phrase>, call);
  if (value instanceof Missing) reportMissing(value, call.environment);
  else
    call.environment.report.error({
      message: 'this is not a Markdown file',
      hint: 'for content/rulebook.md, write rulebook without quotes; print other text with {{rich}}',
      at: call.at,
    });
  return undefined;
}

/** With a `section`, only what stands under that heading. */
export function markdownBoxes([value, section]: unknown[], call: Call): Boxes {
  const printer = printerOf(value, call);
  if (!printer) return new Boxes([]);
  const { name, blocks } = printer.document;
  if (section === undefined) return new Boxes(printer.flow(blocks));
  const [wanted, headings] = [String(section as string), blocks.filter(isHeading)];
  const heading = headings.find(({ slug }) => slug === wanted);
  if (!heading) {
    const hint = suggest(
      wanted,
      headings.map(({ slug }) => slug),
    );
    call.environment.report.error({ message: `${name}.md has no heading "${wanted}"`, hint, at: call.at });
    return new Boxes([]);
  }
  const after = blocks.slice(blocks.indexOf(heading) + 1);
  const end = after.findIndex((block) => isHeading(block) && block.level <= heading.level);
  return new Boxes(printer.flow(end < 0 ? after : after.slice(0, end), false));
}

export function contentsBoxes([value]: unknown[], call: Call): Boxes {
  const printer = printerOf(value, call);
  return new Boxes(printer ? [printer.contents()] : []);
}
