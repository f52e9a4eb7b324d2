// A kit as single pages and pieces, for the formats that put nothing on sheets.
import type { Frame } from '../core/display/items.ts';
import type { Face, PieceSet } from '../core/display/piece.ts';
import { blankFace, loneFace } from '../impose/faces.ts';
import { pageWithBleed } from '../impose/page-bleed.ts';
import { printsBacks } from '../impose/plan.ts';
import type { Composed } from './compose.ts';
import { nameOf, type Entry } from './entries.ts';

/** A page, or a piece. The copies of one are the same object, and so are equal backs. */
export interface Leaf {
  readonly title: string | undefined;
  readonly front: Frame;
  readonly back: Frame | undefined;
}

/** The pages or the pieces of one item of the kit. */
export interface PrintableGroup {
  readonly entry: Entry;
  /** As --only knows it. */
  readonly name: string;
  readonly title: string;
  /** Unset for pages. */
  readonly set: PieceSet | undefined;
  readonly leaves: readonly Leaf[];
  /** A side with nothing on it. */
  readonly blank: Frame;
}

/** Every frame has `bleed` around it. */
export function pilesOf(composed: Composed, entries: readonly Entry[], bleed: number): PrintableGroup[] {
  const { pagination, captions, spec } = composed;
  const leaves = new Map<object, Leaf>();
  const backs = new Map<Face, Frame>();
  return entries.flatMap((entry) =>
    entry.runs.map((run): PrintableGroup => {
      const title = run.element.props.title ?? captions.titleOfPart(entry.part);
      const pile = { entry, name: nameOf(entry.part, run), title };
      if (run.kind === 'pages') {
        const pages = entry.sides.map((side) =>
          leaves.getOrInsertComputed(side, () => ({
            title: undefined,
            front: pageWithBleed(side.draw(pagination.numbers.get(side)!), bleed),
            back: undefined,
          })),
        );
        return { ...pile, set: undefined, leaves: pages, blank: { ...pages[0]!.front, items: [] } };
      }
      const backed = printsBacks(run, spec.sheetSettings);
      const pieces = run.pieces.map((piece) =>
        leaves.getOrInsertComputed(piece, () => ({
          title: piece.title,
          front: loneFace(run, piece.front, bleed, false),
          back: backed
            ? piece.back && backs.getOrInsertComputed(piece.back, (back) => loneFace(run, back, bleed, true))
            : undefined,
        })),
      );
      return { ...pile, set: run, leaves: pieces, blank: loneFace(run, blankFace(run), bleed, true) };
    }),
  );
}
