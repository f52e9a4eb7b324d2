import type { Report } from '../core/diagnostics/report.ts';
import { LIMITS, pastLimit } from '../core/limits.ts';
import { emptyPlaces } from '../layout/components/board-places.ts';
import { elementsIn, type Element, forEachElement } from '../template/element.ts';

/** Counts what the parts ask for before any of it is laid out, so that too much is refused at once. */
export class KitSize {
  readonly #byPart = new Map<string, { pieces: number; pages: number; maps: number; 'grid cells': number }>();

  set(part: string, elements: readonly Element[], report: Report): void {
    const own = { pieces: 0, pages: 0, maps: 0, 'grid cells': 0 };
    this.#byPart.set(part, own);
    const add = (what: keyof typeof own, count: number, { from, at }: Element): void => {
      own[what] += count;
      const total = this.#byPart.values().reduce((sum, counts) => sum + counts[what], 0);
      if (total > LIMITS[what].most) report.fail(pastLimit(what, from?.at ?? at, 'the kit'));
    };

    for (const element of elements) {
      forEachElement([element], (inner) => {
        if (inner.name === 'map') add('maps', 1, inner);
        if (inner.name === 'board') add('grid cells', emptyPlaces(inner).length, inner);
      });
      if (element.name === 'pages') add('pages', 1, element);
      else
        for (const card of elementsIn(element.children))
          if (card.name === 'card') add('pieces', card.props.count ?? 1, card);
    }
  }
}
