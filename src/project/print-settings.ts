import { UsageError } from '../core/diagnostics/report.ts';
import { suggest } from '../core/diagnostics/suggest.ts';
import { MM, SAFE_ZONE } from '../core/geometry.ts';
import { parseLength } from '../core/sizes.ts';
import { isTwoSided, SIDES, type SheetSettings, type Sides, type Tiling } from '../impose/sheet.ts';
import { assembledSize } from '../impose/tiles.ts';
import { paperNamed, type Paper } from './paper.ts';

export const INKS = ['color', 'low'] as const;
export const FORMATS = ['pdf', 'press', 'png', 'svg', 'tts', 'cut'] as const;
export type Ink = (typeof INKS)[number];
export type Format = (typeof FORMATS)[number];

/** Counts pages or files. */
export type ProgressListener = (done: number, total: number) => void;

/** What `build`, `deck` and `map` share. Sizes and lengths are written as on the command line. */
export interface PrintOptions {
  /** The folder to write to. Default: `out`. */
  out?: string | undefined;
  /** `a4`, `letter`, `3x5in`, `200x280mm`. Default: the paper of the user's region. */
  paper?: string | undefined;
  /** Default: `long-edge`, or `single` with `tile`. */
  sides?: Sides | undefined;
  /** `X,Y` in mm: how far to move every back right and down. */
  offset?: string | undefined;
  /** `low` is black only, with art in outline. Default: `color`. */
  ink?: Ink | undefined;
  /** Default: `pdf`. */
  format?: Format | undefined;
  /** For `png` and `tts`. Default: 300. */
  dpi?: number | undefined;
  /** A bleed around each piece, such as `3mm`. */
  bleed?: string | undefined;
  /** `CxR`: spread each page over so many columns and rows of sheets. */
  tile?: string | undefined;
  /** Make the fields of a PDF a form. */
  fillable?: boolean | undefined;
  /** Build in spite of errors on the pages, and mark them in red. */
  draft?: boolean | undefined;
  onProgress?: ProgressListener | undefined;
}

export interface PrintSettings {
  readonly out: string;
  /** What pages are laid out on: with `tile`, the assembled sheets. `sheetSettings.paper` is one sheet. */
  readonly paper: Paper;
  readonly sheetSettings: SheetSettings;
  /** Whether the user said anything about sides. */
  readonly sidesChosen: boolean;
  readonly ink: Ink;
  readonly format: Format;
  readonly dpi: number;
  readonly fillable: boolean;
  readonly draft: boolean;
  readonly onProgress: ProgressListener | undefined;
}

const LONGEST_SHIFT = 10;
const MOST_TILES = 10;
const DPI = { least: 30, usual: 300, most: 2400 };
/** The formats with which an option means something. */
const FORMATS_OF: Partial<Record<keyof PrintOptions, readonly Format[]>> = {
  sides: ['pdf', 'press', 'png', 'svg', 'cut'],
  offset: ['pdf'],
  ink: ['pdf', 'press', 'png', 'svg', 'tts'],
  dpi: ['png', 'tts'],
  bleed: ['pdf', 'press', 'png', 'svg', 'cut'],
  tile: ['pdf'],
  fillable: ['pdf'],
};
const ONE_OF_THEM = 'leave out one of the two';

export function choice<const Choice extends string>(option: string, given: string, choices: readonly Choice[]): Choice {
  const found = choices.find((each) => each === given.toLowerCase());
  if (!found) throw new UsageError(`--${option} cannot be "${given}"`, suggest(given, choices));
  return found;
}

/** Whether a format puts pieces on sheets of paper. The others take one face at a time. */
export function isImposed(format: Format): boolean {
  return format === 'pdf' || format === 'cut';
}

export function checkFormat(option: string, format: Format, formats: readonly Format[]): void {
  if (formats.includes(format)) return;
  const fitting = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(formats);
  throw new UsageError(`--${option} does not go with --format ${format}`, `leave it out, or use --format ${fitting}`);
}

/** A bare number is millimetres. */
function shortLength(text: string): number | undefined {
  const bare = text.trim().replace(/^\+/, '').replace('−', '-');
  const length = parseLength(bare) ?? parseLength(`${bare}mm`);
  return length !== undefined && Math.abs(length) <= LONGEST_SHIFT * MM ? length : undefined;
}

function offsetOf(written: string): SheetSettings['offset'] {
  const [x, y, ...more] = written.split(',').map(shortLength);
  if (x !== undefined && y !== undefined && more.length === 0) return { x, y };
  throw new UsageError(
    `--offset cannot be "${written}"`,
    `give two amounts of up to ${LONGEST_SHIFT} mm, such as --offset 1.5,-2`,
  );
}

function bleedOf(written: string): number {
  const bleed = shortLength(written);
  if (bleed !== undefined && bleed >= 0) return bleed;
  throw new UsageError(`--bleed cannot be "${written}"`, `give a length of up to ${LONGEST_SHIFT} mm, such as 3mm`);
}

function dpiOf(dpi: number): number {
  if (dpi >= DPI.least && dpi <= DPI.most) return dpi;
  throw new UsageError(`--dpi cannot be ${dpi}`, `give a number from ${DPI.least} to ${DPI.most}`);
}

function tilingOf(written: string, paper: Paper): Tiling {
  const [columns = 0, rows = 0] = /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(written)?.slice(1).map(Number) ?? [];
  if (columns * rows < 2 || Math.max(columns, rows) > MOST_TILES) {
    const hint = `give columns and rows of sheets, from 2x1 to ${MOST_TILES}x${MOST_TILES}`;
    throw new UsageError(`--tile cannot be "${written}"`, hint);
  }
  if (paper.small) throw new UsageError(`${paper.label} is too small for --tile`, 'choose a larger --paper');
  return { columns, rows };
}

function checkTogether(options: PrintOptions, format: Format, sides: Sides): void {
  for (const [option, formats] of Object.entries(FORMATS_OF))
    if ((options[option as keyof PrintOptions] ?? false) !== false) checkFormat(option, format, formats);
  if (!isImposed(format) && (sides === 'fold' || sides === 'short-edge'))
    checkFormat(`sides ${sides}`, format, FORMATS.filter(isImposed));
  if (options.offset !== undefined && !isTwoSided(sides)) {
    const cause = options.sides ? `--sides ${sides}` : '--tile';
    throw new UsageError(`--offset moves the backs of two-sided sheets, and ${cause} prints none`, ONE_OF_THEM);
  }
  if (options.fillable && options.tile !== undefined)
    throw new UsageError('--fillable needs whole pages, and --tile cuts them up', ONE_OF_THEM);
}

export function printSettings(options: PrintOptions): PrintSettings {
  const sheet = paperNamed(options.paper);
  const format = choice('format', options.format ?? 'pdf', FORMATS);
  const sides = choice('sides', options.sides ?? (options.tile === undefined ? 'long-edge' : 'single'), SIDES);
  checkTogether(options, format, sides);
  const tile = options.tile === undefined ? undefined : tilingOf(options.tile, sheet);
  const usualBleed = format === 'press' ? SAFE_ZONE : undefined;
  const bleed = options.bleed === undefined ? usualBleed : bleedOf(options.bleed);
  return {
    out: options.out ?? 'out',
    paper: tile ? { ...sheet, ...assembledSize(sheet, tile) } : sheet,
    sheetSettings: { paper: sheet, sides, offset: offsetOf(options.offset ?? '0,0'), bleed, tile },
    sidesChosen: (options.sides ?? options.offset) !== undefined,
    ink: choice('ink', options.ink ?? 'color', INKS),
    format,
    dpi: dpiOf(options.dpi ?? DPI.usual),
    fillable: options.fillable ?? false,
    draft: options.draft ?? false,
    onProgress: options.onProgress,
  };
}
