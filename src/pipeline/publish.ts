// The whole pipeline: a request as files, in memory or in the output folder.
import { basename, dirname, extname, resolve } from 'pathe';
import { joinBytes } from '../core/bytes.ts';
import { firstFew } from '../core/diagnostics/counted.ts';
import { type Diagnostic, ContentError, UsageError, Report } from '../core/diagnostics/report.ts';
import { OPTIONS_SOURCE } from '../core/diagnostics/source.ts';
import type { Host, SavedFile } from '../core/host.ts';
import { fallbacks } from '../i18n/translation/audit.ts';
import type { JobRequest } from '../options/commands.ts';
import type { Published, FileFacts, RenderedFile } from '../options/results.ts';
import { entriesIn } from './draw.ts';
import { cardsIn } from './entries.ts';
import { type LaidOutJob, layOutJob } from './lay-out.ts';
import { makeFiles, planFiles } from './make-files.ts';

type Made = ReturnType<typeof makeFiles>;

async function checkedJob(host: Host, request: JobRequest, report: Report): Promise<LaidOutJob> {
  try {
    const job = await layOutJob(host, request, report);
    if (!job.spec.settings.draft) report.throwIfFailed();
    return job;
  } catch (error) {
    const fault = error instanceof ContentError && error.diagnostics.find(({ file }) => file === OPTIONS_SOURCE.file);
    throw fault ? new UsageError(fault.message, fault.hint) : error;
  }
}

/** `deliver` is given the files only once the job is known to be sound. */
async function run<Delivered>(
  host: Host,
  request: JobRequest,
  deliver: (files: Made, out: string, report: Report) => Promise<Delivered[]>,
): Promise<Published<Delivered & FileFacts>> {
  const report = new Report();
  const job = await checkedJob(host, request, report);
  const { spec, wording, composed, facts } = job;
  const { out, format, shop, profile, paper, sheetSettings, onProgress } = spec.settings;
  const output = await planFiles(job);
  const delivered = output.files.length > 0 ? await deliver(makeFiles(output, onProgress), out, report) : [];
  return {
    files: output.files.map(({ pages, onPaper, onCard }, index) => ({ ...delivered[index]!, pages, onPaper, onCard })),
    format,
    shop: shop?.title,
    pdfX: profile !== undefined,
    paper: paper.label,
    sides: sheetSettings.sides,
    language: wording.locale.name,
    fellBack: fallbacks([wording.locale, ...(wording.fillLocale ? [wording.fillLocale] : [])], spec.printed),
    tiled: entriesIn(composed).some(
      ({ oversize, runs }) => oversize ?? (sheetSettings.tile && runs[0]!.kind === 'pages'),
    ),
    screen: spec.settings.screen,
    credit: (!output.credited && composed.captions.credit) || undefined,
    diagnostics: report.diagnostics.map((diagnostic): Diagnostic => ({ ...diagnostic, severity: 'warning' })),
    notes: [...report.notes],
    ...(job.changes && { changes: job.changes }),
    ...facts,
    ...job.recount?.(cardsIn(composed.pagination.entries)),
  };
}

/** Files of an earlier, longer export are not ours to delete, but would be taken for part of this one. */
function warnOfLeftovers(paths: readonly string[], { files }: Host, report: Report): void {
  const folder = dirname(paths[0]!);
  const written = new Set(paths.map((path) => basename(path).normalize()));
  const left = files
    .list(resolve(files.workingFolder(), folder))
    .filter((name) => extname(name) === extname(paths.at(-1)!) && !written.has(name.normalize()));
  if (left.length === 0) return;
  report.warning({
    message: `${folder} also holds older files: ${firstFew(left, 3)}`,
    hint: 'delete the folder and build again, if they are left from an earlier build',
    at: undefined,
  });
}

export function renderJob(host: Host, request: JobRequest): Promise<Published<RenderedFile>> {
  return run(host, request, (files) =>
    Array.fromAsync(files, async ({ name, parts }) => ({ name, bytes: joinBytes(await Array.fromAsync(parts)) })),
  );
}

export function publishJob(host: Host, request: JobRequest): Promise<Published> {
  return run(host, request, async (files, out, report) => {
    const seen: { name: string; bytes: number }[] = [];
    async function* counted(parts: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
      for await (const part of parts) {
        seen.at(-1)!.bytes += part.length;
        yield part;
      }
    }
    async function* measured(): AsyncGenerator<SavedFile> {
      for await (const { name, parts } of files) {
        seen.push({ name, bytes: 0 });
        yield { name, content: counted(parts) };
      }
    }
    const paths = await host.files.save(out, measured());
    if (seen[0]!.name.includes('/')) warnOfLeftovers(paths, host, report);
    return paths.map((path, index) => ({ path, bytes: seen[index]!.bytes }));
  });
}
