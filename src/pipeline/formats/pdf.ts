import { writePdf, type PdfInfo, type PdfPage } from '../../export/pdf/write-pdf.ts';
import { collate, type Page } from '../../impose/collate.ts';
import type { Sides } from '../../impose/sheet.ts';
import { TABLE } from '../../project/game/handouts.ts';
import type { Composed } from '../compose.ts';
import { carriesCredit, drawJob, entriesIn } from '../draw.ts';
import type { Entry } from '../entries.ts';
import { pagesHeld, rangeOf } from '../pagination.ts';
import { manifestOf } from '../reprint/units.ts';
import type { ExportRequest, Output, PlannedFile } from './format.ts';

/** All files of a job have the same one. It comes from the kit that has nobody's secrets. */
const manifests = new WeakMap<Composed, string>();

/** The pages of each file: one for the kit, or with --split one for each part. */
export function jobsOf({
  composed,
  sheetSettings,
  split,
  stem,
}: ExportRequest): [stem: string, readonly Page<Entry>[]][] {
  if (!split) return [[stem(), composed.pagination.job]];
  const parts = Map.groupBy(entriesIn(composed), ({ part }) => part);
  return [...parts].map(([part, own]) => [stem(part), collate(own, sheetSettings)]);
}

/** Each file's pages, and the kit that they are drawn from: only a holder's own has their secrets. */
function filesOf(request: ExportRequest): { stem: string; job: readonly Page<Entry>[]; kit: Composed }[] {
  const { composed, sheetSettings, stem } = request;
  const { selection } = composed.spec;
  if (!selection.handouts) return jobsOf(request).map(([name, job]) => ({ stem: name, job, kit: composed }));
  return [TABLE, ...selection.handouts.map(({ holder }) => holder)].flatMap((holder) => {
    const kit = composed.withSecrets.get(holder) ?? composed;
    const job = pagesHeld(kit.pagination.job, holder, selection, sheetSettings);
    return job.length > 0 ? [{ stem: stem(`for-${holder}`), job, kit }] : [];
  });
}

export function pdfFile(
  request: ExportRequest,
  stem: string,
  pages: readonly PdfPage[],
  sides: Sides,
  form?: PdfInfo['form'],
): PlannedFile {
  const {
    composed: { spec, captions },
    author,
    inked,
    host,
    dpi,
    profile,
  } = request;
  const { tag: language, rightToLeft } = spec.language;
  const privateData = (): string =>
    manifests.getOrInsertComputed(request.composed, (kit) => JSON.stringify(manifestOf(kit)));
  const info = {
    title: captions.title,
    subject: captions.credit,
    author,
    language,
    rightToLeft,
    sides,
    dpi,
    form,
    privateData,
    profile,
  };
  function* drawn(step: () => void): Generator<PdfPage> {
    for (const page of pages) {
      yield { ...page, sheet: inked(page.sheet) };
      step();
    }
  }
  return { name: `${stem}.pdf`, pages: pages.length, write: (step) => writePdf(drawn(step), info, host) };
}

export async function exportPdf(request: ExportRequest): Promise<Output> {
  const { composed, sheetSettings, fillable } = request;
  let credited = true;
  const jobs = filesOf(request).map(({ stem, job, kit }) => ({ stem, job, pages: drawJob(kit, job) }));
  const form = fillable
    ? (await import('../../export/pdf/form/index.ts')).formsFor(
        composed.spec.fonts,
        composed.spec.language.tag,
        jobs.flatMap(({ pages }) => pages),
      )
    : undefined;
  const files = jobs.map(({ stem, job, pages }): PlannedFile => {
    credited &&= !composed.captions.credit || carriesCredit(pages);
    const [onPaper, onCard] = ['paper', 'card'].map((stock) =>
      rangeOf(job, sheetSettings, (entry) => entry.stock === stock),
    );
    return { ...pdfFile(request, stem, pages, sheetSettings.sides, form), onPaper, onCard };
  });
  return { files, credited };
}
