// A frame as an SVG file that needs no font and no other file.
import { alphaOf, isOpaque, unmasked } from '../../core/display/colors.ts';
import type {
  Color,
  Drawing,
  Frame,
  GroupItem,
  Item,
  Fill,
  PathItem,
  TextItem,
  Typeface,
  UseItem,
  ImageItem,
  Gradient,
} from '../../core/display/items.ts';
import { paint, type Painter } from '../../core/display/walk.ts';
import type { Size } from '../../core/geometry.ts';
import { escaped, pathData, rounded, transformAttribute, trueSize } from './markup.ts';
import type { PictureElements } from './picture.ts';

export interface SvgOptions {
  /** Starts every id, so that several SVGs can share a web page. */
  readonly idPrefix?: string | undefined;
  readonly title?: string | undefined;
  /** A colour behind everything. Without it, bare paper is transparent. */
  readonly background?: Color | undefined;
  /** The size in pixels, in place of the true size. */
  readonly pixels?: Size | undefined;
  /** From a `pictureEmbedder`, which leaves out pictures of which nothing shows. */
  readonly pictures?: PictureElements;
}

const colorText = (color: Color | undefined): string =>
  color === 'current' ? 'currentColor' : escaped(color ?? 'none');

/** Not every program reads alpha in a colour. */
function colorAttributes(name: 'fill' | 'stroke' | 'stop', color: Color | undefined): string {
  const opacity = color && !isOpaque(color) ? ` ${name}-opacity="${rounded(alphaOf(color), 3)}"` : '';
  return ` ${name === 'stop' ? 'stop-color' : name}="${colorText(color?.slice(0, 7))}"${opacity}`;
}

function gradientElement({ shape, stops, transform }: Gradient, id: string): string {
  const geometry = shape === 'linear' ? 'x1="0" x2="1"' : 'cx="0" cy="0" r="1"';
  const placing = transformAttribute(transform).replace('transform', 'gradientTransform');
  const inside = stops.map(
    ({ offset, color }) => `<stop offset="${rounded(offset, 4)}"${colorAttributes('stop', color)}/>`,
  );
  return `<${shape}Gradient id="${id}" gradientUnits="userSpaceOnUse" ${geometry}${placing}>${inside.join('')}</${shape}Gradient>`;
}

function pathElement({ path, fill, evenOdd, stroke }: PathItem, filling: string): string {
  if (path.length === 0 || !(fill ?? stroke)) return '';
  let style = `${filling}${evenOdd ? ' fill-rule="evenodd"' : ''}`;
  if (stroke) {
    style += `${colorAttributes('stroke', stroke.color)} stroke-width="${rounded(stroke.width, 4)}"`;
    if (stroke.round) style += ' stroke-linecap="round" stroke-linejoin="round"';
    if (stroke.dash) style += ` stroke-dasharray="${stroke.dash.map((length) => rounded(length)).join(' ')}"`;
  }
  return `<path d="${pathData(path)}"${style}/>`;
}

class SvgBody {
  readonly definitions: string[] = [];
  readonly #prefix: string;
  readonly #pictures: PictureElements | undefined;
  readonly #ids = new Map<object, string>();
  /** A glyph without an outline, such as a space, has an empty id. */
  readonly #glyphs = new Map<Typeface, Map<number, string>>();
  readonly #painter: Painter<string> = {
    text: (item) => this.#text(item),
    path: (item) => pathElement(item, this.#filling(item.fill)),
    use: (item) => this.#use(item),
    image: (item) => this.#image(item),
    group: (item) => this.#group(item),
    field: ({ items }) => this.draw(items),
    anchor: () => '',
    region: () => '',
  };
  #count = 0;

  constructor(prefix: string, pictures: PictureElements | undefined) {
    this.#pictures = pictures;
    this.#prefix = prefix;
  }

  draw(items: readonly Item[]): string {
    let markup = '';
    for (const item of items) markup += paint(item, this.#painter);
    return markup;
  }

  #filling(fill: Fill | undefined): string {
    return typeof fill === 'object'
      ? ` fill="url(#${this.#define((id) => gradientElement(fill, id))})"`
      : colorAttributes('fill', fill);
  }

  #use({ drawing, transform, color }: UseItem): string {
    const tint = color && color !== 'current' ? ` color="${colorText(color)}"` : '';
    return `<use xlink:href="#${this.#drawing(drawing)}"${transformAttribute(transform)}${tint}/>`;
  }

  #image({ picture, x, y, width, height }: ImageItem): string {
    const element = this.#pictures?.get(picture);
    if (!element) return '';
    const id = this.#ids.getOrInsertComputed(picture, () => this.#define(element));
    return `<use xlink:href="#${id}"${transformAttribute([width, 0, 0, height, x, y])}/>`;
  }

  #define(element: (id: string) => string): string {
    const id = `${this.#prefix}${(this.#count++).toString(36)}`;
    this.definitions.push(element(id));
    return id;
  }

  #drawing(drawing: Drawing): string {
    return this.#ids.getOrInsertComputed(drawing, () =>
      this.#define((id) => `<g id="${id}">${this.draw(drawing.items)}</g>`),
    );
  }

  #glyph(face: Typeface, glyph: number): string {
    return this.#glyphs
      .getOrInsertComputed(face, () => new Map())
      .getOrInsertComputed(glyph, () => {
        const outline = face.outlineOf(glyph);
        return outline && this.#define((id) => `<path id="${id}" d="${outline}"/>`);
      });
  }

  #text({ x, y, size, color, words }: TextItem): string {
    const { face } = words[0]!;
    const scale = size / face.unitsPerEm;
    let [pen, glyphs] = [0, ''];
    for (const word of words) {
      for (const { id, advance, dx, dy, blank } of word.glyphs) {
        const shape = !blank && this.#glyph(face, id);
        if (shape) glyphs += `<use xlink:href="#${shape}" x="${rounded(pen + dx)}"${dy ? ` y="${rounded(dy)}"` : ''}/>`;
        pen += advance;
      }
    }
    const label = escaped(words.map(({ text }) => text).join(''));
    return `<g aria-label="${label}"${colorAttributes('fill', color)}${transformAttribute([scale, 0, 0, -scale, x, y])}>${glyphs}</g>\n`;
  }

  #group(item: GroupItem): string {
    const { transform, clip, layer } = item;
    const [painted, mask] = unmasked(item);
    let attributes = transform ? transformAttribute(transform) : '';
    if (clip)
      attributes += ` clip-path="url(#${this.#define((id) => `<clipPath id="${id}"><path d="${pathData(clip)}"/></clipPath>`)})"`;
    if (mask)
      attributes += ` mask="url(#${this.#define((id) => `<mask id="${id}" style="mask-type:alpha">${this.draw([mask])}</mask>`)})"`;
    if (layer)
      attributes += ` opacity="${rounded(layer.opacity ?? 1, 3)}" style="isolation:isolate;mix-blend-mode:${layer.blend ?? 'normal'}"`;
    return `<g${attributes}>${this.draw(painted)}</g>\n`;
  }
}

/** Its user units are the frame's points. */
export function writeSvg(
  frame: Frame,
  { idPrefix = '', title, background, pixels, pictures }: SvgOptions = {},
): string {
  const body = new SvgBody(`k${idPrefix.replaceAll(/[^a-z\d-]/gi, (other) => `_${other.charCodeAt(0)}_`)}-`, pictures);
  const drawn = body.draw(frame.items);
  const [width, height] = [rounded(frame.width, 3), rounded(frame.height, 3)];
  const size = pixels
    ? `width="${pixels.width}" height="${pixels.height}" preserveAspectRatio="none"`
    : trueSize(frame);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ${size} viewBox="0 0 ${width} ${height}" color="#000000">`,
    ...(title ? [`<title>${escaped(title)}</title>`] : []),
    `<defs>${body.definitions.join('\n')}</defs>`,
    ...(background ? [`<rect width="${width}" height="${height}" fill="${colorText(background)}"/>`] : []),
    `${drawn}</svg>\n`,
  ].join('\n');
}
