// The last step of build, deck and map: a composed kit as files.
import type { Diagnostic, Report } from '../diagnostics/report.ts';
import { writePdf } from '../export/pdf/write-pdf.ts';
import { safeName, saveFiles } from '../export/save.ts';
import { collate, type Page } from '../impose/collate.ts';
import type { Sides } from '../impose/sheet.ts';
import type { Composed } from './compose.ts';
import type { Entry } from './entries.ts';
import { rangeOf, type PageRange } from './folio.ts';
import { collectDiagnostics, drawJob } from './job.ts';
import type { PrintSettings } from './print-options.ts';

export interface OutputFile {
  readonly path: string;
  readonly bytes: number;
  readonly pages: number;
  /** The file's pages for plain paper and for card stock, counted from 1. */
  readonly onPaper: PageRange | undefined;
  readonly onCard: PageRange | undefined;
}

export interface Published {
  readonly files: readonly OutputFile[];
  readonly paper: string;
  readonly sides: Sides;
  /** Warnings; in a draft, also the errors that it was built in spite of. */
  readonly diagnostics: readonly Diagnostic[];
}

export interface Publication extends PrintSettings {
  /** The files' name, without an ending. */
  readonly name: string;
  readonly split?: boolean | undefined;
  readonly author?: string | undefined;
}

export async function publish(composed: Composed, publication: Publication, report: Report): Promise<Published> {
  const { edition, folio, captions } = composed;
  const { out, press, paper, draft, split, author } = publication;
  const sections = [...new Set(folio.job.map(({ section }) => section))];
  const jobs: [string, readonly Page<Entry>[]][] = split
    ? [...Map.groupBy(sections, ({ part }) => part)].map(([part, own]) => [
        `${publication.name}-${part}`,
        collate(own, press),
      ])
    : [[publication.name, folio.job]];
  const drawn = jobs.map(([, job]) => drawJob(composed, job));
  const info = {
    title: captions.title,
    author,
    language: edition.language.tag,
    rightToLeft: edition.language.rightToLeft,
    sides: press.sides,
  };
  collectDiagnostics(composed, report);
  if (!draft || folio.job.length === 0) report.throwIfFailed();

  const contents: Buffer[] = [];
  for (const pages of drawn) contents.push(await writePdf(pages, info));
  const paths = await saveFiles(
    out,
    jobs.map(([name], index) => ({ name: `${safeName(name)}${draft ? '-draft' : ''}.pdf`, content: contents[index]! })),
  );
  const files = jobs.map(([, job], index): OutputFile => {
    const on = (stock: Entry['stock']): PageRange | undefined => rangeOf(job, press, (entry) => entry.stock === stock);
    return {
      path: paths[index]!,
      bytes: contents[index]!.length,
      pages: job.length,
      onPaper: on('paper'),
      onCard: on('card'),
    };
  });
  const diagnostics = report.diagnostics.map((diagnostic): Diagnostic => ({ ...diagnostic, severity: 'warning' }));
  return { files, paper: paper.label, sides: press.sides, diagnostics };
}
