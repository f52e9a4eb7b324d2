// A composed kit as the drawn sheets of one file.
import type { Report } from '../diagnostics/report.ts';
import type { PdfPage } from '../export/pdf/write-pdf.ts';
import { drawPage, type Page } from '../impose/collate.ts';
import type { Composed } from './compose.ts';
import type { Entry } from './entries.ts';

export function drawJob({ edition, folio, captions }: Composed, job: readonly Page<Entry>[] = folio.job): PdfPage[] {
  const pages = job.map((page, index): PdfPage => {
    const sheet = drawPage(page, index, page.side ? folio.numbers.get(page.side)! : 0, edition.press);
    const { section } = page;
    const previous = job[index - 1]?.section;
    const part = previous?.part === section.part ? undefined : captions.titleOfPart(section.part);
    return { sheet, starts: { part, item: previous === section ? undefined : section.title } };
  });
  const last = pages.at(-1);
  return last
    ? pages.with(-1, {
        ...last,
        sheet: { ...last.sheet, items: [...last.sheet.items, ...captions.closingCredit(last.sheet)] },
      })
    : pages;
}

/** Gathers what laying out and drawing found. Call it after the last page is drawn. */
export function collectDiagnostics({ reports }: Composed, report: Report): void {
  for (const { diagnostics } of reports) report.include(diagnostics);
}
