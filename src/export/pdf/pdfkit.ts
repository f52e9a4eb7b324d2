// The low-level parts of pdfkit that kitpress uses. They are not its documented API, so its version is pinned.
import PDFDocument from 'pdfkit';
import { joinBytes } from '../../core/bytes.ts';

/** In a dictionary, pdfkit writes a string as a name and a String object as text. */
export type Dictionary = Record<string, unknown>;

export interface Reference {
  readonly id: number;
  readonly data: Dictionary;
  compress: boolean;
  end(chunk?: Uint8Array | string): void;
}

export interface Page {
  readonly dictionary: Reference;
  readonly content: Reference;
  readonly resources: Reference;
  readonly annotations: Reference[];
  readonly structParentTreeKey: number;
}

export interface Outline {
  addItem(title: string, options: Dictionary): Outline;
}

export interface Document {
  readonly page: Page;
  readonly outline: Outline;
  readonly _root: Reference;
  ref(data?: Dictionary): Reference;
  openImage(data: Uint8Array): { embed(document: Document): void; readonly obj: Reference };
  addPage(options: Dictionary): void;
  getStructTreeRoot(): Reference;
  getStructParentTree(): { get(key: number): unknown[]; add(key: number, value: unknown): void };
  createStructParentTreeNextKey(): number;
  endAcroForm(): void;
  appendXML(xml: string): void;
  /** What has been written since it was last taken. */
  takeWritten(): Uint8Array;
  end(): void;
}

export function createDocument(options: Dictionary): Document {
  const written: Uint8Array[] = [];
  // Its stream in a browser cannot be read in parts, so what it would push there is caught.
  class Collected extends PDFDocument {
    override push(chunk: Uint8Array | null): boolean {
      if (chunk) written.push(chunk);
      return true;
    }

    takeWritten(): Uint8Array {
      return joinBytes(written.splice(0));
    }
  }
  return new Collected(options as PDFKit.PDFDocumentOptions) as unknown as Document;
}

export function pdfText(text: string): object {
  return Object(text) as object;
}

/** PDF syntax that pdfkit writes as it stands, as it does any object of a kind that it does not know. */
export class Verbatim {
  readonly [Symbol.toStringTag] = 'Verbatim';
  readonly #syntax: string;

  constructor(syntax: string) {
    this.#syntax = syntax;
  }

  toString(): string {
    return this.#syntax;
  }
}

/** A number in a content stream, to a hundredth of a point. */
export function point(value: number): number {
  return Math.round(value * 100) / 100;
}

/** A scale or a turn, which needs more digits. */
export function factor(value: number): number {
  return Math.round(value * 1e5) / 1e5;
}

export const hex = (code: number): string => code.toString(16).padStart(4, '0');

export function utf16Hex(text: string): string {
  return text.replaceAll(/./gs, (unit) => hex(unit.charCodeAt(0)));
}
