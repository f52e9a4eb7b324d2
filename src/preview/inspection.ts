// The boxes on a page, with the lines that made them. Kept layouts know no lines, so the kit is laid out afresh.
import { Report } from '../core/diagnostics/report.ts';
import { positionOf } from '../core/diagnostics/source.ts';
import type { Drawing, Frame } from '../core/display/items.ts';
import { rectPath } from '../core/geometry.ts';
import type { Face } from '../core/display/piece.ts';
import { boundsOn } from '../core/matrix.ts';
import { compose, type Composed, type JobSpec } from '../pipeline/compose.ts';
import { layoutPages } from '../layout/pages.ts';
import type { FaceMaker } from '../layout/pieces.ts';
import { placedItems } from './placed-items.ts';
import type { Box } from './protocol.ts';
import { KeptArt } from './reuse/kept-art.ts';

/** Only the cards that someone looks at are laid out. */
const faceOnDemand: FaceMaker = (order, context) => {
  let face: Face | undefined;
  const laid = (): Face => (face ??= order.layOut(context));
  return new Proxy({} as Face, {
    get: (_, key) => laid()[key as keyof Face],
    has: (_, key) => key in laid(),
  });
};

export function composeForInspection(spec: JobSpec, ornaments: Map<string, Drawing>): Promise<Composed> {
  return compose({ ...spec, inspect: true, printed: new Set() }, new Report(), {
    art: new KeptArt(ornaments),
    face: faceOnDemand,
    pages: layoutPages,
  });
}

/** Each box comes before those inside it. */
export function boxesOf({ items }: Frame): Box[] {
  return placedItems(items)
    .flatMap(([item, matrix]) =>
      item.kind === 'region'
        ? [
            {
              ...boundsOn(matrix, rectPath(item)),
              template: positionOf(item.template),
              content: item.content && positionOf(item.content),
            },
          ]
        : [],
    )
    .toArray();
}
