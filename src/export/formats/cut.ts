// --format cut: the cuts and folds of each sheet of pieces, under its number in the PDF.
import { UsageError } from '../../diagnostics/report.ts';
import { drawJob } from '../../kit/job.ts';
import { safeName } from '../save.ts';
import { writeCutLines } from '../svg/cut.ts';
import { padded, type Order, type Output, type PlannedFile } from './format.ts';

export function exportCuts({ composed, stem }: Order): Output {
  const { job } = composed.folio;
  const files = drawJob(composed).flatMap(({ sheet }, index): PlannedFile[] => {
    const name = `${stem()}/page-${padded(index + 1, job.length)}-${safeName(job[index]!.section.name)}.svg`;
    return sheet.cuts ? [{ name, pages: 1, write: () => writeCutLines(sheet) }] : [];
  });
  if (files.length > 0) return { files, credited: true };
  throw new UsageError(
    'there is nothing to cut',
    '--format cut is for cards or tokens on paper that is larger than they are',
  );
}
