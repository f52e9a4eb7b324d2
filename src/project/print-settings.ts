import { UsageError } from '../core/diagnostics/report.ts';
import { MM, SAFE_ZONE } from '../core/geometry.ts';
import type { Host } from '../core/host.ts';
import { parseLength } from '../core/sizes.ts';
import type { PressProfile } from '../export/pdf/x/output-intent.ts';
import { isTwoSided, type SheetSettings, type Sides, type Tiling } from '../impose/sheet.ts';
import { assembledSize } from '../impose/tiles.ts';
import { checkFormat, formatOf } from '../options/check-options.ts';
import type { BuildOptions } from '../options/commands.ts';
import { type Format, FORMATS } from '../options/option.ts';
import type { Ink, ProgressListener, PrintOptions } from '../options/print-options.ts';
import { SHOPS, type Shop } from '../options/shops.ts';
import { paperNamed, type Paper } from './paper.ts';
import { OWN_PROFILE, pressProfile } from './profile.ts';

export interface PrintSettings {
  readonly out: string;
  /** What pages are laid out on: with `tile`, the assembled sheets. `sheetSettings.paper` is one sheet. */
  readonly paper: Paper;
  readonly sheetSettings: SheetSettings;
  /** Whether the user said anything about sides. */
  readonly sidesChosen: boolean;
  readonly ink: Ink;
  readonly format: Format;
  readonly shop: Shop | undefined;
  /** Set where the PDF is to be PDF/X-1a. */
  readonly profile: PressProfile | undefined;
  /** Infinity where pictures keep all their pixels. */
  readonly dpi: number;
  readonly fillable: boolean;
  readonly draft: boolean;
  /** One file for each part. */
  readonly split: boolean;
  /** Pages keep their own size and their reading order. */
  readonly screen: boolean;
  readonly onProgress: ProgressListener | undefined;
}

const LONGEST_SHIFT = 10;
const MOST_TILES = 10;
const DPI = { least: 30, usual: 300, most: 2400 };

const ONE_OF_THEM = 'leave out one of the two';

/** Whether a format puts pieces on sheets of paper. The others take one face at a time. */
export function isImposed(format: Format): boolean {
  return format === 'pdf' || format === 'cut';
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

function spaceOf(option: string, written: string | number): number {
  const length = shortLength(String(written));
  if (length !== undefined && length >= 0) return length;
  throw new UsageError(`--${option} cannot be "${written}"`, `give a length of up to ${LONGEST_SHIFT} mm, such as 3mm`);
}

function dpiOf(dpi: number | 'full', format: Format): number {
  if (dpi === 'full') {
    checkFormat('--dpi full', format, ['pdf', 'press', 'svg']);
    return Infinity;
  }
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

function checkTogether(options: PrintOptions & Pick<BuildOptions, 'screen'>, format: Format, sides: Sides): void {
  if (!isImposed(format) && (sides === 'fold' || sides === 'short-edge'))
    checkFormat(`--sides ${sides}`, format, FORMATS.filter(isImposed));
  if (options.offset !== undefined && !isTwoSided(sides)) {
    const cause = options.sides ? `--sides ${sides}` : '--tile';
    throw new UsageError(`--offset moves the backs of two-sided sheets, and ${cause} prints none`, ONE_OF_THEM);
  }
  if (options.gap !== undefined && !isImposed(format)) checkFormat('--gap', format, FORMATS.filter(isImposed));
  if (options.screen && options.tile !== undefined)
    throw new UsageError('--screen keeps pages whole, and --tile cuts them up', ONE_OF_THEM);
  if (options.profile !== undefined && Number(options.dpi) < DPI.usual)
    throw new UsageError(`--profile needs a --dpi of ${DPI.usual} or more`, 'leave out --dpi');
  if (options.fillable && options.tile !== undefined)
    throw new UsageError('--fillable needs whole pages, and --tile cuts them up', ONE_OF_THEM);
}

export function printSettings(
  host: Host,
  options: PrintOptions & Pick<BuildOptions, 'split' | 'screen'>,
): PrintSettings {
  const sheet = paperNamed(options.paper ?? host.usualPaper());
  const [format, shop] = [formatOf(options), options.shop && SHOPS[options.shop]];
  const profile = options.profile ?? (shop?.format === 'press' ? OWN_PROFILE : undefined);
  const { sides = options.tile === undefined ? 'long-edge' : 'single' } = options;
  checkTogether(options, format, sides);
  const tile = options.tile === undefined ? undefined : tilingOf(options.tile, sheet);
  const usualBleed = format === 'press' ? SAFE_ZONE : undefined;
  const bleed = options.bleed === undefined ? usualBleed : spaceOf('bleed', options.bleed);
  const gap = options.gap === undefined ? undefined : spaceOf('gap', options.gap);
  return {
    out: options.out ?? 'out',
    paper: tile ? { ...sheet, ...assembledSize(sheet, tile) } : sheet,
    sheetSettings: { paper: sheet, sides, offset: offsetOf(options.offset ?? '0,0'), bleed, gap, tile },
    sidesChosen: (options.sides ?? options.offset) !== undefined,
    ink: options.ink ?? 'color',
    format,
    shop,
    profile: profile === undefined ? undefined : pressProfile(host, profile),
    dpi: dpiOf(options.dpi ?? DPI.usual, format),
    fillable: options.fillable ?? false,
    draft: options.draft ?? false,
    split: options.split ?? false,
    screen: options.screen ?? false,
    onProgress: options.onProgress,
  };
}
