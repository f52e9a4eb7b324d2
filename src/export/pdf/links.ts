// Links, which can lead to pages that are not yet written.
import type { Tag } from '../../core/display/items.ts';
import type { Rect } from '../../core/geometry.ts';
import { pdfText, point, type Document, type Reference } from './pdfkit.ts';
import type { Structure } from './structure.ts';

export interface Link extends Rect {
  readonly href: string;
  readonly text: string;
  tag: Tag | undefined;
}

export class Links {
  readonly #document: Document;
  readonly #structure: Structure;
  readonly #destinations = new Map<string, unknown[]>();
  readonly #open: [annotation: Reference, href: string][] = [];

  constructor(document: Document, structure: Structure) {
    [this.#document, this.#structure] = [document, structure];
  }

  /** Takes the links and the anchors of the current page. */
  add(links: readonly Link[], anchors: readonly { id: string | undefined; y: number }[], pageHeight: number): void {
    const { page } = this.#document;
    for (const { id, y } of anchors)
      if (id) this.#destinations.getOrInsert(`#${id}`, [page.dictionary, 'XYZ', null, point(pageHeight - y), null]);
    for (const { x, y, width, height, href, text, tag } of links) {
      const annotation = this.#document.ref({
        Type: 'Annot',
        Subtype: 'Link',
        Rect: [x, pageHeight - y - height, x + width, pageHeight - y].map(point),
        Border: [0, 0, 0],
        Contents: pdfText(text),
      });
      page.annotations.push(annotation);
      this.#structure.annotate(annotation, { role: 'Link', parent: tag });
      this.#open.push([annotation, href]);
    }
  }

  /** A link to a page that is not in this file leads nowhere. */
  finish(): void {
    for (const [annotation, href] of this.#open) {
      const destination = this.#destinations.get(href);
      if (destination) annotation.data['Dest'] = destination;
      else if (!href.startsWith('#'))
        annotation.data['A'] = { S: 'URI', URI: pdfText(href.replaceAll(/[^!-~]+/g, encodeURIComponent)) };
      annotation.end();
    }
  }
}
