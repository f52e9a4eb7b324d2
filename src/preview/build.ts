import { lowInk } from '../impose/ink/low-ink.ts';
import type { Sheet } from '../impose/sheet.ts';
import type { Composed } from '../pipeline/compose.ts';
import { digest } from './fingerprint.ts';
import { guidesOf } from './guides.ts';
import { boxesOf } from './inspection.ts';
import { layersOf } from './layers.ts';
import { checkRunningHeads, pieceLeaves, sheetLeaves, type Leaf } from './views.ts';
import type { Answer, Box, DrawnPage } from './protocol.ts';

export type View = 'sheets' | 'pieces';

const LEAVES = { sheets: sheetLeaves, pieces: pieceLeaves };

/** One build's pages, each drawn when it is first looked at. */
export class PreviewBuild {
  readonly id = crypto.randomUUID();
  readonly title: string;
  readonly #composed: Composed;
  readonly #inspect: () => Promise<Composed>;
  readonly #leaves = new Map<View, Leaf[]>();
  readonly #drawn = new Map<Leaf, Sheet>();
  #inspected: Promise<Composed> | undefined;

  constructor(composed: Composed, inspect: () => Promise<Composed>) {
    this.#composed = composed;
    this.#inspect = inspect;
    this.title = composed.captions.title;
    checkRunningHeads(composed);
  }

  contents(view: View, held: ReadonlySet<string>): NonNullable<Answer['build']>['contents'] {
    const headings = this.#leavesOf(view).map(({ heading }) => heading);
    const id = digest(JSON.stringify(headings));
    return held.has(id) ? { id } : { id, headings };
  }

  page(view: View, index: number, low: boolean, held: ReadonlySet<string>): DrawnPage | undefined {
    const leaf = this.#leavesOf(view)[index];
    if (!leaf) return undefined;
    const sheet = this.#draw(leaf);
    return { index, layers: layersOf(low ? lowInk(sheet) : sheet, held), guides: guidesOf(sheet, leaf.shape) };
  }

  async boxes(view: View, index: number): Promise<Box[]> {
    const leaf = LEAVES[view](await (this.#inspected ??= this.#inspect()))[index];
    return leaf ? boxesOf(leaf.draw()) : [];
  }

  #leavesOf(view: View): Leaf[] {
    return this.#leaves.getOrInsertComputed(view, () => LEAVES[view](this.#composed));
  }

  #draw(leaf: Leaf): Sheet {
    return this.#drawn.getOrInsertComputed(leaf, () => leaf.draw());
  }
}
