// Tabletop Simulator: sheets of cards, and a saved object that deals them.
import type { Frame, Item } from '../core/display/items.ts';
import type { PieceSet } from '../core/display/piece.ts';
import { INCH, rectPath } from '../core/geometry.ts';
import { PIECE_SIZES } from '../core/sizes.ts';

export interface TableCard {
  readonly title: string | undefined;
  readonly front: Frame;
  readonly back: Frame;
}

/** Cards of one size. Copies of a card are the same object. */
export interface TableDeck {
  readonly name: string;
  readonly title: string;
  readonly shape: PieceSet['shape'];
  readonly cards: readonly TableCard[];
}

export interface TablePicture {
  readonly name: string;
  readonly frame: Frame;
  readonly dpi: number;
}

const [MOST_COLUMNS, MOST_ROWS, FEWEST] = [10, 7, 2];
/** The last place is for the face that other players see of a card in a hand. */
const MOST_CARDS = MOST_COLUMNS * MOST_ROWS - 1;
const LONGEST_SIDE = 4096;
const CARD_TYPE = { rect: 1, outline: 1, hex: 3, round: 4 };
/** In the table's units, in which a card of scale 1 is about this wide. */
const CARD_SPACING = 3;

/** The grid for so many cards, and the hidden face, whose longer side is shortest. */
function gridFor(count: number, { width, height }: Frame): { columns: number; rows: number; longest: number } {
  return Array.from({ length: MOST_COLUMNS - FEWEST + 1 }, (_, index) => {
    const columns = FEWEST + index;
    const rows = Math.max(FEWEST, Math.ceil((count + 1) / columns));
    return { columns, rows, longest: Math.max(columns * width, rows * height) };
  })
    .filter(({ rows }) => rows <= MOST_ROWS)
    .reduce((best, grid) => (grid.longest < best.longest ? grid : best));
}

/** Every cell is a whole number of pixels, so that no card shows a sliver of the next. */
function sheetOf(
  name: string,
  faces: readonly Frame[],
  hidden: Frame,
  [columns, rows]: [number, number],
  wanted: number,
): TablePicture {
  const { width, height } = hidden;
  const dpi = Math.min(wanted, (LONGEST_SIDE * INCH) / Math.max(columns * width, rows * height));
  const whole = (length: number): number => (Math.max(1, Math.floor((length * dpi) / INCH + 1e-6)) * INCH) / dpi;
  const [across, down] = [whole(width), whole(height)];
  const cell = ({ items }: Frame, index: number): Item => ({
    kind: 'group',
    items,
    transform: [across / width, 0, 0, down / height, (index % columns) * across, Math.floor(index / columns) * down],
    clip: rectPath({ x: 0, y: 0, width, height }),
  });
  const items = [...faces.map(cell), cell(hidden, columns * rows - 1)];
  return { name, dpi, frame: { width: columns * across, height: rows * down, items } };
}

export function tabletop(
  title: string,
  decks: readonly TableDeck[],
  dpi: number,
  urlOf: (picture: string) => string,
): { pictures: TablePicture[]; savedObject: object } {
  const pictures: TablePicture[] = [];
  const add = (picture: TablePicture): string => (pictures.push(picture), urlOf(picture.name));
  let [lastKey, left] = [0, 0];

  function objectOf({ name, title: nickname, shape, cards }: TableDeck): object {
    const distinct = [...new Set(cards)];
    const places = new Map<TableCard, { id: number; sheet: Record<number, object> }>();
    for (let start = 0; start < distinct.length; start += MOST_CARDS) {
      const some = distinct.slice(start, start + MOST_CARDS);
      const key = ++lastKey;
      const stem = `${String(key).padStart(3, '0')}-${name}`;
      const { back } = some[0]!;
      const { columns, rows } = gridFor(some.length, back);
      const unique = some.some((card) => card.back !== back);
      const sheetOfSide = (side: 'front' | 'back'): TablePicture =>
        sheetOf(
          `${stem}-${side}s.png`,
          some.map((card) => card[side]),
          back,
          [columns, rows],
          dpi,
        );
      const entry = {
        FaceURL: add(sheetOfSide('front')),
        BackURL: add(unique ? sheetOfSide('back') : sheetOf(`${stem}-back.png`, [], back, [1, 1], dpi)),
        NumWidth: columns,
        NumHeight: rows,
        BackIsHidden: true,
        UniqueBack: unique,
        Type: CARD_TYPE[shape],
      };
      some.forEach((card, slot) => places.set(card, { id: 100 * key + slot, sheet: { [key]: entry } }));
    }
    const { width, height } = cards[0]!.front;
    const scale = height / PIECE_SIZES['poker']!.height;
    const room = (CARD_SPACING * width) / PIECE_SIZES['poker']!.width;
    const posX = (left += room) - room / 2;
    const Transform = {
      posX,
      posY: 1,
      posZ: 0,
      rotX: 0,
      rotY: 180,
      rotZ: 180,
      scaleX: scale,
      scaleY: 1,
      scaleZ: scale,
    };
    const contained = cards.map((card) => {
      const { id, sheet } = places.get(card)!;
      return { Name: 'Card', CardID: id, Nickname: card.title ?? '', Transform, CustomDeck: sheet };
    });
    // A deck needs two cards.
    if (contained.length === 1) return contained[0]!;
    return {
      Name: 'DeckCustom',
      Nickname: nickname,
      Transform,
      DeckIDs: contained.map(({ CardID }) => CardID),
      CustomDeck: Object.fromEntries(contained.flatMap(({ CustomDeck }) => Object.entries(CustomDeck))),
      ContainedObjects: contained,
    };
  }
  return { savedObject: { SaveName: title, ObjectStates: decks.map(objectOf) }, pictures };
}
