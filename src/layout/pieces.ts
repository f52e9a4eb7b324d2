// <pieces>, <card> and <symbol> elements as frames of a fixed size.
import type { Drawing } from '../core/display/items.ts';
import type { Face, Piece, PieceSet } from '../core/display/piece.ts';
import { totalling } from '../core/display/walk.ts';
import { grown, PRINTER_MARGIN, SAFE_ZONE, type Size, rectPath } from '../core/geometry.ts';
import { LIMITS, pastLimit } from '../core/limits.ts';
import { PIECE_SIZES } from '../core/sizes.ts';
import { elementsIn, type Element, type Node } from '../template/element.ts';
import type { Props } from '../template/vocabulary.ts';
import { allowedIn, contentsOf, setupOf, type Parent } from './build-block.ts';
import { formOf } from './components/forms.ts';
import type { LayOutFace } from './components/panels.ts';
import type { Pen, LayoutContext } from './context.ts';
import { continuesOn, layOutSequels, noteSequel } from './continued.ts';
import { patternOf, plainBackground, withBleed } from './decoration.ts';
import { reportLostText } from './lost-text.ts';
import { holdsBlend } from './paint/compose-box.ts';
import { inLevels } from './paint/stacking.ts';
import { layOutOnce } from './reuse.ts';
import { Sameness } from './sameness.ts';
import { Stack } from './stack.ts';
import { deriveStyle, rootStyle } from './style.ts';

export interface PieceRun extends PieceSet {
  readonly kind: 'pieces';
  readonly element: Element;
}

export interface PieceSizing {
  /** What size="index" means on this paper. */
  index: Size;
  /** A size from the command line, which overrides the template's. */
  forced?: Size | undefined;
  /** Whether the backs of ordinary cards are left out. */
  frontsOnly: boolean;
  /** Whether a piece of this size is a whole sheet of the paper. */
  fillsPaper(size: Size): boolean;
}

const isBack = (node: Node): boolean => node.kind === 'element' && node.name === 'back';
const groundless = new WeakMap<Props, Props>();

/** A hexagon stands on a corner. One length measures it across its flats. */
function hexBounds({ width, height }: Size): Size {
  return { width, height: width === height ? (2 * width) / Math.sqrt(3) : height };
}

function layoutFace(element: Element, { width, height }: Size, parent: Parent): Face {
  const whole = setupOf(element, parent);
  // Imposition draws a plain ground. Any other is drawn here, and so is one that a child blends with.
  const background = plainBackground(whole);
  const { background: written, 'background-image': images } = element.props;
  const drawnHere = images !== undefined || (written !== undefined && !background);
  const props = drawnHere
    ? element.props
    : groundless.getOrInsertComputed(element.props, () => ({
        ...element.props,
        background: undefined,
        pattern: undefined,
      }));
  const setup = setupOf(element, parent, props);
  const pen: Pen = { items: [], trim: { width, height } };
  new Stack(
    ...contentsOf(
      setup,
      element.children.filter((node) => !isBack(node)),
    ),
  ).draw({ x: 0, y: 0, width, height }, 0, pen);
  const pattern = drawnHere ? undefined : patternOf(whole);
  const items = pen.stacked ? inLevels(pen.items, true) : pen.items;
  if (!drawnHere && background && !pattern && items.some(holdsBlend))
    items.unshift({ kind: 'path', path: rectPath(withBleed({ x: 0, y: 0, width, height }, pen)), fill: background });
  return {
    width,
    height,
    items,
    background,
    pattern,
    bleeds: pen.bleeds ?? false,
  };
}

/** A face that is laid out only once someone looks at it. */
function onDemand({ width, height }: Size, layOut: () => Face): Face {
  let laid: Face | undefined;
  const face = (): Face => (laid ??= layOut());
  return {
    width,
    height,
    get items() {
      return face().items;
    },
    get background() {
      return face().background;
    },
    get pattern() {
      return face().pattern;
    },
    get bleeds() {
      return face().bleeds;
    },
  };
}

/** Lays out the faces of a <pieces> or a <tuck-box>. Those that only repeat are made once. */
export function faceMaker(set: Element, context: LayoutContext, reused = true): LayOutFace {
  const style = deriveStyle(context.rootStyle, set.props);
  const repeats = new Map<string, Face>();
  const sameness = new Sameness();
  return (side, size, shape, read) => {
    const layOut = (on: LayoutContext): Face => {
      const face = layoutFace(side, size, { style, context: { ...on, piece: side }, tag: read ? undefined : null });
      reportLostText(face, shape, side, on);
      return face;
    };
    if (!reused) return layOut(context);
    const setting = [size.width, size.height, String(shape), Number(read)];
    const make = (): Face =>
      context.inspect
        ? onDemand(size, () => layOut(context))
        : layOutOnce(side, [...setting, set.props], context, layOut);
    return read ? make() : repeats.getOrInsertComputed(`${setting.join()} ${sameness.of(side)}`, make);
  };
}

export function layoutPieces(element: Element, sizing: PieceSizing, context: LayoutContext): PieceRun {
  const children = allowedIn(element.children, element, context);
  const cards = children.filter(({ name }) => name === 'card');
  const props = { ...cards[0]?.props, ...element.props };
  const { size: written = PIECE_SIZES['poker']!, secret = false } = props;
  const asked = sizing.forced ?? (written === 'index' ? sizing.index : written);
  const layOut = faceMaker(element, context);
  const form = formOf(element, props, asked, layOut, context);
  const shape = form?.shape ?? (props.shape === 'round' || props.shape === 'hex' ? props.shape : 'rect');
  const stock = !form && sizing.fillsPaper(asked) ? asked : undefined;
  const size = stock
    ? grown({ x: 0, y: 0, ...stock }, SAFE_ZONE - PRINTER_MARGIN)
    : shape === 'hex'
      ? hexBounds(asked)
      : (form ?? asked);
  /** A card's front, and a further face for as long as its text continues. */
  function facesOf(card: Element): Face[] {
    if (!continuesOn(card)) return [layOut(card, size, shape, true)];
    return layOutSequels(card, context, (on) => faceMaker(element, on, false)(card, size, shape, true));
  }
  const commonBack = children.find(isBack);

  const pieces: Piece[] = [];
  for (const [place, card] of cards.filter((each) => each.props.count !== 0).entries()) {
    const { count = 1, id, title } = card.props;
    const drawn = elementsIn(card.children).find(isBack) ?? commonBack;
    const formed = form?.facesOf(card, drawn, place);
    const back = formed ? formed.back : drawn && layOut(drawn, size, shape, false);
    const faces = formed ? [formed.front] : facesOf(card);
    // Text never goes on a back that is not printed, or that must tell nothing.
    const paired = faces.length > 1 && continuesOn(card) === 'back' && !sizing.frontsOnly && !secret;
    const own = faces.flatMap((front, index) =>
      paired && index % 2 === 1
        ? []
        : [{ id, title, sequel: index > 0, front, back: (paired && faces[index + 1]) || back }],
    );
    if (own.length > 1) noteSequel(card, own.length, context);
    if (pieces.length + count * own.length > LIMITS.pieces.most)
      context.report.fail(pastLimit('pieces', card.at, 'the kit'));
    for (let copy = 0; copy < count; copy++) pieces.push(...own);
  }
  if (secret && pieces.some(({ back }) => !back || back !== pieces[0]!.back)) {
    context.report.error({
      message: 'secret pieces must all have the same back',
      hint: 'give <pieces> one <back>, and its cards none',
      at: element.at,
    });
  }
  return { kind: 'pieces', element, width: size.width, height: size.height, shape, secret, stock, pieces };
}

/** With every use of a drawing spelled out, as a viewer has to. */
const shapesIn = totalling(({ kind }) => Number(kind !== 'use' && kind !== 'group'));

/** A <symbol> as a drawing in the colour of wherever it is used. */
export function layoutSymbol(element: Element, context: LayoutContext): Drawing {
  const style = { ...rootStyle(false), color: 'current' };
  const block = new Stack(...contentsOf(setupOf(element, { style, context, tag: null })));
  const width = Math.max(1, block.widths(0).most);
  const height = Math.max(1, block.height(width, 0));
  const pen: Pen = { items: [] };
  block.draw({ x: 0, y: 0, width, height }, 0, pen);
  if (shapesIn({ kind: 'group', items: pen.items }) > LIMITS['symbol size'].most)
    context.report.fail(pastLimit('symbol size', element.at));
  return { width, height, items: inLevels(pen.items, true) };
}
