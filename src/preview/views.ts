import { SAFE_ZONE } from '../core/geometry.ts';
import type { Sheet } from '../impose/sheet.ts';
import type { Composed } from '../pipeline/compose.ts';
import { hasFlow, drawJob, drawAlone, entriesIn } from '../pipeline/draw.ts';
import type { Entry } from '../pipeline/entries.ts';
import { type Printable, printable, printableGroups } from '../pipeline/printables.ts';
// What the preview lists: the sheets of the print job, or each different face of each piece and the pages of booklets.
import type { View } from './switches.ts';

/** By the title of each part of the kit, in order. */
export type Listing = readonly (readonly [section: string, Printable])[];

function sectionNames({ captions, spec }: Composed): (entry: Entry) => string {
  const titles = new Map(spec.parts.map(({ id }) => [id, captions.titleOfPart(id) || id]));
  return ({ part }) => titles.get(part)!;
}

function listSheets(composed: Composed): Listing {
  const { job } = composed.pagination;
  // This page gets the icons' credit if no other has it, so it can be drawn only with them all.
  const closing = job.findLastIndex(hasFlow);
  const sectionOf = sectionNames(composed);
  return job.map((page, index) => {
    const { section, side, size } = page;
    const notes = [`Page ${index + 1}`, side ? section.title : 'blank', side?.place === 'back' && 'backs'];
    const [run] = section.runs;
    const draw = (): Sheet => (index === closing ? drawJob(composed)[index]!.sheet : drawAlone(composed, page, index));
    const about = { title: notes.filter(Boolean).join(' · '), shape: run?.kind === 'pieces' ? run.shape : undefined };
    return [sectionOf(section), printable(size, draw, about)];
  });
}

function listPieces(composed: Composed): Listing {
  const sectionOf = sectionNames(composed);
  return printableGroups(composed, entriesIn(composed), SAFE_ZONE).flatMap(({ entry, set, printables }): Listing => {
    const [run] = entry.runs;
    // A booklet's sheets are out of order, and half of them may stand on their heads.
    if (run?.kind === 'pages' && run.element.props.booklet)
      return run.frames.map((frame, index) => [
        sectionOf(entry),
        printable(frame, () => run.finish(frame, index + 1), { title: `Page ${index + 1}` }),
      ]);
    if (!set) return [];
    const fronts = [...Map.groupBy(printables, (front) => front)].map(([front, { length }], index) => ({
      ...front,
      title: `${front.title ?? `Piece ${index + 1}`}${length > 1 ? ` × ${length}` : ''}`,
    }));
    const backs = [...new Set(printables.flatMap(({ back }) => back ?? []))].map((back) => ({
      ...back,
      title: 'Back',
    }));
    return [...fronts, ...backs].map((face) => [sectionOf(entry), face]);
  });
}

export function listingOf(composed: Composed, view: View): Listing {
  return view === 'sheets' ? listSheets(composed) : listPieces(composed);
}
