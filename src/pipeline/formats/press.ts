// --format press: one face a page, with bleed and no marks.
import type { Frame } from '../../core/display/items.ts';
import { faultMark } from '../../core/display/marks.ts';
import type { PdfPage } from '../../export/pdf/write-pdf.ts';
import { safeZoneViolations } from '../../impose/safe-zone.ts';
import { isTwoSided } from '../../impose/sheet.ts';
import { carriesCredit, startsOf } from '../draw.ts';
import type { Entry } from '../entries.ts';
import { printableGroups, type Printable } from '../printables.ts';
import type { ExportRequest, Output } from './format.ts';
import { jobsOf, pdfFile } from './pdf.ts';

/** A draft has a red mark on each text outside the safe zone. */
export function withFaultMarks(face: Printable, bleed: number, safeZone?: number): Frame {
  const frame = face.draw();
  const marks = safeZoneViolations(frame, face.shape ?? 'rect', bleed, safeZone).map(({ bounds }) => faultMark(bounds));
  return { ...frame, items: [...frame.items, ...marks] };
}

export function exportPress(request: ExportRequest): Output {
  const { composed, sheetSettings, draft } = request;
  const { bleed = 0 } = sheetSettings;
  const sheetOf = (face: Printable): Frame => (draft ? withFaultMarks(face, bleed) : face.draw());
  let credited = true;

  const files = jobsOf(request).map(([stem, job]) => {
    const sections = Map.groupBy(job, ({ section }): Entry => section);
    const groups = printableGroups(composed, [...sections.keys()], bleed);
    const backed = groups.some(({ printables }) => printables.some(({ back }) => back));
    // In a two-sided file every front is on an odd page, so whatever has no back gets a blank one.
    const paired = backed || (isTwoSided(sheetSettings.sides) && groups.some(({ set }) => !set));
    const pages: PdfPage[] = [];
    groups.forEach((group, index) => {
      const { entry, set, printables, blank } = group;
      let starts: PdfPage['starts'] = startsOf(composed, entry, groups[index - 1]?.entry);
      const flows = isTwoSided(sheetSettings.sides) && !set && entry.sides[0]!.place === 'either';
      const continues = flows && entry.follows && groups[index - 1]?.entry.sides[0]!.place === 'either';
      if (paired && !continues && pages.length % 2 === 1) pages.push({ sheet: groups[index - 1]!.blank.draw(), bleed });
      for (const front of printables) {
        pages.push({ sheet: sheetOf(front), bleed, ...(starts && { starts }) });
        if (paired && !flows) pages.push({ sheet: sheetOf(front.back ?? blank), bleed });
        starts = undefined;
      }
    });
    credited &&= !composed.captions.credit || carriesCredit(pages);
    return pdfFile(request, stem, pages, paired ? 'long-edge' : 'single');
  });

  return { files, credited };
}
