import { writePdf, type PdfInfo, type PdfPage } from '../../export/pdf/write-pdf.ts';
import { collate, type Page } from '../../impose/collate.ts';
import type { Sides } from '../../impose/sheet.ts';
import { carriesCredit, drawJob, entriesIn } from '../draw.ts';
import type { Entry } from '../entries.ts';
import { rangeOf } from '../pagination.ts';
import type { ExportRequest, Output, PlannedFile } from './format.ts';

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
  } = request;
  const { tag: language, rightToLeft } = spec.language;
  const info = { title: captions.title, subject: captions.credit, author, language, rightToLeft, sides, form };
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
  const jobs = jobsOf(request).map(([stem, job]) => ({ stem, job, pages: drawJob(composed, job) }));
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
