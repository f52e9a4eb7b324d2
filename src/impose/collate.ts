import { placed, rotation } from '../core/geometry.ts';
import { turned } from './grid.ts';
import { isTwoSided, type SheetSettings, type Sheet, type Side } from './sheet.ts';

export interface Section {
  readonly sides: readonly Side[];
  /** Whether it may start on the back of the section before it. */
  readonly follows: boolean;
}

/** A page of the print job. One without a side is a blank back. */
export interface Page<Owner extends Section> {
  readonly section: Owner;
  readonly side: Side | undefined;
  readonly size: Side['size'];
}

/** The pages in order, with the blank backs that make one two-sided job come out right. */
export function collate<Owner extends Section>(sections: readonly Owner[], { sides }: SheetSettings): Page<Owner>[] {
  const pages: Page<Owner>[] = [];
  for (const section of sections) {
    section.sides.forEach((side, index) => {
      const previous = pages.at(-1);
      const flows = side.place === 'either' && previous?.side?.place === 'either' && (index > 0 || section.follows);
      if (isTwoSided(sides) && pages.length % 2 === 1 && side.place !== 'back' && !flows)
        pages.push({ ...previous!, side: undefined });
      pages.push({ section, side, size: side.size });
    });
  }
  return pages;
}

/** Drift is measured on an upright sheet, and drivers differ in which way they turn a wide one: so it is turned here. */
function upright(sheet: Sheet): Sheet {
  if (sheet.width <= sheet.height) return sheet;
  const size = turned(sheet);
  return { ...size, items: [{ kind: 'group', items: sheet.items, transform: rotation({ x: 0, y: 0, ...size }, 90) }] };
}

/** The page at `index` of a job, printed with `pageNumber`. */
export function drawPage(
  { side, size }: Page<Section>,
  index: number,
  pageNumber: number,
  { sides, offset }: SheetSettings,
): Sheet {
  const sheet = side?.draw(pageNumber) ?? { width: size.width, height: size.height, items: [] };
  if (!isTwoSided(sides) || (offset.x === 0 && offset.y === 0)) return sheet;
  const fed = upright(sheet);
  return index % 2 === 1
    ? { ...fed, items: [{ kind: 'group', items: fed.items, transform: placed(offset.x, offset.y) }] }
    : fed;
}
