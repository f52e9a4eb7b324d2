// The pictures and PDFs that a saved object points to.
import type { Frame } from '../../core/display/items.ts';
import { faceSheet, type FaceSheet, type Grid } from '../png/face-sheet.ts';

export class TableFiles {
  readonly pictures: (FaceSheet & { readonly name: string; readonly transparent: boolean })[] = [];
  readonly books: { readonly stem: string; readonly pages: readonly Frame[] }[] = [];
  readonly #dpi: number;
  readonly #urlOf: (file: string) => string;
  readonly #faces = new Map<Frame, string>();
  #count = 0;

  constructor(dpi: number, urlOf: (file: string) => string) {
    this.#dpi = dpi;
    this.#urlOf = urlOf;
  }

  /** Each of these adds a file, and gives its URL. */
  sheet(name: string, cells: readonly (Frame | undefined)[], grid: Grid, transparent = false): string {
    this.pictures.push({ name: `${this.#numbered(name)}.png`, transparent, ...faceSheet(cells, grid, this.#dpi) });
    return this.#urlOf(this.pictures.at(-1)!.name);
  }

  /** A face that is asked for again keeps its file. `shown` gives what is drawn for it. */
  face(name: string, face: Frame, shown = (frame: Frame): Frame => frame, transparent = false): string {
    return this.#faces.getOrInsertComputed(face, () =>
      this.sheet(name, [shown(face)], { columns: 1, rows: 1 }, transparent),
    );
  }

  book(name: string, pages: readonly Frame[]): string {
    this.books.push({ stem: this.#numbered(name), pages });
    return this.#urlOf(`${this.books.at(-1)!.stem}.pdf`);
  }

  #numbered(name: string): string {
    return `${String(++this.#count).padStart(3, '0')}-${name}`;
  }
}
