// What each item of a kit is on a virtual table: a deck, a bag, a sheet, a board or a book.
import type { Frame } from '../../core/display/items.ts';
import { MM, placed, type Matrix } from '../../core/geometry.ts';
import { pointsOf } from '../../core/matrix.ts';
import { safeName } from '../../data/safe-name.ts';
import type { TablePiece, TablePieces, TableThing } from '../../export/tabletop/things.ts';
import { cutOut } from '../../impose/cut-out.ts';
import type { Sheet } from '../../impose/sheet.ts';
import { TABLE } from '../../project/game/handouts.ts';
import { holderOf } from '../../project/selection.ts';
import { forEachElement, type Element } from '../../template/element.ts';
import type { Composed } from '../compose.ts';
import { groupsWithCopies, writtenShape } from '../equal-pieces.ts';
import type { Printable, PrintableGroup } from '../printables.ts';

/** A token is no longer than this. */
const LONGEST_TOKEN = 45 * MM;
/** A board is wider than this both ways. */
const WIDEST_CARD = { any: 150 * MM, withGrid: 90 * MM };
/** Tokens of so few kinds get a bag for each. */
const MOST_BAGS = 8;

type About = Pick<TableThing, 'name' | 'title' | 'holder'>;

const elementOf = ({ entry, set }: PrintableGroup): Element => (set ?? entry.runs[0]!).element;

function isPlayedOn(group: PrintableGroup): boolean {
  let found = false;
  forEachElement([elementOf(group)], ({ name, props }) => {
    found ||= name === 'map' || name === 'board' || props.panels !== undefined;
  });
  return found;
}

/** The two faces of a standee or a tent, which lie head to head at the middle of what is printed. */
function standingSides({ width, height, items, folds = [] }: Sheet): Pick<TablePiece, 'front' | 'back'> {
  const foot = folds.length > 1 ? pointsOf(folds[0]!)[0]![1] : 0;
  const side = (transform: Matrix): Frame => ({
    width,
    height: height / 2 - foot,
    items: [{ kind: 'group', items, transform }],
  });
  return { front: side(placed(0, -height / 2)), back: side([-1, 0, 0, -1, width, height / 2]) };
}

function shown(face: Printable): Frame {
  return typeof face.shape === 'object' ? cutOut(face.draw(), face.shape) : face.draw();
}

/** `faces` are those of a group and of its copies. */
function piecesOf(group: PrintableGroup, faces: readonly Printable[], about: About): TablePieces[] {
  const { secret = false } = group.set ?? {};
  const stands = ['standee', 'tent'].includes(writtenShape(elementOf(group)) ?? '');
  const shape = stands ? 'standing' : (group.set?.shape ?? 'rect');
  const backs = new Map<Printable, Frame>();
  const sidesOf = (face: Printable): Pick<TablePiece, 'front' | 'back'> =>
    stands
      ? standingSides(face.draw())
      : { front: shown(face), back: face.back && backs.getOrInsertComputed(face.back, shown) };
  const { width, height } = faces[0]!;
  const distinct = [...new Set(faces)];
  const numbered = (index: number): string => (distinct.length > 1 ? `${about.title} ${index + 1}` : about.title);
  const made = new Map(
    distinct.map((face, index): [Printable, TablePiece] => [
      face,
      // The table shows a name on hover, and in a search of the deck.
      { title: secret ? about.title : face.title || numbered(index), ...sidesOf(face) },
    ]),
  );
  const pieces = faces.map((face) => made.get(face)!);
  const all = { ...about, width, height, shape, secret, pieces } as const;
  const apart = (kind: TablePieces['kind'], some: TablePiece[]): TablePieces => ({
    ...all,
    kind,
    title: some[0]!.title,
    pieces: some,
  });

  if (!group.set) return pieces.map((piece) => apart(isPlayedOn(group) ? 'board' : 'sheet', [piece]));
  const board = Math.min(width, height) > (isPlayedOn(group) ? WIDEST_CARD.withGrid : WIDEST_CARD.any);
  if (board && !secret && !stands) return pieces.map((piece) => apart('board', [piece]));
  if ((shape === 'rect' || shape === 'round') && Math.max(width, height) > LONGEST_TOKEN)
    return [{ ...all, kind: 'deck' }];
  if (secret || distinct.length > MOST_BAGS || distinct.length === pieces.length) return [{ ...all, kind: 'bag' }];
  return [...Map.groupBy(pieces, (piece) => piece).values()].map((copies) => apart('bag', copies));
}

export function tableThings(composed: Composed): TableThing[] {
  const { captions, spec } = composed;
  const aboutOf = ({ name, title }: Pick<PrintableGroup, 'name' | 'title'>): About => {
    const holder = holderOf({ handouts: spec.handouts }, name);
    return {
      name: safeName(name.toLowerCase()),
      title: title || captions.title,
      holder: holder === TABLE ? undefined : holder,
    };
  };
  const copies = Map.groupBy(groupsWithCopies(composed, 0), ({ printables }) => printables[0]);
  const items = [...copies.values()]
    .map((groups) => ({ group: groups[0]!, faces: groups.flatMap(({ printables }) => printables) }))
    .filter(({ group }) => elementOf(group).name !== 'tuck-box');
  const isBooklet = (group: PrintableGroup): boolean => elementOf(group).props.booklet ?? false;
  // Pages that are to be written on or played on lie open. The other pages of a part are read, as one book.
  const isRead = (group: PrintableGroup): boolean =>
    isBooklet(group) ||
    (!group.set && !aboutOf(group).holder && elementOf(group).props.sides !== 'one' && !isPlayedOn(group));
  const together = Map.groupBy(items, (item) =>
    isRead(item.group) && !isBooklet(item.group) ? item.group.entry.part : item,
  );

  return [...together.values()].flatMap((some): TableThing[] => {
    const { group, faces } = some[0]!;
    const pages = some.flatMap((item) => item.group.printables);
    if (!isRead(group) || (pages.length === 1 && !isBooklet(group))) return piecesOf(group, faces, aboutOf(group));
    const { part } = group.entry;
    const { width, height } = pages[0]!;
    const about = aboutOf(some.length > 1 ? { name: part, title: captions.titleOfPart(part) } : group);
    return [{ ...about, kind: 'book', width, height, pages: pages.map((page) => page.draw()) }];
  });
}
