import type { Drawing, Typeface, Color } from '../../core/display/items.ts';
import type { Host } from '../../core/host.ts';
import { Content } from './content.ts';
import { PdfFont } from './font.ts';
import { PdfPaints } from './paints.ts';
import type { Dictionary, Document, Reference } from './pdfkit.ts';
import { PdfPictures } from './pictures.ts';
import type { Inks } from './x/inks.ts';

/** A drawing's ink may reach past its size, and a form clips to its box. */
const FORM_BOX = [-15_000, -15_000, 15_000, 15_000];

/** What a PDF's pages share, each stored once: fonts, drawings and pictures. */
export class Resources {
  readonly document: Document;
  readonly host: Host;
  /** Set where colours are to be CMYK. */
  readonly inks: Inks | undefined;
  /** One dictionary that every page and form points to. */
  readonly dictionary: Reference;
  readonly pictures = new PdfPictures();
  readonly #fonts = new Map<Typeface, PdfFont>();
  readonly paints = new PdfPaints(this);
  readonly #forms = new Map<Drawing, Map<Color, string>>();
  readonly #groups = new Map<string, Reference>();
  #formCount = 0;
  readonly #objects: Dictionary = {};
  #compressing: [Reference, Promise<Uint8Array>][] = [];

  constructor(document: Document, host: Host, inks?: Inks) {
    this.inks = inks;
    this.host = host;
    this.document = document;
    this.dictionary = document.ref({ XObject: this.#objects });
  }

  font(face: Typeface): PdfFont {
    return this.#fonts.getOrInsertComputed(face, () => new PdfFont(face, `F${this.#fonts.size}`, this.document));
  }

  /** A form takes its colour from where it is used, but for one with alpha, which would reach its other colours too. */
  form(drawing: Drawing, current: Color = 'current'): string {
    return this.#forms
      .getOrInsertComputed(drawing, () => new Map())
      .getOrInsertComputed(current, () => {
        const name = `X${this.#formCount++}`;
        const content = new Content(this, { current });
        content.draw(drawing.items);
        this.#objects[name] = this.#formOf(content.finish(), FORM_BOX);
        return name;
      });
  }

  /** A form that is painted by itself on nothing. Its name is `G` and its id. */
  group(content: string, box: readonly number[] = FORM_BOX, space = 'DeviceRGB'): Reference {
    return this.#groups.getOrInsertComputed(`${box.join()} ${content}`, () => {
      const form = this.#formOf(content, box, { Group: { S: 'Transparency', I: true, CS: space } });
      return (this.#objects[`G${form.id}`] = form);
    });
  }

  #formOf(content: string, box: readonly number[], more?: Dictionary): Reference {
    return this.stream(content, { Type: 'XObject', Subtype: 'Form', BBox: box, Resources: this.dictionary, ...more });
  }

  /** Stops after each picture, so that its bytes can be taken from the document. */
  async *writePictures(dpi: number): AsyncGenerator<void> {
    for await (const [name, form] of this.pictures.write(this.document, dpi, this.host, this.inks)) {
      this.#objects[name] = form;
      yield;
    }
  }

  /** A stream that is compressed on another thread while this one draws on. */
  stream(content: string | Uint8Array, data: Dictionary = {}): Reference {
    const reference = this.document.ref({ ...data, Filter: 'FlateDecode' });
    this.#compressing.push([reference, this.host.deflate(content)]);
    return reference;
  }

  /** Writes all but the latest streams, in order, so that equal input gives equal bytes. */
  async flush(leave = 0): Promise<void> {
    const due = this.#compressing.splice(0, Math.max(0, this.#compressing.length - leave));
    for (const [reference, bytes] of due) reference.end(await bytes);
  }

  async finish(): Promise<void> {
    const fonts = [...this.#fonts.values()];
    for (const font of fonts) font.write(this.document, this.host.assets);
    this.dictionary.data['Font'] = Object.fromEntries(fonts.map(({ name, reference }) => [name, reference]));
    this.dictionary.end();
    await this.flush();
  }
}
