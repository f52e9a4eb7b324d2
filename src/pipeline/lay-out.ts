// From a request to checked pages. Every command and the preview come through here, so they all find the same faults.
import { UsageError, Report } from '../core/diagnostics/report.ts';
import { MM } from '../core/geometry.ts';
import type { Host } from '../core/host.ts';
import type { SheetSettings } from '../impose/sheet.ts';
import type { JobRequest } from '../options/commands.ts';
import type { Changes } from '../options/results.ts';
import type { Job, JobSpec } from '../project/job.ts';
import { prepareJob } from '../project/prepare.ts';
import { isImposed } from '../project/print-settings.ts';
import { type Composed, compose } from './compose.ts';
import { entriesIn, hasFlow, drawAlone } from './draw.ts';
import { checkProducts } from './products.ts';
import { checkSafeZone } from './safe-zone.ts';

export interface LaidOutJob extends Job {
  readonly request: JobRequest;
  readonly composed: Composed;
  readonly changes?: Changes;
}

/** A board that a template asks for is tiled unasked. A size or a paper from the command line is more likely a slip. */
function checkFit(composed: Composed): void {
  const { sheetSettings, paper } = composed.spec.settings;
  for (const { oversize, runs } of entriesIn(composed)) {
    if (!oversize) continue;
    const { width, height } = oversize.set.stock ?? oversize.set;
    const { columns = 1, rows = 1 } = oversize.needs ?? {};
    const tiles = columns * rows > 1 && !paper.small;
    if (
      tiles &&
      (sheetSettings.tile
        ? columns * rows <= sheetSettings.tile.columns * sheetSettings.tile.rows
        : !composed.spec.pieceSize || runs[0]!.element.name === 'tuck-box')
    )
      continue;
    const piece = `a piece of ${(width / MM).toFixed(1)} x ${(height / MM).toFixed(1)} mm${oversize.needs ? '' : ' beside its back'}`;
    const otherwise = tiles ? `, or --tile ${columns}x${rows}` : oversize.needs ? '' : ', or --sides long-edge';
    const room = sheetSettings.tile ? 'on these tiles' : "inside this paper's margins";
    throw new UsageError(`${piece} does not fit ${room}`, `choose a larger --paper${otherwise}`);
  }
}

function withSheets(spec: JobSpec, changes: Partial<SheetSettings>): JobSpec {
  return { ...spec, settings: { ...spec.settings, sheetSettings: { ...spec.settings.sheetSettings, ...changes } } };
}

/** Few printers can turn an index card over, and the others would feed a card for each blank back. */
function withoutBlankBacks(composed: Composed): Composed {
  const { spec, pagination } = composed;
  if (!spec.settings.paper.small || spec.settings.sidesChosen) return composed;
  const job = pagination.job.filter(({ side }) => side);
  if (job.some(({ side }) => side!.place !== 'front')) return composed;
  return { ...composed, spec: withSheets(spec, { sides: 'single' }), pagination: { ...pagination, job } };
}

/** Tiled pages keep the page numbers and references that they have in the kit without tiles. */
async function withKitNumbers(host: Host, request: JobRequest, spec: JobSpec, report: Report): Promise<JobSpec> {
  if (request.command !== 'build' || !spec.settings.sheetSettings.tile || spec.parts.length === 1) return spec;
  const aside = new Report(report);
  const untiled = await prepareJob(host, { ...request, tile: undefined }, aside);
  return withSheets(spec, { anchors: (await compose(untiled.spec, aside)).pagination.anchors });
}

async function validate(composed: Composed, report: Report): Promise<void> {
  const { spec, pagination, reports } = composed;
  if (isImposed(spec.settings.format)) checkFit(composed);
  // Running heads and feet are laid out only as their pages are drawn.
  for (const [index, page] of pagination.job.entries()) if (hasFlow(page)) drawAlone(composed, page, index);
  for (const own of reports) report.absorb(own);
  const { format, shop } = spec.settings;
  if (
    format === 'tts' &&
    entriesIn(composed).some(({ runs }) => runs.some(({ element }) => element.name === 'tuck-box'))
  )
    report.notes.add('Tuck boxes are left off the table.');
  if (shop && pagination.job.length > 0) checkProducts(composed, shop, report);
  if (shop || format === 'press') await checkSafeZone(composed, 'error', report);
}

/** What cuts a kit down for --since. The earlier file is read first, so that a slip in its name is told at once. */
async function narrowing({
  host,
  selection: { since },
}: JobSpec): Promise<(composed: Composed, report: Report) => Pick<LaidOutJob, 'composed' | 'changes'>> {
  if (since === undefined) return (composed) => ({ composed });
  const { readManifest, changedSince } = await import('./reprint/since.ts');
  const earlier = readManifest(host, since);
  return (composed, report) => changedSince(composed, earlier, since, report);
}

/** Throws where no pages can be made. Faults on the pages are left in the report. */
export async function layOutJob(
  host: Host,
  request: JobRequest,
  report: Report,
  extras?: Pick<JobSpec, 'placed' | 'seen'>,
): Promise<LaidOutJob> {
  const job = await prepareJob(host, request, report);
  const narrowed = await narrowing(job.spec);
  const spec = await withKitNumbers(host, request, { ...job.spec, ...extras }, report);
  const composed = withoutBlankBacks(await compose(spec, report));
  await validate(composed, report);
  if (composed.pagination.job.length === 0) report.throwIfFailed();
  return { ...job, request, spec: composed.spec, ...narrowed(composed, report) };
}
