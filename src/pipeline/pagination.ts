import { collate, type Page } from '../impose/collate.ts';
import { isTwoSided, type SheetSettings, type Side } from '../impose/sheet.ts';
// Page numbers. A page's number is its place in the whole kit, so a page printed alone still says where it belongs.
import type { PageRange } from '../options/results.ts';
import { copiesOf, isSelected, type Selection } from '../project/selection.ts';
import { nameOf, type Entry } from './entries.ts';

export interface Pagination {
  /** The pages to print. */
  readonly job: readonly Page<Entry>[];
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
      const starts = run === section.runs[0] || side === section.sides.at(-1);
      if (starts) for (const anchor of [section.part, name]) anchors.getOrInsert(anchor, index + 1);
    }
    for (const anchor of side.anchors) anchors.getOrInsert(anchor, index + 1);
  });
  const parts = new Map(
    entries.map(({ part }) => [part, rangeOf(all, sheetSettings, (entry) => entry.part === part, false)!]),
  );
  const wanted = whole.filter(({ name }) => isSelected(selection, name) && copiesOf(selection, name) > 0);
  return {
    job: wanted.length === whole.length ? all : collate(wanted, sheetSettings),
    numbers,
    anchors: new Map([...anchors, ...(sheetSettings.anchors ?? [])]),
    parts,
  };
}
