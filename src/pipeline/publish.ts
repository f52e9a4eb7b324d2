// The last step of build, deck and map: a composed kit as files.
import { UsageError, type Diagnostic, type Report } from '../core/diagnostics/report.ts';
import type { Exporter, ExportRequest } from './formats/format.ts';
import { writeOutput } from './formats/write-output.ts';
import { safeName } from '../host/save.ts';
import { MM } from '../core/geometry.ts';
import type { Sides } from '../impose/sheet.ts';
import type { Composed } from './compose.ts';
import type { PageRange } from './pagination.ts';
import { collectDiagnostics, entriesIn } from './draw.ts';
import { checkFormat, isImposed, type Format, type PrintSettings } from '../project/print-settings.ts';

export interface OutputFile {
  readonly path: string;
  readonly bytes: number;
  readonly pages: number;
  /** A PDF's pages for plain paper and for card stock, counted from 1. */
  readonly onPaper: PageRange | undefined;
  readonly onCard: PageRange | undefined;
}

export interface Published {
  readonly files: readonly OutputFile[];
  readonly format: Format;
  readonly paper: string;
  readonly sides: Sides;
  /** Whether something is spread over several sheets. */
  readonly tiled: boolean;
  /** The icons' credit, where it is owed and the files have no place to print it. */
  readonly credit: string | undefined;
  /** Warnings; in a draft, also the errors that it was built in spite of. */
  readonly diagnostics: readonly Diagnostic[];
}

export interface Publication extends PrintSettings {
  /** The files' name, without an ending. */
  readonly name: string;
  readonly split?: boolean | undefined;
  readonly author?: string | undefined;
}

const LONGEST_PART = 60;

/** Each is loaded only when it is asked for. */
const EXPORTERS: Record<Format, () => Promise<Exporter>> = {
  pdf: async () => (await import('./formats/pdf.ts')).exportPdf,
  press: async () => (await import('./formats/press.ts')).exportPress,
  png: async () => (await import('./formats/images.ts')).exportImages,
  svg: async () => (await import('./formats/images.ts')).exportImages,
  tts: async () => (await import('./formats/tts.ts')).exportTabletop,
  cut: async () => (await import('./formats/cut.ts')).exportCuts,
};

/** Whatever makes a file unlike the usual one is in its name, so that it does not take the usual one's place. */
function stemOf({ name, sheetSettings, ink, format, fillable, draft }: Publication, part: string | undefined): string {
  return [
    safeName(name),
    part !== undefined && safeName(part, LONGEST_PART),
    sheetSettings.tile && `${sheetSettings.tile.columns}x${sheetSettings.tile.rows}`,
    ink === 'low' && 'low-ink',
    fillable && 'fillable',
    (format === 'png' || format === 'svg') && Boolean(sheetSettings.bleed) && 'bleed',
    format !== 'pdf' && format,
    draft && 'draft',
  ]
    .filter(Boolean)
    .join('-');
}

/** A board that a template asks for is tiled unasked. A size or a paper from the command line is more likely a slip. */
function checkFit(composed: Composed, { sheetSettings, paper }: Publication): void {
  for (const { oversize } of entriesIn(composed)) {
    if (!oversize) continue;
    const { width, height } = oversize.set.stock ?? oversize.set;
    const { columns = 1, rows = 1 } = oversize.needs ?? {};
    const tiles = columns * rows > 1 && !paper.small;
    if (
      tiles &&
      (sheetSettings.tile
        ? columns * rows <= sheetSettings.tile.columns * sheetSettings.tile.rows
        : !composed.spec.pieceSize)
    )
      continue;
    const piece = `a piece of ${(width / MM).toFixed(1)} x ${(height / MM).toFixed(1)} mm${oversize.needs ? '' : ' beside its back'}`;
    const otherwise = tiles ? `, or --tile ${columns}x${rows}` : oversize.needs ? '' : ', or --sides long-edge';
    const room = sheetSettings.tile ? 'on these tiles' : "inside this paper's margins";
    throw new UsageError(`${piece} does not fit ${room}`, `choose a larger --paper${otherwise}`);
  }
}

/** Few printers can turn an index card over, and the others would feed a card for each blank back. */
function withoutBlankBacks(composed: Composed, publication: Publication): [Composed, Publication] {
  const { paper, sheetSettings, sidesChosen } = publication;
  if (!paper.small || sidesChosen) return [composed, publication];
  const job = composed.pagination.job.filter(({ side }) => side);
  if (job.some(({ side }) => side!.place !== 'front')) return [composed, publication];
  return [
    { ...composed, pagination: { ...composed.pagination, job } },
    { ...publication, sheetSettings: { ...sheetSettings, sides: 'single' } },
  ];
}

export async function publish(laidOut: Composed, asked: Publication, report: Report): Promise<Published> {
  const [composed, publication] = withoutBlankBacks(laidOut, asked);
  const { pagination, captions } = composed;
  const { format, sheetSettings, paper, ink, draft, split } = publication;
  if (split) checkFormat('split', format, ['pdf', 'press']);
  if (isImposed(format)) checkFit(composed, publication);
  if (pagination.job.length === 0) {
    collectDiagnostics(composed, report);
    report.throwIfFailed();
  }
  const inked: ExportRequest['inked'] =
    ink === 'low' ? (await import('../impose/ink/low-ink.ts')).lowInk : (frame) => frame;
  const order: ExportRequest = { ...publication, composed, report, inked, stem: (part) => stemOf(publication, part) };
  const output = await (await EXPORTERS[format]())(order);
  collectDiagnostics(composed, report);
  if (!draft) report.throwIfFailed();

  const written = await writeOutput(output, order);
  return {
    files: output.files.map(({ pages, onPaper, onCard }, index) => ({ ...written[index]!, pages, onPaper, onCard })),
    format,
    paper: paper.label,
    sides: sheetSettings.sides,
    tiled: pagination.job.some(
      ({ section }) => section.oversize ?? (sheetSettings.tile && section.runs[0]!.kind === 'pages'),
    ),
    credit: (!output.credited && captions.credit) || undefined,
    diagnostics: report.diagnostics.map((diagnostic): Diagnostic => ({ ...diagnostic, severity: 'warning' })),
  };
}
