// A PDF's pictures. They are written after its pages, when it is known how large each is printed and what of it shows.
import { partOf, picturesIn, squareTo, type PictureUses, type PictureUse } from '../../art/pictures/uses.ts';
import type { Frame, Picture } from '../../core/display/items.ts';
import { placed, type Matrix } from '../../core/geometry.ts';
import type { Host } from '../../core/host.ts';
import { inOrder } from '../../core/in-order.ts';
import { multiply } from '../../core/matrix.ts';
import { storedView, storePicture } from '../pictures/store.ts';
import { readyImage, readyInkedImage, type ReadyImage } from './image.ts';
import type { Document, Reference } from './pdfkit.ts';
import type { Inks } from './x/inks.ts';

/** In a PDF image's square, y runs up. */
const UPSIDE_DOWN: Matrix = [1, 0, 0, -1, 0, 1];

export class PdfPictures {
  readonly #names = new Map<Picture, string>();
  readonly #uses: PictureUses = new Map();

  /** The name of a form that draws the picture in a square of one unit. */
  nameOf(picture: Picture): string {
    return this.#names.getOrInsert(picture, `I${this.#names.size}`);
  }

  /** Takes note of a page that has been drawn. */
  note(page: Frame): void {
    if (this.#names.size > 0) picturesIn(page, placed(0, 0), this.#uses);
  }

  /** Writes each picture's form, in order so that equal input gives equal bytes, and then gives it with its name. */
  async *write(
    document: Document,
    dpi: number,
    host: Host,
    inks?: Inks,
  ): AsyncGenerator<[name: string, form: Reference]> {
    async function ready(picture: Picture, use: PictureUse): Promise<{ add: ReadyImage; matrix: Matrix }> {
      if (inks) {
        const view = storedView(picture, use, dpi);
        const add = await readyInkedImage(await picture.decode(view), inks, host);
        return { add, matrix: multiply(squareTo(partOf(view)), UPSIDE_DOWN) };
      }
      const stored = await storePicture(picture, use, { dpi, turns: true }, host.pixels);
      return { add: await readyImage(stored, host), matrix: multiply(stored.matrix, UPSIDE_DOWN) };
    }
    const prepared = inOrder([...this.#names], host.pixels.atOnce, async ([picture, name]) => {
      const use = this.#uses.get(picture);
      return { name, image: use && (await ready(picture, use)) };
    });
    for await (const { name, image } of prepared) {
      const Resources = { XObject: image ? { I: image.add(document) } : {} };
      const form = document.ref({ Type: 'XObject', Subtype: 'Form', BBox: [-1, -1, 2, 2], Resources });
      form.compress = false;
      form.end(image ? `${image.matrix.map((value) => value.toFixed(7)).join(' ')} cm /I Do` : '');
      yield [name, form];
    }
  }
}
