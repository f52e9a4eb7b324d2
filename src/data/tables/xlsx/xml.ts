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

/** Gathers the text of a cell or of a shared string. */
export class CellText {
  #text = '';
  #inText = false;
  /** Japanese readings are stored beside the words. */
  #inReading = false;

  open(name: string): void {
    this.#inReading ||= name === 'rPh';
    this.#inText = !this.#inReading && (name === 't' || name === 'v');
  }

  text(text: string): void {
    if (this.#inText) this.#text += text;
  }

  close(name: string): void {
    this.#inText = false;
    if (name === 'rPh') this.#inReading = false;
  }

  take(): string {
    const text = this.#text;
    this.#text = '';
    if (!/_x|\r/.test(text)) return text;
    return text
      .replaceAll(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
      .replaceAll(/\r+\n?/g, '\n');
  }
}
