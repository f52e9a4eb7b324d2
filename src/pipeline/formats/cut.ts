// --format cut: the cuts and folds of each sheet of pieces, under its number in the PDF.
import { UsageError } from '../../core/diagnostics/report.ts';
import { safeName } from '../../data/safe-name.ts';
import { writeCutLines } from '../../export/svg/cut.ts';
import { drawJob, entriesIn } from '../draw.ts';
import { printableGroups } from '../printables.ts';
import { padded, type ExportRequest, type Output, type PlannedFile } from './format.ts';

export function exportCuts({ composed, stem }: ExportRequest): Output {
  const { job } = composed.pagination;
  const files = drawJob(composed).flatMap(({ sheet }, index): PlannedFile[] => {
    const name = `${stem()}/page-${padded(index + 1, job.length)}-${safeName(job[index]!.section.name)}.svg`;
    return sheet.cuts ? [{ name, pages: 1, write: () => writeCutLines(sheet) }] : [];
  });
  // The sheets of a piece that is tiled are glued together before it is cut.
  for (const { entry, name, printables } of printableGroups(
    composed,
    entriesIn(composed).filter(({ oversize }) => oversize),
    0,
  )) {
    const page = padded(job.findIndex(({ section }) => section === entry) + 1, job.length);
    for (const [index, face] of [...new Set(printables)].entries())
      files.push({
        name: `${stem()}/page-${page}-${safeName(name)}-whole-${index + 1}.svg`,
        pages: 1,
        write: () => writeCutLines(face.draw()),
      });
  }
  if (files.length > 0) return { files, credited: true };
  throw new UsageError(
    'there is nothing to cut',
    '--format cut is for cards or tokens on paper that is larger than they are',
  );
}
