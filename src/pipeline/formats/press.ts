// --format press: one face a page, with bleed and no marks.
import { Report } from '../../core/diagnostics/report.ts';
import { positionOf } from '../../core/diagnostics/source.ts';
import type { Frame } from '../../core/display/items.ts';
import { MM, SAFE_ZONE } from '../../core/geometry.ts';
import { safeZoneViolations, type SafeZoneViolation } from '../../impose/safe-zone.ts';
import { isTwoSided } from '../../impose/sheet.ts';
import { compose } from '../compose.ts';
import type { Entry } from '../entries.ts';
import { carriesCredit, entriesIn, startsOf } from '../draw.ts';
import { faultMark } from '../../layout/decoration.ts';
import type { PdfPage } from '../../export/pdf/write-pdf.ts';
import type { ExportRequest, Output } from './format.ts';
import { pilesOf, type PrintableGroup } from '../printables.ts';
import { jobsOf, pdfFile } from './pdf.ts';

const QUOTED_LENGTH = 30;

function reportTrespass(
  { text, clearance, region }: SafeZoneViolation,
  { entry }: PrintableGroup,
  report: Report,
): void {
  const template = region?.template ?? entry.runs[0]!.element.at;
  const { file, line } = positionOf(template);
  const quoted = text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH).trim()}…` : text.trim();
  report.error({
    message: "text lies outside the safe zone, where a print shop's blade may cut it",
    detail: `"${quoted}" is ${Math.max(0, clearance / MM).toFixed(1)} mm from the edge, in the box at ${file}:${line}.`,
    hint: `keep text ${(SAFE_ZONE / MM).toFixed(1)} mm inside the edge: add padding, with a little over for letters that lean out, or shorten it`,
    at: region?.content ?? template,
  });
}

/** Finding the lines to blame takes a slower layout, so it is done only once there is something to blame. */
async function reportTrespasses({ composed, report }: ExportRequest, bleed: number): Promise<void> {
  const inspected = await compose({ ...composed.spec, inspect: true }, new Report());
  for (const pile of pilesOf(inspected, entriesIn(inspected), bleed))
    for (const frame of new Set(pile.leaves.flatMap(({ front, back }) => (back ? [front, back] : [front]))))
      for (const trespass of safeZoneViolations(frame, pile.set?.shape ?? 'rect', bleed))
        reportTrespass(trespass, pile, report);
}

export async function exportPress(order: ExportRequest): Promise<Output> {
  const { composed, sheetSettings } = order;
  const { bleed = 0 } = sheetSettings;
  const checked = new Map<Frame, Frame>();
  let [safe, credited] = [true, true];

  /** The frame, with a draft's red marks where it has faults. */
  const check = (frame: Frame, { set }: PrintableGroup): Frame =>
    checked.getOrInsertComputed(frame, () => {
      const marks = safeZoneViolations(frame, set?.shape ?? 'rect', bleed).map(({ bounds }) => faultMark(bounds));
      safe &&= marks.length === 0;
      return { ...frame, items: [...frame.items, ...marks] };
    });

  const files = jobsOf(order).map(([stem, job]) => {
    const sections = Map.groupBy(job, ({ section }): Entry => section);
    const piles = pilesOf(composed, [...sections.keys()], bleed);
    const backed = piles.some(({ leaves }) => leaves.some(({ back }) => back));
    // In a two-sided file every front is on an odd page, so whatever has no back gets a blank one.
    const paired = backed || (isTwoSided(sheetSettings.sides) && piles.some(({ set }) => !set));
    const pages: PdfPage[] = [];
    piles.forEach((pile, index) => {
      const { entry, set, leaves, blank } = pile;
      let starts: PdfPage['starts'] = startsOf(composed, entry, piles[index - 1]?.entry);
      const flows = isTwoSided(sheetSettings.sides) && !set && entry.sides[0]!.place === 'either';
      const continues = flows && entry.follows && piles[index - 1]?.entry.sides[0]!.place === 'either';
      if (paired && !continues && pages.length % 2 === 1) pages.push({ sheet: piles[index - 1]!.blank, bleed });
      for (const { front, back = blank } of leaves) {
        pages.push({ sheet: check(front, pile), bleed, ...(starts && { starts }) });
        if (paired && !flows) pages.push({ sheet: check(back, pile), bleed });
        starts = undefined;
      }
    });
    credited &&= !composed.captions.credit || carriesCredit(pages);
    return pdfFile(order, stem, pages, paired ? 'long-edge' : 'single');
  });
  if (!safe) await reportTrespasses(order, bleed);
  return { files, credited };
}
