// What the preview lists: the sheets of the print job, or each different face of each piece.
import { SAFE_ZONE } from '../core/geometry.ts';
import type { Face, PieceSet } from '../core/display/piece.ts';
import { loneFace, outlineOf } from '../impose/faces.ts';
import type { Sheet } from '../impose/sheet.ts';
import type { Composed } from '../pipeline/compose.ts';
import type { Entry } from '../pipeline/entries.ts';
import { drawAlone, drawJob, entriesIn, hasFlow } from '../pipeline/draw.ts';
import type { Heading } from './protocol.ts';

export interface Leaf {
  readonly heading: Heading;
  readonly shape: PieceSet['shape'] | undefined;
  draw(): Sheet;
}

function sectionNames({ captions, spec }: Composed): (entry: Entry) => string {
  const titles = new Map(spec.parts.map(({ id }) => [id, captions.titleOfPart(id) || id]));
  return ({ part }) => titles.get(part)!;
}

/** Running heads and feet are laid out only as pages are drawn, and report their errors then. */
export function checkRunningHeads(composed: Composed): void {
  for (const [index, page] of composed.pagination.job.entries()) if (hasFlow(page)) drawAlone(composed, page, index);
}

export function sheetLeaves(composed: Composed): Leaf[] {
  const { job } = composed.pagination;
  // This page gets the icons' credit if no other has it, so it can be drawn only with them all.
  const closing = job.findLastIndex(hasFlow);
  const sectionOf = sectionNames(composed);
  return job.map((page, index) => {
    const {
      section,
      side,
      size: { width, height },
    } = page;
    const notes = [`Page ${index + 1}`, side ? section.title : 'blank', side?.place === 'back' && 'backs'];
    const [run] = section.runs;
    return {
      heading: { width, height, section: sectionOf(section), label: notes.filter(Boolean).join(' · ') },
      shape: run?.kind === 'pieces' ? run.shape : undefined,
      draw: () => (index === closing ? drawJob(composed)[index]!.sheet : drawAlone(composed, page, index)),
    };
  });
}

/** With its bleed around it. */
function faceLeaf(face: Face, set: PieceSet, section: string, label: string, back: boolean): Leaf {
  const { width, height } = set.stock ?? set;
  const trim = { x: SAFE_ZONE, y: SAFE_ZONE, width, height };
  return {
    heading: { width: width + 2 * SAFE_ZONE, height: height + 2 * SAFE_ZONE, section, label },
    shape: set.shape,
    draw: () => ({ ...loneFace(set, face, SAFE_ZONE, back), cuts: [outlineOf(set.shape, trim)] }),
  };
}

function leavesOfSet(set: PieceSet, section: string): Leaf[] {
  const fronts = [...Map.groupBy(set.pieces, (piece) => piece)].map(([{ front, title }, copies], index) =>
    faceLeaf(
      front,
      set,
      section,
      `${title ?? `Piece ${index + 1}`}${copies.length > 1 ? ` × ${copies.length}` : ''}`,
      false,
    ),
  );
  const backs = new Set(set.pieces.flatMap(({ back }) => back ?? []));
  return [...fronts, ...[...backs].map((back) => faceLeaf(back, set, section, 'Back', true))];
}

export function pieceLeaves(composed: Composed): Leaf[] {
  const sectionOf = sectionNames(composed);
  return entriesIn(composed).flatMap((entry) =>
    entry.runs.flatMap((run) => (run.kind === 'pieces' ? leavesOfSet(run, sectionOf(entry)) : [])),
  );
}
