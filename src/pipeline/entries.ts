import type { Frame, Item } from '../core/display/items.ts';
// Runs as the sections of a print job.
import { walk, isArt } from '../core/display/walk.ts';
import { imposeBoards, type Oversize } from '../impose/boards.ts';
import type { Section } from '../impose/collate.ts';
import { printableArea } from '../impose/grid.ts';
import { imposePieces, type ImposeOptions } from '../impose/pieces.ts';
import { planSheets, printsBacks, shareSheet } from '../impose/plan.ts';
import type { Captioner, SheetSettings, Side } from '../impose/sheet.ts';
import { planTiles, tileSides } from '../impose/tiles.ts';
import type { PageRun } from '../layout/pages.ts';
import type { Run } from './runs.ts';

export interface Entry extends Section {
  readonly part: string;
  /** As --only knows it: `part` or `part/item`. */
  readonly name: string;
  readonly title: string | undefined;
  readonly stock: 'paper' | 'card';
  readonly runs: readonly Run[];
  /** Set where its pieces are too large for one sheet, and so are tiled. */
  readonly oversize?: Oversize;
}

export interface EntryOptions {
  readonly part: string;
  readonly stock: Entry['stock'];
  readonly sheetSettings: SheetSettings;
  readonly rightToLeft: boolean;
  /** Whether two items may share a sheet: not if only one of them is wanted, or more copies of one. */
  alike(name: string, other: string): boolean;
  caption(title: string | undefined, ...sheet: Parameters<Captioner>): Frame;
}

export function nameOf(part: string, { element }: Pick<Run, 'element'>): string {
  return element.props.id === undefined ? part : `${part}/${element.props.id}`;
}

function anchorsIn(items: readonly Item[]): string[] {
  const ids: string[] = [];
  walk(items, (item) => {
    if (item.kind === 'anchor' && item.id) ids.push(item.id);
    return !isArt(item);
  });
  return ids;
}

function pageSides(run: PageRun): Side[] {
  const place = run.element.props.sides === 'one' ? 'front' : 'either';
  return run.frames.map((frame) => ({
    place,
    size: frame,
    anchors: anchorsIn(frame.items),
    draw: (number) => run.finish(frame, number),
  }));
}

function tiledSides(run: PageRun, name: string, { sheetSettings, caption }: ImposeOptions): Side[] {
  return run.frames.flatMap((frame, index) => {
    const pageNumber = (sheetSettings.anchors?.get(name) ?? 1) + index;
    const sides = tileSides(
      planTiles(printableArea(frame), sheetSettings.paper),
      () => run.finish(frame, pageNumber),
      caption,
    );
    return sides.with(0, { ...sides[0]!, anchors: anchorsIn(frame.items) });
  });
}

export function entriesOf(runs: readonly Run[], binding: EntryOptions): Entry[] {
  const { part, stock, sheetSettings, rightToLeft } = binding;
  const filled = runs.filter((run) => run.kind === 'pages' || run.pieces.length > 0);
  const entries: Entry[] = [];
  for (let index = 0; index < filled.length; index++) {
    const run = filled[index]!;
    const { title, follow = false } = run.element.props;
    const entry = { part, name: nameOf(part, run), title, stock, follows: follow };
    const imposing: ImposeOptions = {
      sheetSettings,
      rightToLeft,
      caption: (sheet, width) => binding.caption(title, sheet, width),
    };
    if (run.kind === 'pages') {
      entries.push({
        ...entry,
        runs: [run],
        sides: sheetSettings.tile ? tiledSides(run, entry.name, imposing) : pageSides(run),
      });
      continue;
    }
    const plan = planSheets(run, sheetSettings);
    if (!plan) {
      entries.push({ ...entry, runs: [run], ...imposeBoards(run, imposing) });
      continue;
    }
    const next = filled[index + 1];
    const guest =
      next?.kind === 'pieces' && next.element.props['share-sheet'] && binding.alike(entry.name, nameOf(part, next))
        ? next
        : undefined;
    const shared =
      guest && !printsBacks(run, sheetSettings) && !printsBacks(guest, sheetSettings)
        ? shareSheet(plan, run, guest, sheetSettings)
        : undefined;
    if (!shared) entries.push({ ...entry, runs: [run], sides: imposePieces(run, plan, imposing) });
    else
      entries.push({
        ...entry,
        runs: [run, filled[++index]!],
        sides: imposePieces(run, shared[0], imposing, { set: guest!, grid: shared[1] }),
      });
  }
  return entries;
}
