// Some of a kit's pieces on sheets of their own.
import type { Piece } from '../../core/display/piece.ts';
import { collate } from '../../impose/collate.ts';
import { foldsOver } from '../../impose/plan.ts';
import type { PieceRun } from '../../layout/pieces.ts';
import { isImposed } from '../../project/print-settings.ts';
import { holderOf } from '../../project/selection.ts';
import type { Composed } from '../compose.ts';
import { entriesOf, nameOf, type Entry } from '../entries.ts';
import type { Pagination } from '../pagination.ts';

type Kit = Pick<Composed, 'spec' | 'captions' | 'pagination'>;

export interface PlacedPiece {
  readonly piece: Piece;
  readonly run: PieceRun;
  readonly entry: Entry;
  /** As --only knows its run. */
  readonly name: string;
  /** In its run, from 1. Copies and sequels count once. */
  readonly number: number;
}

export function placesOf(entries: readonly Entry[]): Map<Piece, PlacedPiece> {
  const places = new Map<Piece, PlacedPiece>();
  for (const entry of entries)
    for (const run of entry.runs) {
      if (run.kind === 'pages') continue;
      const name = nameOf(entry.part, run);
      let number = 0;
      for (const piece of new Set(run.pieces)) {
        if (!piece.sequel) number++;
        places.set(piece, { piece, run, entry, name, number });
      }
    }
  return places;
}

/** Pieces that are cut alike become one run, whichever they came from. The largest come first, and the rest fill their gaps. */
function runsOf(pieces: readonly PlacedPiece[], { spec, captions }: Kit): PieceRun[] {
  const cutOf = ({ run }: PlacedPiece): string =>
    [run.width, run.height, run.shape, run.secret, foldsOver(run, spec.settings.sheetSettings)].join();
  const byRun = [...Map.groupBy(pieces, ({ run }) => run).values()];
  return [...Map.groupBy(byRun, ([first]) => cutOf(first!)).values()]
    .map((alike): PieceRun => {
      const { run } = alike[0]![0]!;
      const titles = alike.map(([first]) => first!.run.element.props.title ?? captions.titleOfPart(first!.entry.part));
      const title = [...new Set(titles)].join(', ') || undefined;
      const element = { ...run.element, props: { ...run.element.props, title } };
      return { ...run, element, pieces: alike.flat().map(({ piece }) => piece) };
    })
    .sort((one, other) => other.width * other.height - one.width * one.height);
}

/** The job of these entries and these pieces. New sheets are no pages of the kit, and so have no number. */
export function repacked(kit: Kit, kept: readonly Entry[], pieces: readonly PlacedPiece[]): Pagination {
  const { spec, captions, pagination } = kit;
  const { selection, settings, language } = spec;
  const { sheetSettings, split, format } = settings;
  // Formats without sheets name their files for the parts and items.
  const apart = ({ entry, name }: PlacedPiece): string =>
    isImposed(format)
      ? [entry.stock, (split || selection.handouts) && entry.part, holderOf(selection, name)].join()
      : name;
  const packed = [...Map.groupBy(pieces, apart).values()].flatMap((together) => {
    const { part, stock } = together[0]!.entry;
    return entriesOf(runsOf(together, kit), {
      part,
      stock,
      sheetSettings,
      rightToLeft: language.rightToLeft,
      // These two are for pages, of which there are none here.
      imposed: true,
      note: () => {},
      alike: () => true,
      caption: (title, sheet, width) => captions.ofSheet(part, title, sheet, width),
    });
  });
  const entries = [...kept, ...packed].sort(
    (one, other) => Number(one.stock === 'card') - Number(other.stock === 'card'),
  );
  const unnumbered = packed.flatMap(({ sides }) => sides.map((side) => [side, 0] as const));
  return {
    ...pagination,
    job: collate(entries, sheetSettings),
    numbers: new Map([...pagination.numbers, ...unnumbered]),
  };
}
