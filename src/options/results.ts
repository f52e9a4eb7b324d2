// What the commands return. The library's types end here, and so need none of the engine's.
import type { Diagnostic } from '../core/diagnostics/report.ts';
import type { Sides } from '../impose/sheet.ts';
import type { Look } from './card-options.ts';
import type { JobCommand } from './commands.ts';
import type { Format } from './option.ts';

export interface PageRange {
  readonly first: number;
  readonly last: number;
  readonly sheets: number;
}

export interface FileFacts {
  readonly pages: number;
  /** A PDF's pages for plain paper and for card stock, counted from 1. */
  readonly onPaper: PageRange | undefined;
  readonly onCard: PageRange | undefined;
}

export interface OutputFile extends FileFacts {
  readonly path: string;
  /** The file's size. */
  readonly bytes: number;
}

export interface RenderedFile extends FileFacts {
  /** The path that it would have in the output folder. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** Pieces of one title, or a sheet of pages. */
export interface Change {
  /** As --only knows it. */
  readonly part: string;
  readonly title: string;
  readonly count: number;
  readonly reason: 'new' | 'changed' | 'more' | 'gone' | 'fewer';
}

export interface Changes {
  /** The earlier PDF. */
  readonly since: string;
  readonly printed: readonly Change[];
  readonly takeOut: readonly Change[];
  /** How many pieces and sheets of pages stay. */
  readonly unchanged: number;
}

export interface Published<File = OutputFile> {
  readonly files: readonly File[];
  /** Set by `since`. Where nothing is to be printed, there are no files. */
  readonly changes?: Changes;
  readonly format: Format;
  /** The shop that the files are for, by its full name. */
  readonly shop: string | undefined;
  /** Whether the PDFs are PDF/X-1a. */
  readonly pdfX: boolean;
  readonly paper: string;
  readonly sides: Sides;
  readonly language: string;
  /** How many printed strings came from each other language. */
  readonly fellBack: Readonly<Record<string, number>>;
  /** Whether something is spread over several sheets. */
  readonly tiled: boolean;
  /** Whether its pages keep their own size and their reading order. */
  readonly screen: boolean;
  /** The icons' credit, where it is owed and the files have no place to print it. */
  readonly credit: string | undefined;
  /** How tables and files that are not Unicode were read, and what of them is not printed. */
  readonly notes: readonly string[];
  /** Warnings; in a draft, also the errors that it was built in spite of. */
  readonly diagnostics: readonly Diagnostic[];
}

export interface BuildResult extends Published {
  readonly players: number;
}

export interface DeckResult extends Published {
  /** With their copies. */
  readonly cards: number;
}

export interface MapResult extends Published {
  readonly seed: string;
}

export type CalibrateResult = Published;

export interface Results {
  build: BuildResult;
  deck: DeckResult;
  map: MapResult;
  calibrate: CalibrateResult;
}

export type RenderResult<Command extends JobCommand = JobCommand> = Omit<Results[Command], 'files'> &
  Published<RenderedFile>;

export interface CheckResult {
  readonly ok: boolean;
  readonly diagnostics: readonly Diagnostic[];
  readonly checked: { game: string; players: number[]; papers: string[]; languages: string[]; options: string[] };
}

export interface NewResult {
  /** The game's name under content/ and templates/: the folder's, or that of the game that was copied. */
  readonly name: string;
  /** Set where a look was copied, and not a game. */
  readonly look?: Look;
  readonly files: readonly string[];
}

export interface TranslateResult {
  readonly path: string;
  readonly language: string;
  /** Counts of strings. `done`, `stale` and `missing` add up to `total`. One with a broken placeholder is missing. */
  readonly total: number;
  readonly done: number;
  readonly stale: number;
  readonly missing: number;
  readonly setAside: number;
}

export interface DevServer {
  readonly name: string;
  readonly url: string;
  close: () => Promise<void>;
}

export interface SiteResult {
  readonly folder: string;
  readonly games: readonly string[];
  readonly files: number;
  readonly bytes: number;
  /** The games' warnings. */
  readonly diagnostics: readonly Diagnostic[];
}
