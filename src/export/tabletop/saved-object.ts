// Things on a table as a saved object of Tabletop Simulator.
import type { Frame } from '../../core/display/items.ts';
import { INCH, type Size } from '../../core/geometry.ts';
import { centredIn } from '../../impose/turn.ts';
import { gridFor, inBatches, LARGEST_GRID } from '../png/face-sheet.ts';
import { arrange, type Spot } from './arrange.ts';
import type { TableFiles } from './table-files.ts';
import type { TableBook, TablePiece, TablePieces, TableThing } from './things.ts';

/** From front to back at a scale of 1, in the game's units. The width follows from the picture's shape. */
const DEPTH = { card: 3.06, tile: 2, token: 3.3, figure: 2, book: 4, bag: 3 };
/** A poker card has a scale of 1. */
const UNITS_PER_POINT = DEPTH.card / (3.5 * INCH);
/** Just above the felt. */
const HEIGHT = { resting: 1, dropped: 1.5 };
/** The last place is for the face that other players see of a card in a hand. */
const MOST_CARDS = LARGEST_GRID.columns * LARGEST_GRID.rows - 1;
const FEWEST_ACROSS = 2;
const CARD_TYPE = { rect: 1, round: 4 };
const TILE_TYPE = { rect: 0, hex: 1, round: 2, outline: 0, standing: 0 };
const BAG_ORDER = { lastInFirstOut: 0, random: 2 };
const WHITE = { r: 1, g: 1, b: 1 };
const LEATHER = { r: 0.7, g: 0.37, b: 0.1 };

const rounded = (value: number): number => Number(value.toFixed(4));
const scaleFor = (kind: keyof typeof DEPTH, { height }: Size): number => (height * UNITS_PER_POINT) / DEPTH[kind];

/** The game reads square brackets in a name as colours and styles. */
const nickname = (title: string): string => title.replaceAll('[', '［').replaceAll(']', '］');

function transformAt(
  { x, z, scale, far }: Spot,
  size: number,
  { faceDown = false, turn = 0, y = HEIGHT.dropped } = {},
): Record<string, number | undefined> {
  const [posX, posZ, across] = [x, z, size * scale].map(rounded);
  const rotY = ((far ? 360 : 180) + turn) % 360;
  return { posX, posY: y, posZ, rotX: 0, rotY, rotZ: faceDown ? 180 : 0, scaleX: across, scaleY: 1, scaleZ: across };
}

function deckOf(deck: TablePieces, spot: Spot, files: TableFiles, nextKey: () => number): object {
  const { name, pieces, width, height } = deck;
  const blank: Frame = { width, height, items: [] };
  const places = new Map<TablePiece, { CardID: number; CustomDeck: Record<number, object> }>();
  for (const some of inBatches([...new Set(pieces)], MOST_CARDS)) {
    const key = nextKey();
    const [fronts, backs] = [some.map(({ front }) => front), some.map(({ back }) => back ?? blank)];
    const unique = new Set(backs).size > 1;
    const grid = pieces.length > 1 ? gridFor(some.length + 1, deck, LARGEST_GRID, FEWEST_ACROSS) : gridFor(1, deck);
    const last = grid.columns * grid.rows - 1;
    const cells = (faces: readonly Frame[]): (Frame | undefined)[] =>
      Array.from({ length: last + 1 }, (_, slot) => faces[slot] ?? (slot === last ? backs[0] : undefined));
    const sheet = {
      FaceURL: files.sheet(`${name}-fronts`, cells(fronts), grid),
      BackURL: unique ? files.sheet(`${name}-backs`, cells(backs), grid) : files.face(`${name}-back`, backs[0]!),
      NumWidth: grid.columns,
      NumHeight: grid.rows,
      BackIsHidden: true,
      UniqueBack: unique,
      Type: CARD_TYPE[deck.shape === 'round' ? 'round' : 'rect'],
    };
    some.forEach((piece, slot) => places.set(piece, { CardID: 100 * key + slot, CustomDeck: { [key]: sheet } }));
  }
  // Cards with nothing on their backs would lie there as a white patch.
  const faceDown = pieces.some(({ back }) => back);
  const common = { Transform: transformAt(spot, scaleFor('card', deck), { faceDown }), SidewaysCard: width > height };
  const cards = pieces.map((piece) => ({
    Name: 'Card',
    Nickname: nickname(piece.title),
    ...common,
    Hands: true,
    HideWhenFaceDown: true,
    ...places.get(piece)!,
  }));
  // A deck needs two cards.
  if (cards.length === 1) return { ...cards[0], Name: 'CardCustom' };
  return {
    Name: 'DeckCustom',
    Nickname: nickname(deck.title),
    ...common,
    DeckIDs: cards.map(({ CardID }) => CardID),
    CustomDeck: Object.fromEntries(cards.flatMap(({ CustomDeck }) => Object.entries(CustomDeck))),
    ContainedObjects: cards,
  };
}

function tileOf(thing: TablePieces, { title, front, back }: TablePiece, spot: Spot, files: TableFiles): object {
  const { kind, name, shape, secret, height } = thing;
  // The game's hexagon lies on a side, in a square picture.
  const turn = shape === 'hex' ? 270 : 0;
  const shown = (degrees: 90 | 270) => (face: Frame) =>
    turn ? centredIn({ width: height, height }, face, degrees) : face;
  const y = kind === 'board' ? HEIGHT.resting : HEIGHT.dropped;
  return {
    Name: 'Custom_Tile',
    Nickname: nickname(title),
    Transform: transformAt(spot, scaleFor('tile', thing), { faceDown: secret, turn, y }),
    ColorDiffuse: WHITE,
    Locked: kind === 'board',
    Hands: secret,
    HideWhenFaceDown: secret,
    CustomImage: {
      ImageURL: files.face(name, front, shown(90)),
      ImageSecondaryURL: back ? files.face(`${name}-back`, back, shown(270)) : '',
      CustomTile: { Type: TILE_TYPE[shape], Thickness: 0.1, Stackable: kind === 'bag' && !secret, Stretch: true },
    },
  };
}

/** The game cuts a token along its picture's edge, and gives it no back. */
function tokenOf(thing: TablePieces, { title, front }: TablePiece, spot: Spot, files: TableFiles): object {
  return {
    Name: 'Custom_Token',
    Nickname: nickname(title),
    Transform: transformAt(spot, scaleFor('token', thing)),
    ColorDiffuse: WHITE,
    Locked: thing.kind === 'board',
    CustomImage: {
      ImageURL: files.face(thing.name, front, undefined, true),
      CustomToken: { Thickness: 0.1, MergeDistancePixels: 5, Stackable: false },
    },
  };
}

function figureOf(
  { name }: TablePieces,
  { title, front, back = front }: TablePiece,
  spot: Spot,
  files: TableFiles,
): object {
  const Transform = transformAt(spot, scaleFor('figure', front));
  return {
    Name: 'Figurine_Custom',
    Nickname: nickname(title),
    Transform: { ...Transform, scaleY: Transform['scaleX'] },
    ColorDiffuse: WHITE,
    CustomImage: { ImageURL: files.face(name, front), ImageSecondaryURL: files.face(`${name}-back`, back) },
  };
}

function pieceOf(thing: TablePieces, piece: TablePiece, spot: Spot, files: TableFiles): object {
  if (thing.shape === 'standing') return figureOf(thing, piece, spot, files);
  return (thing.shape === 'outline' && !piece.back ? tokenOf : tileOf)(thing, piece, spot, files);
}

function bagOf(bag: TablePieces, spot: Spot, files: TableFiles): object {
  const Transform = transformAt(spot, 1);
  return {
    Name: 'Bag',
    Nickname: nickname(bag.title),
    Transform: { ...Transform, scaleY: Transform['scaleX'] },
    ColorDiffuse: LEATHER,
    Bag: { Order: bag.secret ? BAG_ORDER.random : BAG_ORDER.lastInFirstOut },
    ContainedObjects: bag.pieces.map((piece) => pieceOf(bag, piece, spot, files)),
  };
}

function bookOf(book: TableBook, spot: Spot, files: TableFiles): object {
  return {
    Name: 'Custom_PDF',
    Nickname: nickname(book.title),
    Transform: transformAt(spot, scaleFor('book', book)),
    ColorDiffuse: WHITE,
    CustomPDF: { PDFUrl: files.book(book.name, book.pages), PDFPassword: '', PDFPage: 0, PDFPageOffset: 0 },
  };
}

/** Adds what it points to to `files`. */
export function savedObject(title: string, things: readonly TableThing[], files: TableFiles): object {
  const footprints = things.map((thing) => ({
    thing,
    width: thing.kind === 'bag' ? DEPTH.bag : thing.width * UNITS_PER_POINT,
    height: thing.kind === 'bag' ? DEPTH.bag : thing.height * UNITS_PER_POINT,
  }));
  const byHolder = Map.groupBy(footprints, ({ thing }) => thing.holder);
  const shared = byHolder.get(undefined) ?? [];
  byHolder.delete(undefined);
  const spots = arrange(shared, [...byHolder.values()]);
  let key = 0;
  const ObjectStates = footprints.map((footprint) => {
    const [{ thing }, spot] = [footprint, spots.get(footprint)!];
    if (thing.kind === 'book') return bookOf(thing, spot, files);
    if (thing.kind === 'deck') return deckOf(thing, spot, files, () => ++key);
    return thing.kind === 'bag' ? bagOf(thing, spot, files) : pieceOf(thing, thing.pieces[0]!, spot, files);
  });
  return { SaveName: title, ObjectStates };
}
