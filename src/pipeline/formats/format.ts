// What each --format is given, and what it gives back.
import type { Frame } from '../../core/display/items.ts';
import type { Host } from '../../core/host.ts';
import type { PageRange } from '../../options/results.ts';
import type { PrintSettings } from '../../project/print-settings.ts';
import type { Composed } from '../compose.ts';

export interface ExportRequest extends PrintSettings {
  readonly host: Host;
  readonly composed: Composed;
  readonly author: string | undefined;
  /** A frame in the ink that was asked for. */
  readonly inked: <Drawn extends Frame>(frame: Drawn) => Drawn;
  /** The name of a file or folder, without an ending. */
  readonly stem: (part?: string) => string;
}

export interface PlannedFile {
  /** From the output folder. */
  readonly name: string;
  readonly pages: number;
  readonly onPaper?: PageRange | undefined;
  readonly onCard?: PageRange | undefined;
  /** A file of several pages calls `step` after each. One that may be large comes in parts. */
  readonly write: (step: () => void) => Promise<Uint8Array | string> | string | AsyncIterable<Uint8Array>;
}

export interface Output {
  readonly files: readonly PlannedFile[];
  /** Whether the files print the icons' credit, or need none. */
  readonly credited: boolean;
  /** How many files may be in the making at once. Default: one. */
  readonly atOnce?: number;
}

/** Says which files there will be. Each is made only when it is asked for. */
export type Exporter = (order: ExportRequest) => Output | Promise<Output>;

/** Numbers of one width, so that files sort in order. */
export function padded(number: number, highest: number): string {
  return String(number).padStart(Math.max(3, String(highest).length), '0');
}
