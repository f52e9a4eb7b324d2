// A job as single pages and pieces: for the formats that put nothing on sheets, and for the preview.
import { shapeOf, type Face, type Piece, type Shape } from '../core/display/piece.ts';
import { type Size, type Rect, grown } from '../core/geometry.ts';
import { dieLines, loneFace, blankFace } from '../impose/faces.ts';
import { pageWithBleed } from '../impose/page-bleed.ts';
import { printsBacks } from '../impose/plan.ts';
import type { Sheet } from '../impose/sheet.ts';
import type { PieceRun } from '../layout/pieces.ts';
import type { Composed } from './compose.ts';
import { nameOf, type Entry } from './entries.ts';

/** A page, a sheet or a face of a piece. Copies are the same object, and so are equal backs. */
export interface Printable extends Size {
  readonly title: string | undefined;
  /** Unset for a page. */
  readonly shape: Shape | undefined;
  readonly back: Printable | undefined;
  /** It is drawn when it is first asked for. */
  draw(): Sheet;
}

/** The pages or the pieces of one item of the kit. */
export interface PrintableGroup {
  readonly entry: Entry;
  /** The name that --only takes. */
  readonly name: string;
  readonly title: string;
  /** Unset for pages. */
  readonly set: PieceRun | undefined;
  readonly printables: readonly Printable[];
  /** A side with nothing on it. */
  readonly blank: Printable;
}

export function printable({ width, height }: Size, draw: () => Sheet, about: Partial<Printable> = {}): Printable {
  let drawn: Sheet | undefined;
  return { width, height, title: about.title, shape: about.shape, back: about.back, draw: () => (drawn ??= draw()) };
}

/** Every page and piece, with `bleed` around it. */
export function printableGroups(composed: Composed, entries: readonly Entry[], bleed: number): PrintableGroup[] {
  const { pagination, captions, spec } = composed;
  const made = new Map<object, Printable>();
  const trimOf = ({ width, height }: Size): Rect => ({ x: bleed, y: bleed, width, height });

  function pagesOf({ sides }: Entry): Pick<PrintableGroup, 'set' | 'printables' | 'blank'> {
    const size = grown(trimOf(sides[0]!.size), bleed);
    const printables = sides.map((side) =>
      made.getOrInsertComputed(side, () =>
        printable(size, () => pageWithBleed(side.draw(pagination.numbers.get(side)!), bleed)),
      ),
    );
    return {
      set: undefined,
      printables,
      blank: printable(size, () => ({ width: size.width, height: size.height, items: [] })),
    };
  }

  function piecesOf(set: PieceRun): Pick<PrintableGroup, 'set' | 'printables' | 'blank'> {
    const trim = trimOf(set.stock ?? set);
    const faceOf = (face: Face, isBack: boolean, about?: Partial<Printable>): Printable =>
      printable(grown(trim, bleed), () => ({ ...loneFace(set, face, bleed, isBack), ...dieLines(set, face, trim) }), {
        ...about,
        shape: shapeOf(set, face),
      });
    const backed = printsBacks(set, spec.settings.sheetSettings);
    const backOf = ({ back }: Piece): Printable | undefined =>
      backed && back ? made.getOrInsertComputed(back, () => faceOf(back, true)) : undefined;
    const printables = set.pieces.map((piece) =>
      made.getOrInsertComputed(piece, () => faceOf(piece.front, false, { title: piece.title, back: backOf(piece) })),
    );
    return { set, printables, blank: faceOf(blankFace(set), true) };
  }

  return entries.flatMap((entry) =>
    entry.runs.map((run) => ({
      entry,
      name: nameOf(entry.part, run),
      title: run.element.props.title ?? captions.titleOfPart(entry.part),
      ...(run.kind === 'pages' ? pagesOf(entry) : piecesOf(run)),
    })),
  );
}

/** Each different front and back. */
export function facesOf({ printables }: PrintableGroup): Set<Printable> {
  return new Set(printables.flatMap((front) => (front.back ? [front, front.back] : [front])));
}
