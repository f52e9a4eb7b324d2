// Display-list items on a canvas. It uses only what a browser's canvas has.
import { holdsPicture, squareTo, wholePixels } from '../../art/pictures/uses.ts';
import { unmasked } from '../../core/display/colors.ts';
import { boundsOfPath } from '../../core/display/cover.ts';
import type {
  Color,
  GroupItem,
  ImageItem,
  Item,
  Layer,
  PathItem,
  Picture,
  PictureView,
  TextItem,
  Typeface,
  Gradient,
} from '../../core/display/items.ts';
import { paint, type Painter } from '../../core/display/walk.ts';
import { placed, rectPath, type Matrix, type Path, grown } from '../../core/geometry.ts';
import type { Pixels, Surface } from '../../core/host.ts';
import { boundsOn, multiply, boxOn, inverse, isBox } from '../../core/matrix.ts';

export type CanvasPictures = ReadonlyMap<Picture, { image: CanvasImageSource; view: PictureView }>;

const glyphs = new WeakMap<Typeface, Map<number, Path2D>>();

const keepsAxes = ([a, b, c, d]: Matrix): boolean => (b === 0 && c === 0) || (a === 0 && d === 0);

/** Halves go one way, whatever error they have gathered. */
const toPixel = (position: number): number => Math.round(position + 1e-3);

/** In pixels: an edge this near to a pixel's was meant to lie on it, and would otherwise let a trace of the paper through. */
const ROUNDING = 0.01;

/** A picture on whole pixels is copied and not resampled, which is sharper and six times as fast. */
function onWholePixels([a, b, c, d, x, y]: Matrix): Matrix {
  const whole = (length: number): number => Math.sign(length) * wholePixels(Math.abs(length));
  return [whole(a), whole(b), whole(c), whole(d), toPixel(x), toPixel(y)];
}

function lay(
  { context: { canvas } }: Surface,
  onto: CanvasRenderingContext2D,
  operation: GlobalCompositeOperation,
  alpha: number,
): void {
  onto.save();
  onto.resetTransform();
  onto.globalCompositeOperation = operation;
  onto.globalAlpha = alpha;
  onto.drawImage(canvas, 0, 0);
  onto.restore();
}

export class CanvasPainter {
  #context: CanvasRenderingContext2D;
  readonly #pixels: Pixels;
  readonly #pictures: CanvasPictures;
  readonly #painter: Painter<void> = {
    text: (item) => this.#drawText(item),
    path: (item) => this.#drawPath(item),
    use: ({ drawing, transform, color }) => this.draw(drawing.items, transform, color),
    image: (item) => this.#drawImage(item),
    group: (item) => this.#drawGroup(item),
    field: ({ items }) => this.draw(items),
    anchor: () => {},
    region: () => {},
  };
  /** From the items in hand to pixels. */
  #matrix = placed(0, 0);
  #current: Color = '#000000';

  constructor(context: CanvasRenderingContext2D, pixels: Pixels, pictures: CanvasPictures) {
    this.#context = context;
    this.#pixels = pixels;
    this.#pictures = pictures;
    // Corners are cut off where the other formats cut them.
    context.miterLimit = 4;
  }

  draw(items: readonly Item[], transform?: Matrix, color: Color = 'current'): void {
    const [matrix, current] = [this.#matrix, this.#current];
    [this.#matrix, this.#current] = [multiply(matrix, transform), this.#color(color)];
    for (const item of items) paint(item, this.#painter);
    [this.#matrix, this.#current] = [matrix, current];
  }

  #color(color: Color): Color {
    return color === 'current' ? this.#current : color;
  }

  #trace(path: Path, matrix: Matrix): void {
    const context = this.#context;
    context.setTransform(...matrix);
    context.beginPath();
    for (const segment of path) {
      if (segment[0] === 'Z') context.closePath();
      else if (segment[0] === 'C')
        context.bezierCurveTo(segment[1], segment[2], segment[3], segment[4], segment[5], segment[6]);
      else context[segment[0] === 'M' ? 'moveTo' : 'lineTo'](segment[1], segment[2]);
    }
  }

  /** The edges of an upright box move onto those of pixels, where they are within `reach` of them. */
  #traceArea(path: Path, matrix: Matrix, reach: number): void {
    if (!keepsAxes(matrix) || !isBox(path)) return this.#trace(path, matrix);
    const moved = (edge: number): number => (Math.abs(toPixel(edge) - edge) <= reach ? toPixel(edge) : edge);
    const { x, y, width, height } = boundsOn(matrix, path);
    const [left, top] = [moved(x), moved(y)];
    this.#trace(
      rectPath({ x: left, y: top, width: moved(x + width) - left, height: moved(y + height) - top }),
      placed(0, 0),
    );
  }

  #fillWithGradient(path: Path, { shape, stops, transform }: Gradient, rule: CanvasFillRule): void {
    const context = this.#context;
    const gradient =
      shape === 'linear' ? context.createLinearGradient(0, 0, 1, 0) : context.createRadialGradient(0, 0, 0, 0, 0, 1);
    for (const { offset, color } of stops) gradient.addColorStop(offset, color);
    const { x, y, width, height } = boxOn(grown(boundsOfPath(path), 1), inverse(transform));
    context.save();
    context.clip(rule);
    context.setTransform(...multiply(this.#matrix, transform));
    context.fillStyle = gradient;
    context.fillRect(x, y, width, height);
    context.restore();
  }

  #drawPath({ path, fill, evenOdd, stroke }: PathItem): void {
    const context = this.#context;
    if (stroke) this.#trace(path, this.#matrix);
    else this.#traceArea(path, this.#matrix, ROUNDING);
    if (typeof fill === 'object') this.#fillWithGradient(path, fill, evenOdd ? 'evenodd' : 'nonzero');
    else if (fill) {
      context.fillStyle = this.#color(fill);
      context.fill(evenOdd ? 'evenodd' : 'nonzero');
    }
    if (!stroke?.width) return;
    context.strokeStyle = this.#color(stroke.color);
    context.lineWidth = stroke.width;
    context.lineCap = stroke.round ? 'round' : 'butt';
    context.lineJoin = stroke.round ? 'round' : 'miter';
    context.setLineDash([...(stroke.dash ?? [])]);
    context.stroke();
  }

  #drawText({ x, y, size, color, words }: TextItem): void {
    const { face } = words[0]!;
    const scale = size / face.unitsPerEm;
    const outlines = glyphs.getOrInsertComputed(face, () => new Map());
    const line = multiply(this.#matrix, [scale, 0, 0, -scale, x, y]);
    this.#context.fillStyle = this.#color(color);
    let pen = 0;
    for (const { id, advance, dx, dy, blank } of words.flatMap((word) => word.glyphs)) {
      if (!blank) {
        this.#context.setTransform(...multiply(line, placed(pen + dx, dy)));
        this.#context.fill(outlines.getOrInsertComputed(id, () => this.#pixels.createPath(face.outlineOf(id))));
      }
      pen += advance;
    }
  }

  #drawImage(item: ImageItem): void {
    // A picture of which nothing shows has not been decoded.
    const { image, view } = this.#pictures.get(item.picture) ?? {};
    if (!image || !view) return;
    const exact = multiply(this.#matrix, squareTo(item));
    const whole = keepsAxes(exact) ? onWholePixels(exact) : exact;
    const { size, crop } = view;
    const growth = Math.hypot(whole[0], whole[1]) / size.width;
    const [a, b, c, d] = whole;
    this.#context.imageSmoothingQuality = growth > 1 ? 'high' : growth < 1 ? 'medium' : 'low';
    this.#context.setTransform(a / size.width, b / size.width, c / size.height, d / size.height, whole[4], whole[5]);
    this.#context.drawImage(image, crop.x, crop.y);
  }

  /** Paints items on a surface of their own, which the caller disposes of. */
  #drawApart(items: readonly Item[], transform: Matrix | undefined): Surface {
    const below = this.#context;
    const surface = this.#pixels.createSurface(below.canvas);
    this.#context = Object.assign(surface.context, { miterLimit: below.miterLimit });
    this.draw(items, transform);
    this.#context = below;
    return surface;
  }

  #drawLayer(item: GroupItem, { opacity = 1, blend = 'normal' }: Layer): void {
    const [painted, mask] = unmasked(item);
    using layer = this.#drawApart(painted, item.transform);
    using stencil = mask && this.#drawApart([mask], item.transform);
    if (stencil) lay(stencil, layer.context, 'destination-in', 1);
    lay(layer, this.#context, blend === 'normal' ? 'source-over' : blend, opacity);
  }

  #drawGroup(item: GroupItem): void {
    const { items, transform, clip, layer } = item;
    const drawInside = (): void => (layer ? this.#drawLayer(item, layer) : this.draw(items, transform));
    if (!clip) return drawInside();
    this.#context.save();
    // Soft edges would leave a light seam between two pictures.
    this.#traceArea(clip, multiply(this.#matrix, transform), holdsPicture(item) ? 1 : ROUNDING);
    this.#context.clip();
    drawInside();
    this.#context.restore();
  }
}
