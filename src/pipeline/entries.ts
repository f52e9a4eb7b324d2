// Runs as the sections of a print job.
import type { Frame } from '../core/display/items.ts';
import { imposeBoards, type Oversize } from '../impose/boards.ts';
import type { Section } from '../impose/collate.ts';
import { imposePieces, type ImposeOptions } from '../impose/pieces.ts';
import { planSheets } from '../impose/plan.ts';
import { shareSheet } from '../impose/share.ts';
import type { Captioner, SheetSettings } from '../impose/sheet.ts';
import { isFacing } from '../layout/book.ts';
import type { PieceRun } from '../layout/pieces.ts';
import { foliosOf, imposePages, pageSides } from './page-sides.ts';
import type { Run } from './runs.ts';

export interface Entry extends Section {
  readonly part: string;
  /** The name that --only takes: `part` or `part/item`. */
  readonly name: string;
  readonly title: string | undefined;
  readonly stock: 'paper' | 'card';
  readonly runs: readonly Run[];
  /** Set where its pieces are too large for one sheet, and so are tiled. */
  readonly oversize?: Oversize;
  /** The anchors of a booklet, on its own pages. */
  readonly folios?: readonly (readonly [anchor: string, page: number])[];
}

export interface EntryOptions {
  readonly part: string;
  readonly stock: Entry['stock'];
  readonly sheetSettings: SheetSettings;
  readonly rightToLeft: boolean;
  /** Whether pages go on the printer's paper. */
  readonly imposed: boolean;
  /** Adds to the summary, if that item is printed. */
  note(name: string, words: string): void;
  /** Whether two items may share a sheet: not if only one of them is wanted, or more copies of one. */
  alike(name: string, other: string): boolean;
  caption(title: string | undefined, ...sheet: Parameters<Captioner>): Frame;
}

/** More sizes than this on one sheet would be a puzzle to cut. */
const MOST_GUESTS = 8;

const shares = (run: Run): run is PieceRun => run.kind === 'pieces' && run.element.props['share-sheet'] !== false;

export function nameOf(part: string, { element }: Pick<Run, 'element'>): string {
  return element.props.id === undefined ? part : `${part}/${element.props.id}`;
}

export function entriesOf(runs: readonly Run[], binding: EntryOptions): Entry[] {
  const { part, stock, sheetSettings, rightToLeft } = binding;
  const filled = runs.filter((run) => run.kind === 'pages' || run.pieces.length > 0);
  const entries: Entry[] = [];
  for (let index = 0; index < filled.length; index++) {
    const run = filled[index]!;
    const { title, follow = false } = run.element.props;
    const entry = { part, name: nameOf(part, run), title, stock, follows: follow && !isFacing(run.element.props) };
    const imposing: ImposeOptions = {
      sheetSettings,
      rightToLeft,
      caption: (sheet, width) => binding.caption(title, sheet, width),
    };
    if (run.kind === 'pages') {
      entries.push({
        ...entry,
        runs: [run],
        folios: foliosOf(run),
        sides: binding.imposed
          ? imposePages(run, entry.name, imposing, (words) => binding.note(entry.name, words))
          : pageSides(run),
      });
      continue;
    }
    const plan = planSheets(run, sheetSettings);
    if (!plan) {
      entries.push({ ...entry, runs: [run], ...imposeBoards(run, imposing) });
      continue;
    }
    const later = filled.slice(index + 1, index + 1 + MOST_GUESTS);
    const end = later.findIndex(
      (next) => !shares(run) || !shares(next) || !binding.alike(entry.name, nameOf(part, next)),
    );
    const sharing = shareSheet(plan, run, later.slice(0, end < 0 ? undefined : end).filter(shares), sheetSettings);
    const guests = later.slice(0, sharing.guests.length);
    entries.push({ ...entry, runs: [run, ...guests], sides: imposePieces(run, sharing, imposing) });
    index += guests.length;
  }
  return entries;
}

/** With their copies, but not the cards on which a text continues, nor their box. */
export function cardsIn(entries: readonly Entry[]): number {
  return entries
    .flatMap(({ runs }) => runs)
    .flatMap((run) => (run.kind === 'pieces' && run.element.name !== 'tuck-box' ? run.pieces : []))
    .filter(({ sequel }) => !sequel).length;
}
