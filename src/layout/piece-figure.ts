import type { Drawing } from '../core/display/items.ts';
import { faultMark } from '../core/display/marks.ts';
import { outlineOf, shapeOf } from '../core/display/piece.ts';
import { MM, placed, rectPath, type Rect, type Size } from '../core/geometry.ts';
import { PIECE_SIZES } from '../core/sizes.ts';
import { elementsIn } from '../template/element.ts';
import type { Setup, WidthRange } from './block.ts';
import { grounded } from './components/panels.ts';
import type { Pen } from './context.ts';
import { Figure } from './figures.ts';
import { fitted } from './paint/fit-picture.ts';
import { layoutPieces } from './pieces.ts';

const POKER = PIECE_SIZES['poker']!;
/** As a share of a card's width. */
const CORNER = 0.045;
const EDGE = { color: '#707070', width: 0.25 * MM, round: true };

/** A piece of the kit as an illustration. The pipeline has put the piece's own elements inside it. */
export class PieceFigure extends Figure {
  readonly #drawing: Drawing | undefined;

  constructor(setup: Setup) {
    super(setup);
    const { element, props, context } = setup;
    const [shown] = elementsIn(element.children).filter(({ name }) => name === 'pieces');
    const set = shown && layoutPieces(shown, { index: POKER, frontsOnly: false, fillsPaper: () => false }, context);
    const face = set?.pieces[0]?.[props.side === 'back' ? 'back' : 'front'];
    if (set && !face)
      context.report.error({ message: `"${props.name}" has no back to show`, hint: 'show its front', at: element.at });
    if (!face) return;
    const { width, height } = face;
    const [shape, trim] = [shapeOf(set, face), { x: 0, y: 0, width, height }];
    const path =
      shape === 'rect' && !face.die ? rectPath(trim, CORNER * Math.min(width, height)) : outlineOf(shape, trim);
    const items: Drawing['items'] = [
      { kind: 'path', path, fill: '#ffffff' },
      { kind: 'group', items: grounded(face), clip: path },
      { kind: 'path', path, stroke: EDGE },
    ];
    this.#drawing = { width, height, items };
  }

  override get givesWay(): boolean {
    return this.box.height === undefined;
  }

  protected get natural(): Size {
    return this.#drawing ?? POKER;
  }

  protected override contentWidths(): WidthRange {
    return { ...super.contentWidths(), least: 0 };
  }

  protected drawContent(area: Rect, _shrink: number, pen: Pen): void {
    const drawing = this.#drawing;
    if (!drawing) return void pen.items.push(faultMark(area));
    const { x, y, width } = fitted(drawing, area);
    const { alt, name } = this.setup.props;
    pen.items.push({
      kind: 'use',
      drawing,
      transform: placed(x, y, width / drawing.width),
      tag: this.figureTag(alt ?? name),
    });
  }
}
