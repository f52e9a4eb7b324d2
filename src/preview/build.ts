import { Report } from '../core/diagnostics/report.ts';
import { positionOf } from '../core/diagnostics/source.ts';
import type { Frame } from '../core/display/items.ts';
import { walk, isArt } from '../core/display/walk.ts';
import { rectPath } from '../core/geometry.ts';
import { boundsOn } from '../core/matrix.ts';
import { type Composed, compose } from '../pipeline/compose.ts';
import type { ExportRequest } from '../pipeline/formats/format.ts';
import type { Node } from '../template/element.ts';
import { type Form, fieldsOn } from './fields.ts';
import { guidesOf } from './guides.ts';
import { layersOf } from './layers.ts';
import type { Answer, Box, DrawnPage, Spot, StringDraft } from './protocol.ts';
import { findWords, likestLine } from './search.ts';
import type { View } from './switches.ts';
import { listingOf, type Listed, pageAt } from './views.ts';

/** Each box comes before those inside it. */
function boxesOf({ items }: Frame): Box[] {
  const boxes: Box[] = [];
  walk(items, (item, toPage) => {
    if (item.kind === 'region')
      boxes.push({
        ...boundsOn(toPage, rectPath(item)),
        template: positionOf(item.template),
        content: item.content && positionOf(item.content),
      });
    return item.kind !== 'field' && !isArt(item);
  });
  return boxes;
}

function holdsKey(node: Node, key: string): boolean {
  return node.from?.key === key || (node.kind === 'element' && node.children.some((child) => holdsKey(child, key)));
}

const MOST_FOUND = 1000;

/** One build's pages, each drawn when it is first looked at. */
export class PreviewBuild {
  readonly id = Math.random().toString(36).slice(2);
  readonly composed: Composed;
  readonly #listings = new Map<View, Listed[]>();
  #inspected: Promise<Composed> | undefined;

  constructor(composed: Composed) {
    this.composed = composed;
  }

  contents(view: View, held: ReadonlySet<string>): NonNullable<Answer['build']>['contents'] {
    const headings = this.#listing(view).map(({ heading }) => heading);
    const id = this.composed.spec.host.digest(JSON.stringify(headings));
    return held.has(id) ? { id } : { id, headings };
  }

  async page(
    view: View,
    index: number,
    inked: ExportRequest['inked'],
    held: ReadonlySet<string>,
    form?: Form,
  ): Promise<DrawnPage | undefined> {
    const page = this.#listing(view)[index]?.page;
    if (!page) return undefined;
    return {
      index,
      layers: await layersOf(inked(page.draw()), held, this.composed.spec.host),
      guides: guidesOf(page.draw(), page.shape),
      fields: form && fieldsOn(page.draw(), form),
    };
  }

  /** The boxes on a page, with the lines that made them. Kept layouts know no lines, so the page is laid out afresh. */
  async boxes(view: View, index: number): Promise<Box[]> {
    this.#inspected ??= compose({ ...this.composed.spec, inspect: true, printed: new Set() }, new Report());
    const page = pageAt(await this.#inspected, view, this.#listing(view)[index]?.place ?? -1);
    return page ? boxesOf(page.draw()) : [];
  }

  search(view: View, words: string): Spot[] {
    return this.#listing(view)
      .values()
      .flatMap(({ page }, index) => findWords(page.draw(), words).map((line) => ({ ...line, index })))
      .take(MOST_FOUND)
      .toArray();
  }

  /** Where a string is printed. One that no template prints itself, such as a caption, is looked for on every page. */
  locate(view: View, { key, text }: StringDraft): Spot | undefined {
    const all = this.#listing(view).map((listed, index) => ({ ...listed, index }));
    const entries = new Set(all.map(({ entry }) => entry));
    const printing = [...entries].filter(({ runs }) => runs.some(({ element }) => holdsKey(element, key)));
    const [best] = all
      .filter(({ entry }) => printing.length === 0 || printing.includes(entry))
      .map(({ page, index }) => ({ index, ...likestLine(page.draw(), text) }))
      .sort((a, b) => b.likeness - a.likeness);
    if (!best || (printing.length === 0 && findWords(all[best.index]!.page.draw(), text).length === 0))
      return undefined;
    return { index: best.index, ...(best.line?.bounds() ?? { x: 0, y: 0, width: 0, height: 0 }) };
  }

  #listing(view: View): Listed[] {
    return this.#listings.getOrInsertComputed(view, () => listingOf(this.composed, view));
  }
}
