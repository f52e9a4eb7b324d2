// An SVG file as a tree of elements.
import { Parser } from 'saxen';
import type { Report } from '../../core/diagnostics/report.ts';
import { spanAt, type Source } from '../../core/diagnostics/source.ts';

export type Properties = Readonly<Record<string, string | undefined>>;

export interface SvgElement {
  readonly name: string;
  readonly attributes: Properties;
  readonly parent: SvgElement | undefined;
  readonly children: SvgElement[];
  text: string;
}

export interface SvgTree {
  readonly root: SvgElement;
  /** In the order of the file. */
  readonly elements: readonly SvgElement[];
}

const DOCTYPE = /<!DOCTYPE[^>[]*(?:\[.*?\]\s*)?>/s;
/** Illustrator keeps namespaces and styles in entities. Only short ones count, so that they cannot swell the file. */
const ENTITY = /<!ENTITY\s+(\S+)\s+"([^"]{0,500})"/g;

export const SAVE_AGAIN = 'open it in Inkscape and save it again';

export function parseSvg(source: Source, report: Report): SvgTree | undefined {
  const entities = new Map(Array.from(source.text.matchAll(ENTITY), ([, name, value]) => [`&${name};`, value!]));
  const elements: SvgElement[] = [];
  let open: SvgElement | undefined;
  let fault: { cause: string; line: number } | undefined;

  const parser = new Parser();
  parser.on('openTag', (tag, written, decode) => {
    const expanded = (value: string): string =>
      decode(value.replaceAll(/&[\w.-]+;/g, (own) => entities.get(own) ?? own));
    const attributes = Object.fromEntries(Object.entries(written()).map(([key, value]) => [key, expanded(value)]));
    const element = { name: tag.replace(/^svg:/, ''), attributes, parent: open, children: [], text: '' };
    open?.children.push(element);
    elements.push((open = element));
  });
  parser.on('closeTag', () => (open = open?.parent));
  parser.on('text', (text, decode) => open && (open.text += decode(text)));
  parser.on('cdata', (text) => open && (open.text += text));
  parser.on('error', ({ message }, place) => (fault ??= { cause: message, line: place().line + 1 }));
  parser.parse(
    source.text
      .replace(DOCTYPE, (doctype) => doctype.replaceAll(/./g, ' '))
      // XML allows spaces around an attribute's equals sign, and the parser does not.
      .replaceAll(/(?<=[\w:])[ \t]*=[ \t]*(?=["'])/g, '='),
  );
  const [root] = elements;
  if (root?.name === 'svg' && !fault) return { root, elements };
  const { cause = 'it has no <svg>', line = 1 } = fault ?? {};
  report.error({ message: `this is not an SVG picture: ${cause}`, hint: SAVE_AGAIN, at: spanAt(source, line) });
  return undefined;
}
