import { Parser } from 'saxen';

export type Attributes = Record<string, string | undefined>;

/** Names come without their namespace's prefix. */
export interface Visitor {
  open?(name: string, attributes: () => Attributes): void;
  text?(text: string): void;
  close?(name: string): void;
}

const local = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Throws where it is not XML. */
export function visit(xml: string, visitor: Visitor): void {
  if (!xml) return;
  const parser = new Parser();
  parser.on('openTag', (name, attributes) => visitor.open?.(local(name), attributes));
  parser.on('closeTag', (name) => visitor.close?.(local(name)));
  parser.on('text', (text, decode) => visitor.text?.(decode(text)));
  parser.on('cdata', (text) => visitor.text?.(text));
  parser.parse(xml);
}

export function elementsOf(xml: string, wanted: string): Attributes[] {
  const found: Attributes[] = [];
  visit(xml, { open: (name, attributes) => name === wanted && found.push(attributes()) });
  return found;
}

/** The value of an attribute such as `r:id`, whatever its prefix. */
export const prefixed = (attributes: Attributes, name: string): string | undefined =>
  Object.entries(attributes).find(([key]) => key.endsWith(`:${name}`))?.[1];

export const isTrue = (value: string | undefined): boolean => value === '1' || value === 'true';
