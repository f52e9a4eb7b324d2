// A run of pages as the sides of sheets.
import type { Item } from '../core/display/items.ts';
import { walk, isArt } from '../core/display/walk.ts';
import { bookletSides, centredSide, spreadOf } from '../impose/booklet.ts';
import { printableArea } from '../impose/grid.ts';
import type { ImposeOptions } from '../impose/pieces.ts';
import { paperAsPiece } from '../impose/plan.ts';
import { isTwoSided, type Side } from '../impose/sheet.ts';
import { planTiles, tileSides } from '../impose/tiles.ts';
import type { PageRun } from '../layout/pages.ts';

function anchorsIn(items: readonly Item[]): string[] {
  const ids: string[] = [];
  walk(items, (item) => {
    if (item.kind === 'anchor' && item.id) ids.push(item.id);
    return !isArt(item);
  });
  return ids;
}

/** A booklet is taken out of the kit and read alone, so it numbers its own pages. This gives each anchor's. */
export function foliosOf({ element, frames }: PageRun): [anchor: string, page: number][] {
  if (!element.props.booklet) return [];
  return frames.flatMap(({ items }, index) => anchorsIn(items).map((id): [string, number] => [id, index + 1]));
}

function footed(side: Side): Side {
  return {
    ...side,
    draw(number, foot) {
      const sheet = side.draw(number);
      return foot ? { ...sheet, items: [...sheet.items, foot(sheet)] } : sheet;
    },
  };
}

/** In reading order. */
export function pageSides(run: PageRun): Side[] {
  const place = run.element.props.sides === 'one' ? 'front' : 'either';
  return run.frames.map((frame) =>
    footed({
      place,
      size: frame,
      anchors: anchorsIn(frame.items),
      draw: (number) => run.finish(frame, number),
    }),
  );
}

function tiledSides(run: PageRun, name: string, { sheetSettings, caption }: ImposeOptions): Side[] {
  return run.frames.flatMap((frame, index) => {
    const pageNumber = (sheetSettings.anchors?.get(name) ?? 1) + index;
    const sides = tileSides(
      planTiles(printableArea(frame), sheetSettings.paper),
      () => run.finish(frame, pageNumber),
      caption,
    ).map(footed);
    return sides.with(0, { ...sides[0]!, anchors: anchorsIn(frame.items) });
  });
}

/** On the printer's paper. A booklet is folded sheets, unless they would be one-sided or the paper is its page. */
export function imposePages(
  run: PageRun,
  name: string,
  imposing: ImposeOptions,
  note: (words: string) => void,
): Side[] {
  const { paper, sides, tile } = imposing.sheetSettings;
  if (tile) return tiledSides(run, name, imposing);
  const pages = pageSides(run);
  const { size } = pages[0]!;
  if (paperAsPiece(size, paper)) return pages;
  const flip = run.element.props.booklet && isTwoSided(sides) && sides;
  const spread = spreadOf(size, flip ? 2 : 1, paper);
  if (spread.scale < 1)
    note(`The pages of ${name} are reduced to ${Math.floor(100 * spread.scale)}% to fit the paper.`);
  if (run.element.props.booklet && !flip)
    note(`The pages of ${name} are in reading order, since only two-sided sheets fold into a booklet.`);
  if (!flip) return pages.map((page) => centredSide(page, spread));
  note(`${name} is a booklet: keep its sheets in order, and fold them together with the cover outside.`);
  return bookletSides(pages, spread, flip, imposing.rightToLeft);
}
