// A job as the things that its user holds once it is printed and cut.
import { Fingerprints } from '../../core/display/fingerprint.ts';
import type { Item } from '../../core/display/items.ts';
import type { Piece } from '../../core/display/piece.ts';
import { childrenOf, isArt } from '../../core/display/walk.ts';
import { printsBacks } from '../../impose/plan.ts';
import { isTwoSided } from '../../impose/sheet.ts';
import { isPartial } from '../../project/selection.ts';
import type { Composed } from '../compose.ts';
import { entriesIn, hasFlow } from '../draw.ts';
import { holdingsOf, type KitManifest, type Unit } from './manifest.ts';
import { placesOf, type PlacedPiece } from './repack.ts';

const LONGEST_TITLE = 80;

export interface PieceUnit extends Unit {
  readonly placed: PlacedPiece;
}

export interface SheetUnit extends Unit {
  /** Its first page in the job, from 1. */
  readonly page: number;
}

function firstLine(items: readonly Item[], pattern: RegExp): string | undefined {
  for (const item of items) {
    const line =
      item.kind === 'text'
        ? item.words.map(({ text }) => text).join('')
        : isArt(item)
          ? ''
          : firstLine(childrenOf(item), pattern);
    if (line && pattern.test(line)) return line;
  }
  return undefined;
}

/** A piece with no title is known by its first line of words, or else of figures. */
function titleOf({ title, front: { items } }: Piece): string {
  return (title || firstLine(items, /\p{L}/u) || firstLine(items, /\S/) || '')
    .trim()
    .slice(0, LONGEST_TITLE)
    .toWellFormed();
}

function pieceUnits(composed: Composed, fingerprintOf: (printed: object) => string): PieceUnit[] {
  const { entries } = composed.pagination;
  const places = placesOf(entries);
  // --pages can take some sheets of a set. Its pieces are then not counted, and so would be printed again.
  const sideCounts = new Map(entries.map(({ runs, sides }) => [runs, sides.length]));
  const whole = entriesIn(composed).filter(({ runs, sides }) => sides.length >= (sideCounts.get(runs) ?? 0));
  const known = new Map<Piece, PieceUnit>();
  return whole
    .flatMap(({ runs }) => runs)
    .flatMap((run) => {
      if (run.kind === 'pages') return [];
      const backs = printsBacks(run, composed.spec.settings.sheetSettings);
      return run.pieces.map((piece) =>
        known.getOrInsertComputed(piece, () => {
          const placed = places.get(piece)!;
          const printed = { shape: run.shape, front: piece.front, back: backs ? piece.back : undefined };
          // A secret piece's number is its place on the sheets.
          const title = titleOf(piece) || (run.secret ? 'a piece without words' : `piece ${placed.number}`);
          return { name: placed.name, fingerprint: fingerprintOf(printed), title, placed };
        }),
      );
    });
}

/** A page goes with whatever is on its back. */
function sheetUnits({ pagination, captions, spec }: Composed, fingerprintOf: (printed: object) => string): SheetUnit[] {
  const { job, numbers } = pagination;
  const perSheet = isTwoSided(spec.settings.sheetSettings.sides) ? 2 : 1;
  return job.flatMap(({ section }, index) => {
    const sides =
      index % perSheet === 0
        ? job
            .slice(index, index + perSheet)
            .filter(hasFlow)
            .map(({ side }) => side!)
        : [];
    if (sides.length === 0) return [];
    const fingerprint = fingerprintOf(sides.map((side) => side.draw(numbers.get(side)!)));
    const pages = `page${sides.length > 1 ? 's' : ''} ${sides.map((side) => numbers.get(side)).join('-')}`;
    const title = [section.title ?? captions.titleOfPart(section.part), pages].filter(Boolean).join(', ');
    return [{ name: section.name, fingerprint, title, page: index + 1 }];
  });
}

export function unitsOf(composed: Composed): (SheetUnit | PieceUnit)[] {
  const { host, settings } = composed.spec;
  const fingerprints = new Fingerprints(host);
  const fingerprintOf = (printed: object): string => fingerprints.of([settings.ink, printed]);
  return [...sheetUnits(composed, fingerprintOf), ...pieceUnits(composed, fingerprintOf)];
}

export function manifestOf(composed: Composed): KitManifest {
  return (
    composed.manifest ?? {
      format: 1,
      partial: isPartial(composed.spec.selection),
      holdings: holdingsOf(unitsOf(composed)),
    }
  );
}
