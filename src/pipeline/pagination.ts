// Page numbers. A page's number is its place in the whole kit, so a page printed alone still says where it belongs.
import { UsageError } from '../core/diagnostics/report.ts';
import { collate, type Page } from '../impose/collate.ts';
import { isTwoSided, type SheetSettings, type Side } from '../impose/sheet.ts';
import type { PageRange } from '../options/results.ts';
import { copiesOf, holderOf, isSelected, type PageSpan, type Selection } from '../project/selection.ts';
import { nameOf, type Entry } from './entries.ts';

export interface Pagination {
  /** The whole kit, whatever is printed of it. */
  readonly entries: readonly Entry[];
  /** The pages to print. */
  readonly job: readonly Page<Entry>[];
  /** The same, had --pages not picked some. What a cover says of the file holds for its reprint too. */
  readonly unpicked: readonly Page<Entry>[];
  /** Extra copies carry the numbers of the first. */
  readonly numbers: ReadonlyMap<Side, number>;
  readonly anchors: ReadonlyMap<string, number>;
  readonly parts: ReadonlyMap<string, PageRange>;
}

/** Where the wanted pages of a job lie, counted from 1. */
export function rangeOf(
  job: readonly Page<Entry>[],
  sheetSettings: SheetSettings,
  wanted: (entry: Entry) => boolean,
  withBlanks = true,
): PageRange | undefined {
  const holds = ({ section, side }: Page<Entry>): boolean => wanted(section) && (withBlanks || side !== undefined);
  const [first, last] = [job.findIndex(holds) + 1, job.findLastIndex(holds) + 1];
  const sheets = isTwoSided(sheetSettings.sides) ? Math.ceil(last / 2) - Math.floor((first - 1) / 2) : last - first + 1;
  return first > 0 ? { first, last, sheets } : undefined;
}

/** The pages of a job that --handouts puts in one holder's file. */
export function pagesHeld(
  job: readonly Page<Entry>[],
  holder: string,
  selection: Selection,
  sheetSettings: SheetSettings,
): Page<Entry>[] {
  const entries = new Set(job.map(({ section }) => section));
  return collate(
    [...entries].filter(({ name }) => holderOf(selection, name) === holder),
    sheetSettings,
  );
}

/** The kit's entries, cut down to the sheets that hold these pages. Each page keeps its side of its sheet. */
export function entriesOnSheets(
  all: readonly Page<Entry>[],
  pages: readonly PageSpan[],
  { sides }: SheetSettings,
): Entry[] {
  const perSheet = isTwoSided(sides) ? 2 : 1;
  const sheetOf = (page: number): number => Math.ceil(page / perSheet);
  const past = pages.find(({ to }) => sheetOf(to) > sheetOf(all.length));
  if (past && all.length > 0)
    throw new UsageError(`the kit has no page ${past.to}`, `give --pages from 1 to ${all.length}`);
  const picked = all
    .map((page, index) => ({ ...page, number: index + 1 }))
    .filter(
      ({ side, number }) =>
        side && pages.some(({ from, to }) => sheetOf(from) <= sheetOf(number) && sheetOf(number) <= sheetOf(to)),
    );
  return [...Map.groupBy(picked, ({ section }) => section)].map(([entry, own]) => ({
    ...entry,
    sides: own.map(({ side }) => side!),
    follows: own[0]!.number % 2 === 0,
  }));
}

export function numberPages(entries: readonly Entry[], selection: Selection, sheetSettings: SheetSettings): Pagination {
  const copied = (entry: Entry, copies: number): Entry[] =>
    Array.from({ length: copies }, () => ({ ...entry, follows: entry.follows && copies === 1 }));
  const whole = entries.flatMap((entry) => copied(entry, Math.max(1, copiesOf(selection, entry.name))));
  const all = collate(whole, sheetSettings);
  const numbers = new Map<Side, number>();
  const anchors = new Map<string, number>();
  all.forEach(({ section, side }, index) => {
    if (!side) return;
    numbers.getOrInsert(side, index + 1);
    for (const run of section.runs) {
      const name = nameOf(section.part, run);
      const starts = run === section.runs[0] || side === section.sides.findLast(({ place }) => place !== 'back');
      if (starts) for (const anchor of [section.part, name]) anchors.getOrInsert(anchor, index + 1);
    }
    if (side === section.sides[0])
      for (const [anchor, folio] of section.folios ?? []) anchors.getOrInsert(anchor, folio);
    for (const anchor of side.anchors) anchors.getOrInsert(anchor, index + 1);
  });
  const parts = new Map(
    entries.map(({ part }) => [part, rangeOf(all, sheetSettings, (entry) => entry.part === part, false)!]),
  );
  const isWanted = ({ name }: Entry): boolean => isSelected(selection, name) && copiesOf(selection, name) > 0;
  const unpicked = whole.every(isWanted) ? all : collate(whole.filter(isWanted), sheetSettings);
  const picked = selection.pages && entriesOnSheets(all, selection.pages, sheetSettings);
  return {
    entries,
    job: picked ? collate(picked.filter(isWanted), sheetSettings) : unpicked,
    unpicked,
    numbers,
    anchors: new Map([...anchors, ...(sheetSettings.anchors ?? [])]),
    parts,
  };
}
