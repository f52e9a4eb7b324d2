// A <tuck-box> as one piece.
import type { Face } from '../../core/display/piece.ts';
import { linePath, MM, placed, type Rect } from '../../core/geometry.ts';
import { transformed } from '../../core/matrix.ts';
import { PIECE_SIZES } from '../../core/sizes.ts';
import type { Element } from '../../template/element.ts';
import { allowedIn } from '../build-block.ts';
import type { LayoutContext } from '../context.ts';
import { type PieceRun, type PieceSizing, faceMaker } from '../pieces.ts';
import { assembled, OUT, type Panel } from './panels.ts';
import { tuckNet, type BoxSide } from './tuck-net.ts';

/** Playing cards, and the card of 250 to 300 g/m² that a home printer takes. */
const USUAL_THICKNESS = 0.32 * MM;
/** What a sleeve adds to its card. */
const SLEEVE = { width: 3 * MM, height: 4 * MM, thickness: 0.25 * MM };
const HATCH = 3 * MM;
/** A panel's colour runs this far onto a flap, so that a fold a little off shows no other. */
const LAP = 2 * MM;

/** Sides read downwards, like a book's spine, and the lids read from the front. */
const SIDES: Record<BoxSide, Pick<Panel, 'degrees' | 'reach'>> = {
  front: { reach: [OUT, 0, OUT, 0] },
  back: { reach: [0, OUT, 0, 0] },
  left: { degrees: 90, reach: [LAP, 0, LAP, LAP] },
  right: { degrees: 90, reach: [LAP, 0, LAP, 0] },
  top: { degrees: 180, reach: [LAP, OUT, 0, MM] },
  bottom: { degrees: 180, reach: [0, OUT, LAP, MM] },
};

/** Glue holds badly on toner, so its flap is bare, and hatched to say so. */
function glueFlap(place: Rect): Panel {
  const { width, height } = place;
  const path = Array.from({ length: Math.ceil((height + width) / HATCH) }, (_, index) =>
    linePath(0, index * HATCH, width, index * HATCH - width),
  ).flat();
  const face: Face = {
    width,
    height,
    items: [{ kind: 'path', path, stroke: { color: '#b0b0b0', width: 0.3 } }],
    background: '#ffffff',
    pattern: undefined,
    bleeds: false,
  };
  return { face, place, reach: [0, -LAP, 0, OUT] };
}

export function layoutTuckBox(element: Element, sizing: PieceSizing, context: LayoutContext): PieceRun {
  const { size = PIECE_SIZES['poker']!, cards, thickness = USUAL_THICKNESS, sleeves, title } = element.props;
  const { report } = context;
  if (cards === undefined && element.props.for === undefined)
    report.error({
      message: 'this <tuck-box> does not say what it holds',
      hint: 'add for="PART" to fit it to a part of the kit, or cards="54"',
      at: element.at,
    });
  const bare = size === 'index' ? sizing.index : size;
  const added = sleeves ? SLEEVE : { width: 0, height: 0, thickness: 0 };
  const card = { width: bare.width + added.width, height: bare.height + added.height };
  const net = tuckNet(card, (cards ?? 1) * (thickness + added.thickness));
  const layOut = faceMaker(element, context);

  const panels = new Map<BoxSide, Panel>();
  for (const panel of allowedIn(element.children, element, context)) {
    const { side } = panel.props;
    if (!side) continue;
    if (panels.has(side))
      report.error({ message: `this box has two panels for its ${side}`, hint: 'keep one of them', at: panel.at });
    const place = net.places[side];
    const { width, height } = SIDES[side].degrees === 90 ? { width: place.height, height: place.width } : place;
    // The thumb notch cuts into the front.
    const shape = side === 'front' ? transformed(net.die.outline, placed(-place.x, -place.y)) : 'rect';
    panels.set(side, { ...SIDES[side], place, face: layOut(panel, { width, height }, shape, true) });
  }
  const grounds = Object.entries(element.props).filter(([name]) => /^(?:background|pattern)/.test(name));
  const ground = layOut({ ...element, props: Object.fromEntries(grounds), children: [] }, net, 'rect', false);
  const whole = assembled(net, [...panels.values(), glueFlap(net.places.glue)], net.die);
  const front = {
    ...whole,
    items: [...ground.items, ...whole.items],
    background: ground.background,
    pattern: ground.pattern,
  };
  const { width, height } = net;
  const pieces = [{ title, front, back: undefined }];
  return { kind: 'pieces', element, width, height, shape: 'outline', secret: false, stock: undefined, pieces };
}
