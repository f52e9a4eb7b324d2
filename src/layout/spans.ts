// A paragraph's words, marks and inline elements as styled spans.
import type { Art } from '../art/kinds.ts';
import { suggest } from '../core/diagnostics/suggest.ts';
import type { Drawing } from '../core/display/items.ts';
import { FAULT_COLOR } from '../core/display/marks.ts';
import { LIMITS, pastLimit } from '../core/limits.ts';
import type { Phrase } from '../data/phrase.ts';
import type { Element, Gloss, Inline, Node } from '../template/element.ts';
import { ruleOf, type Props } from '../template/vocabulary.ts';
import { ART_PLACEHOLDER, type TextSpan } from '../text/atoms.ts';
import { conventionsOf } from '../text/conventions.ts';
import { shaperFor, type Shaper } from '../text/shaper.ts';
import type { LayoutContext } from './context.ts';
import { drawPill, inkOn } from './pill.ts';
import { colorOf, deriveStyle, type TextStyle } from './style.ts';

export interface StyledSpan extends TextSpan {
  text: string;
  readonly style: TextStyle;
  readonly from: Phrase | undefined;
}

const STRUCK: Props = { 'text-decoration': 'line-through' };
const FAULT: Props = { color: { base: FAULT_COLOR, tint: 1 } };
const PILL_LABEL: Props = { 'font-weight': 700, 'font-style': 'normal', numerals: 'lining' };
/** In ems. */
const PILL_HEIGHT = 1;
const NO_BREAK_SPACE = '\u00a0';

/** Equal pills are one drawing, which a file stores once. */
const pills = new WeakMap<Shaper, WeakMap<object, Map<string, Drawing>>>();

export function shaperOf(
  style: TextStyle,
  context: LayoutContext,
  language = style.language ?? context.language.tag,
): Shaper {
  let shaper = style.shapers.get(language);
  if (!shaper) {
    // Among upright letters of one height, slanted or old-style figures look like mistakes.
    const lettering = conventionsOf(language).cased
      ? style
      : {
          ...style,
          italic: false,
          smallCaps: false,
          numerals: style.numerals === 'tabular' ? style.numerals : ('lining' as const),
        };
    style.shapers.set(language, (shaper = shaperFor(context.fonts, lettering, language)));
  }
  return shaper;
}

function markedStyle(
  style: TextStyle,
  { bold, italic, strike, amount, fault }: Inline,
  { theme }: LayoutContext,
): TextStyle {
  if (bold) style = deriveStyle(style, theme.style('strong')!);
  if (italic) style = deriveStyle(style, theme.style('emphasis')!);
  if (strike) style = deriveStyle(style, STRUCK);
  if (amount) style = deriveStyle(style, theme.style('amount')!);
  return fault ? deriveStyle(style, FAULT) : style;
}

function printable(text: string, { transform }: TextStyle, language: string): string {
  const clean = /[\t\r\v\f\u0085\u2028\u2029\ufffc]/.test(text)
    ? text.replaceAll(/\r\n|[\r\v\f\u0085\u2028\u2029]/g, '\n').replaceAll(/[\t\ufffc]/g, ' ')
    : text;
  if (transform === 'none') return clean;
  return transform === 'uppercase' ? clean.toLocaleUpperCase(language) : clean.toLocaleLowerCase(language);
}

export function spansOf(paragraph: Element, paragraphStyle: TextStyle, context: LayoutContext): StyledSpan[] {
  const spans: StyledSpan[] = [];
  let length = 0;
  // Full-width punctuation brings its own space.
  const needsNoSpace = (): boolean => /^$|[ \n。、！？）」]$/.test(spans.at(-1)?.text.slice(-1) ?? '');

  function addText(text: string, style: TextStyle, from?: Phrase): void {
    if ((length += text.length) > LIMITS['paragraph length'].most)
      context.report.fail(pastLimit('paragraph length', from?.at ?? paragraph.at));
    const shaper = shaperOf(style, context, from?.language);
    if (text) spans.push({ text: printable(text, style, shaper.language), style, shaper, from });
  }

  function addArt({ drawing, scale, alt, language }: Art, style: TextStyle, props?: Props): void {
    const own = props?.role === 'decoration' ? '' : props?.alt;
    const art = {
      drawing,
      height: scale * (props?.scale ?? 1),
      ...(own === undefined ? { alt, language } : { alt: own }),
    };
    spans.push({ text: ART_PLACEHOLDER, art, style, shaper: shaperOf(style, context), from: undefined });
  }

  function addGloss({ kind, props, icon, label }: Gloss, { text, from }: Inline, around: TextStyle): void {
    const art = icon && context.art.icon(icon.text, context, () => icon.at);
    if (kind === 'keyword') {
      const style = deriveStyle(deriveStyle(around, context.theme.style('keyword')!), props);
      if (art) addArt({ ...art, alt: '' }, style);
      return addText(art ? NO_BREAK_SPACE + text : text, style, from);
    }
    const [ground] = props.background ?? [];
    const background = ground && 'base' in ground ? colorOf(ground, around) : undefined;
    const style = deriveStyle(background ? deriveStyle(around, PILL_LABEL) : around, props);
    if (!background) {
      if (label) addText(label, style, from);
      return art && addArt({ ...art, alt: text }, style);
    }
    const shaper = shaperOf(style, context, from?.language);
    const color = props.color ? style.color : inkOn(background);
    const words = label ? { text: printable(label, style, shaper.language), shaper } : undefined;
    // It is set as ordinary text, so that a letter which no font has is reported.
    if (words && shaper.shape(words.text, false).some(({ missing }) => missing)) return addText(label!, style, from);
    const drawing = pills
      .getOrInsertComputed(shaper, () => new WeakMap())
      .getOrInsertComputed(art?.drawing ?? shaper, () => new Map())
      .getOrInsertComputed([background, color, words?.text].join(), () =>
        drawPill({ background, color, icon: art?.drawing, label: words }),
      );
    addArt({ drawing, scale: PILL_HEIGHT, alt: text }, around);
  }

  function addInline(node: Inline, style: TextStyle): void {
    const { text, from, gloss } = node;
    // A name that happens to hold a keyword is no use of it.
    const { keywords, role } = paragraph.props;
    if (gloss && (gloss.kind === 'symbol' || (keywords ?? !role?.startsWith('h')))) return addGloss(gloss, node, style);
    if (!node.icon) return addText(node.markup && needsNoSpace() ? text.replace(/^ /, '') : text, style, from);
    const art = context.art.icon(text, context, () => from?.at ?? paragraph.at, true);
    if (art) return addArt(art, style);
    // A time or a ratio, such as " :2:1", is most likely meant as typed.
    if (/^\d/.test(text)) return addText(`:${text}:`, style, from);
    const hint = suggest(text, context.art.iconNames(), `write \\:${text}: if it is meant as text`);
    context.report.warning({
      message: `there is no icon "${text}", so :${text}: prints as typed`,
      hint,
      at: from?.at ?? paragraph.at,
    });
    addText(`:${text}:`, style, from);
  }

  function add(node: Node, parentStyle: TextStyle): void {
    if (node.kind === 'inline') return addInline(node, markedStyle(parentStyle, node, context));
    const { name, props, at, from } = node;
    const style = deriveStyle(parentStyle, props);
    if (name === 'span') for (const child of node.children) add(child, style);
    else if (name === 'br') addText('\n', style);
    else if (name === 'icon') {
      const art = context.art.icon(props.name ?? '', context, () => from?.at ?? at);
      if (art) addArt(art, style, props);
      else addText(`[${props.name}]`, deriveStyle(style, FAULT));
    } else if (name === 'page-number' && context.pageNumber !== undefined)
      addText(context.language.number(context.pageNumber), style);
    else if (name === 'running-head' && context.headingOf) addText(context.headingOf(props.depth ?? 2), style);
    else {
      const hint =
        ruleOf(name).stands === 'words'
          ? 'put it in a child of <pages> that has position="absolute"'
          : 'words hold only <span>, <icon> and <br/>; close the text first';
      context.report.error({ message: `<${name}> cannot stand here`, hint, at });
    }
  }

  for (const child of paragraph.children) add(child, paragraphStyle);
  // A YAML block's closing line break is no empty line.
  while (spans.length > 0 && !(spans.at(-1)!.text = spans.at(-1)!.text.trimEnd())) spans.pop();
  return spans;
}
