import { UsageError } from '../../core/diagnostics/report.ts';
// --format cut: the cuts and folds of each sheet of pieces, under its number in the PDF.
import { safeName } from '../../data/safe-name.ts';
import { writeCutLines } from '../../export/svg/cut.ts';
import { drawJob } from '../draw.ts';
import { padded, type ExportRequest, type Output, type PlannedFile } from './format.ts';

export function exportCuts({ composed, stem }: ExportRequest): Output {
  const { job } = composed.pagination;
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
