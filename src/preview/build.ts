import { Report } from '../core/diagnostics/report.ts';
import { positionOf } from '../core/diagnostics/source.ts';
import type { Frame } from '../core/display/items.ts';
import { walk, isArt } from '../core/display/walk.ts';
import { rectPath } from '../core/geometry.ts';
import { boundsOn } from '../core/matrix.ts';
import { type Composed, compose } from '../pipeline/compose.ts';
import type { ExportRequest } from '../pipeline/formats/format.ts';
import { guidesOf } from './guides.ts';
import { layersOf } from './layers.ts';
import type { Answer, Box, DrawnPage } from './protocol.ts';
import type { View } from './switches.ts';
import { type Listing, listingOf } from './views.ts';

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

/** One build's pages, each drawn when it is first looked at. */
export class PreviewBuild {
  readonly id = crypto.randomUUID();
  readonly title: string;
  readonly #composed: Composed;
  readonly #listings = new Map<View, Listing>();
  #inspected: Promise<Composed> | undefined;

  constructor(composed: Composed) {
    this.#composed = composed;
    this.title = composed.captions.title;
  }

  contents(view: View, held: ReadonlySet<string>): NonNullable<Answer['build']>['contents'] {
    const headings = this.#listing(view).map(([section, { width, height, title = '' }]) => ({
      width,
      height,
      section,
      label: title,
    }));
    const id = this.#composed.spec.host.digest(JSON.stringify(headings));
    return held.has(id) ? { id } : { id, headings };
  }

  async page(
    view: View,
    index: number,
    inked: ExportRequest['inked'],
    held: ReadonlySet<string>,
  ): Promise<DrawnPage | undefined> {
    const [, page] = this.#listing(view)[index] ?? [];
    if (!page) return undefined;
    return {
      index,
      layers: await layersOf(inked(page.draw()), held, this.#composed.spec.host),
      guides: guidesOf(page.draw(), page.shape),
    };
  }

  /** The boxes on a page, with the lines that made them. Kept layouts know no lines, so the page is laid out afresh. */
  async boxes(view: View, index: number): Promise<Box[]> {
    this.#inspected ??= compose({ ...this.#composed.spec, inspect: true, printed: new Set() }, new Report());
    const [, page] = listingOf(await this.#inspected, view)[index] ?? [];
    return page ? boxesOf(page.draw()) : [];
  }

  #listing(view: View): Listing {
    return this.#listings.getOrInsertComputed(view, () => listingOf(this.#composed, view));
  }
}
