import { collate, type Page } from '../../impose/collate.ts';
import type { Sides } from '../../impose/sheet.ts';
import type { Entry } from '../../kit/entries.ts';
import { rangeOf } from '../../kit/folio.ts';
import { carriesCredit, drawJob, entriesIn } from '../../kit/job.ts';
import { writePdf, type PdfInfo, type PdfPage } from '../pdf/write-pdf.ts';
import type { Order, Output, PlannedFile } from './format.ts';

/** The pages of each file: one for the kit, or with --split one for each part. */
export function jobsOf({ composed, press, split, stem }: Order): [stem: string, readonly Page<Entry>[]][] {
  if (!split) return [[stem(), composed.folio.job]];
  const parts = Map.groupBy(entriesIn(composed), ({ part }) => part);
  return [...parts].map(([part, own]) => [stem(part), collate(own, press)]);
}

export function pdfFile(
  order: Order,
  stem: string,
  pages: readonly PdfPage[],
  sides: Sides,
  form?: PdfInfo['form'],
): PlannedFile {
  const {
    composed: { edition, captions },
    author,
    inked,
  } = order;
  const { tag: language, rightToLeft } = edition.language;
  const info = { title: captions.title, subject: captions.credit, author, language, rightToLeft, sides, form };
  function* drawn(step: () => void): Generator<PdfPage> {
    for (const page of pages) {
      yield { ...page, sheet: inked(page.sheet) };
      step();
    }
  }
  return { name: `${stem}.pdf`, pages: pages.length, write: (step) => writePdf(drawn(step), info) };
}

export async function exportPdf(order: Order): Promise<Output> {
  const { composed, press, fillable } = order;
  let credited = true;
  const jobs = jobsOf(order).map(([stem, job]) => ({ stem, job, pages: drawJob(composed, job) }));
  const form = fillable
    ? (await import('../pdf/form/index.ts')).formsFor(
        composed.edition,
        jobs.flatMap(({ pages }) => pages),
      )
    : undefined;
  const files = jobs.map(({ stem, job, pages }): PlannedFile => {
    credited &&= !composed.captions.credit || carriesCredit(pages);
    const [onPaper, onCard] = ['paper', 'card'].map((stock) => rangeOf(job, press, (entry) => entry.stock === stock));
    return { ...pdfFile(order, stem, pages, press.sides, form), onPaper, onCard };
  });
  return { files, credited };
}
