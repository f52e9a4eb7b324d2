import type { Report } from '../../core/diagnostics/report.ts';
import type { JobSpec } from '../../pipeline/compose.ts';
import type { PrintOptions } from '../../project/print-settings.ts';
import type { Published } from '../../pipeline/publish.ts';
import type { Choices, Switches } from '../protocol.ts';

/** The switches as a command's options. */
export interface Picked extends PrintOptions {
  players?: number | undefined;
  lang?: string | undefined;
}

/** What a preview shows: a game, or the file of a deck. */
export interface Subject {
  readonly name: string;
  /** Folders of which every file matters, however deep. */
  readonly trees: readonly string[];
  /** Folders that may hold much else: only their own files matter, and the subfolders with art. */
  readonly folders: readonly string[];
  changed(path: string): void;
  /** Reads what has changed, and says which players and languages there are. It may throw a ContentError. */
  load(choices: Choices, report: Report): Switches;
  /** Call it after `load`. */
  spec(picked: Picked, report: Report): JobSpec;
  /** Runs the command that prints it. */
  publish(picked: Picked): Promise<Published>;
}
