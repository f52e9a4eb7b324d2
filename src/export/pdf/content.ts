// Display-list items as a PDF content stream.
import { lineBox, textOfLine } from '../../art/glyph-ink.ts';
import { alphaOf, isOpaque, unmasked } from '../../core/display/colors.ts';
import { boundsOfPath } from '../../core/display/cover.ts';
import type {
  AnchorItem,
  Color,
  FieldItem,
  GroupItem,
  ImageItem,
  Item,
  Layer,
  PathItem,
  Tag,
  TextItem,
  UseItem,
  Gradient,
} from '../../core/display/items.ts';
import { paint, type Painter } from '../../core/display/walk.ts';
import { placed, type Matrix, type Path } from '../../core/geometry.ts';
import { apply, boundsOfPoints, cornersOf, multiply } from '../../core/matrix.ts';
import type { PdfFont } from './font.ts';
import type { Link } from './links.ts';
import { factor, point, type Reference } from './pdfkit.ts';
import type { Resources } from './resources.ts';
import type { Structure } from './structure.ts';

const colors = new Map<Color, [fill: string, stroke: string]>();

/** Greys are written as grey, so that a printer makes them with black ink alone. */
export function colorOperators(color: Color): [fill: string, stroke: string] {
  let operators = colors.get(color);
  if (!operators) {
    const [red, green, blue] = [1, 3, 5].map((at) => Math.round(parseInt(color.slice(at, at + 2), 16) / 0.255) / 1000);
    const fill =
      color === 'current' ? '' : red === green && green === blue ? `${red} g ` : `${red} ${green} ${blue} rg `;
    colors.set(color, (operators = [fill, fill.toUpperCase()]));
  }
  return operators;
}

function pathOperators(path: Path): string {
  let text = '';
  for (const segment of path) {
    if (segment[0] === 'Z') text += 'h ';
    else if (segment[0] === 'C')
      text += `${point(segment[1])} ${point(segment[2])} ${point(segment[3])} ${point(segment[4])} ${point(segment[5])} ${point(segment[6])} c `;
    else text += `${point(segment[1])} ${point(segment[2])} ${segment[0] === 'M' ? 'm' : 'l'} `;
  }
  return text;
}

function matrixOperator([a, b, c, d, x, y]: Matrix): string {
  return `${factor(a)} ${factor(b)} ${factor(c)} ${factor(d)} ${point(x)} ${point(y)} cm `;
}

interface Surroundings {
  /** Absent in a drawing, which is tagged where it is used. */
  readonly structure?: Structure | undefined;
  /** The fields that a form has taken over, which are only tagged here. */
  readonly widgets?: ReadonlyMap<FieldItem, Reference> | undefined;
  /** What `current` stands for, where that has alpha. */
  readonly current?: Color;
}

function firstTag(item: Item): Tag | undefined {
  return (
    ('tag' in item && item.tag) || (item.kind === 'group' ? item.items.values().map(firstTag).find(Boolean) : undefined)
  );
}

export class Content {
  /** These two are placed on the page. */
  readonly anchors: AnchorItem[] = [];
  readonly links: Link[] = [];
  #toPage = placed(0, 0);
  readonly #resources: Resources;
  readonly #current: Color;
  readonly #structure: Structure | undefined;
  readonly #paths = new Map<Path, string>();
  readonly #widgets: ReadonlyMap<FieldItem, Reference> | undefined;
  readonly #painter: Painter<void> = {
    text: (item) => {
      this.#drawText(item);
      if (item.href) this.#addLink(item, item.href);
    },
    path: (item) => this.#drawPath(item),
    use: (item) => this.#drawUse(item),
    image: (item) => this.#drawImage(item),
    group: (item) => this.#drawGroup(item),
    field: (item) => this.#drawField(item),
    anchor: (item) => void this.anchors.push({ ...item, y: apply(this.#toPage, [0, item.y])[1] }),
    region: () => {},
  };
  #text = '';
  /** The open marked content: a tag, `null` for decoration, `undefined` for none. */
  #marked: Tag | null | undefined;
  #run: { font?: PdfFont; size?: number; color: Color } | undefined;

  constructor(resources: Resources, { structure, widgets, current = 'current' }: Surroundings = {}) {
    this.#current = current;
    this.#widgets = widgets;
    this.#resources = resources;
    this.#structure = structure;
  }

  draw(items: readonly Item[]): void {
    for (const item of items) paint(item, this.#painter);
  }

  finish(): string {
    this.#mark(undefined);
    return this.#text;
  }

  #endText(): void {
    if (this.#run) this.#text += 'ET Q\n';
    this.#run = undefined;
  }

  #mark(tag: Tag | null | undefined): void {
    if (tag === undefined || (this.#structure && tag !== this.#marked)) this.#endText();
    if (!this.#structure || tag === this.#marked) return;
    if (this.#marked !== undefined) this.#text += 'EMC\n';
    if (tag !== undefined)
      this.#text += tag ? `/${tag.role}<</MCID ${this.#structure.mark(tag)}>>BDC ` : '/Artifact BMC ';
    this.#marked = tag;
  }

  #addLink(item: TextItem, href: string): void {
    const area = boundsOfPoints(cornersOf(lineBox(item, 0), this.#toPage));
    this.links.push({ ...area, href, text: textOfLine(item), tag: item.tag });
  }

  #color(color: Color): Color {
    return color === 'current' ? this.#current : color;
  }

  #operators(color: Color): [fill: string, stroke: string] {
    return this.#resources.inks?.operators(color) ?? colorOperators(color);
  }

  #drawText({ x, y, size, color: given, words, tag }: TextItem): void {
    const color = this.#resources.inks?.ofText(given) ?? this.#color(given);
    this.#mark(tag ?? null);
    if (this.#run && this.#run.color !== color && (color === 'current' || !isOpaque(this.#run.color))) this.#endText();
    if (!this.#run) this.#text += 'q BT ';
    const run = (this.#run ??= { color: 'current' });
    const { face } = words[0]!;
    const font = this.#resources.font(face);
    let text = run.color === color ? '' : this.#operators(color)[0] + this.#alpha(color);
    if (run.font !== font || run.size !== size) text += `/${font.name} ${factor(size)} Tf `;
    run.font = font;
    run.size = size;
    run.color = color;

    text += `1 0 0 -1 ${point(x)} ${point(y)} Tm[(`;
    let marks: UseItem[] | undefined;
    let left = x;
    for (const word of words) {
      const encoded = font.encode(word);
      text += encoded.text;
      if (encoded.marks)
        for (const { drawing, dx, dy } of encoded.marks) {
          const transform: Matrix = [size / 1000, 0, 0, -size / 1000, left + dx * size, y - dy * size];
          (marks ??= []).push({ kind: 'use', drawing, color, tag, transform });
        }
      left += word.width * size;
    }
    this.#text += `${text})]TJ\n`;
    if (marks) this.draw(marks);
  }

  #alpha(color: Color): string {
    return isOpaque(color) ? '' : this.#resources.paints.alpha(alphaOf(color));
  }

  #alphaMask(path: Path, gradient: Gradient): string {
    return this.#resources.paints.gradientMask(gradient, matrixOperator(gradient.transform), boundsOfPath(path));
  }

  #drawPath(item: PathItem): void {
    const { path, evenOdd, stroke } = item;
    if (path.length === 0 || !(item.fill ?? stroke)) return;
    const fill = typeof item.fill === 'string' ? this.#color(item.fill) : item.fill;
    const line = stroke && this.#color(stroke.color);
    // Painted at once, a line with alpha would hide the fill under it.
    if (fill && line && (typeof fill !== 'string' || !isOpaque(fill) || !isOpaque(line)))
      return this.draw([
        { ...item, stroke: undefined },
        { ...item, fill: undefined },
      ]);
    this.#endText();
    this.#mark(null);
    if (typeof fill === 'object') {
      const clip = `${pathOperators(path)}W${evenOdd ? '*' : ''} n `;
      this.#text += `q ${clip}${isOpaque(fill) ? '' : this.#alphaMask(path, fill)}${matrixOperator(fill.transform)}${this.#resources.paints.gradient(fill)}Q\n`;
      return;
    }
    let style = (fill ? this.#operators(fill)[0] : '') + this.#alpha(fill ?? line!);
    if (stroke) {
      style += `${this.#operators(line!)[1]}${factor(stroke.width)} w `;
      // Corners are cut off where SVG cuts them.
      style += stroke.round ? '1 J 1 j ' : '4 M ';
      if (stroke.dash) style += `[${stroke.dash.map(point).join(' ')}]0 d `;
    }
    const operator = fill ? (stroke ? 'B' : 'f') + (evenOdd ? '*' : '') : 'S';
    this.#text += `q ${style}${this.#paths.getOrInsertComputed(path, pathOperators)}${operator} Q\n`;
  }

  #drawUse({ drawing, transform, color = 'current', tag }: UseItem): void {
    if (drawing.items.length === 0) return;
    this.#endText();
    this.#mark(tag ?? null);
    const ink = this.#color(color);
    const form = this.#resources.form(drawing, isOpaque(ink) ? 'current' : ink);
    this.#text += `q ${this.#operators(ink).join('')}${matrixOperator(transform)}/${form} Do Q\n`;
  }

  #drawImage({ picture, x, y, width, height }: ImageItem): void {
    this.#endText();
    this.#mark(null);
    this.#text += `q ${matrixOperator([width, 0, 0, height, x, y])}/${this.#resources.pictures.nameOf(picture)} Do Q\n`;
  }

  #drawField(item: FieldItem): void {
    const widget = this.#widgets?.get(item);
    if (!widget) return this.draw(item.items);
    // Words that follow it must follow it in the tag tree too.
    this.#mark(undefined);
    this.#structure?.annotate(widget, { role: 'Form', parent: item.tag, alt: item.label });
  }

  #formOf(items: readonly Item[]): Reference {
    const content = new Content(this.#resources, { widgets: this.#widgets, current: this.#current });
    content.#toPage = this.#toPage;
    content.draw(items);
    this.anchors.push(...content.anchors);
    this.links.push(...content.links);
    return this.#resources.group(content.finish());
  }

  #maskOperators(mask: Item): string {
    if (mask.kind !== 'path' || typeof mask.fill !== 'object') return this.#resources.paints.mask(this.#formOf([mask]));
    // Viewers differ on a mask within a mask, which a gradient's alpha would be.
    const { path, fill } = mask;
    return this.#alphaMask(path, fill);
  }

  /** Screen readers take all of it for its first text's paragraph. */
  #drawLayer(item: GroupItem, layer: Layer): void {
    const [painted, mask] = unmasked(item);
    // pdf.js cannot mask and blend at once.
    if (mask && (layer.blend ?? 'normal') !== 'normal') {
      const items: Item[] = [{ kind: 'group', items: item.items, layer: { masked: true } }];
      return this.#drawLayer({ kind: 'group', items }, { ...layer, masked: false });
    }
    const masking = mask ? this.#maskOperators(mask) : '';
    const form = this.#formOf(painted);
    this.#mark(firstTag(item) ?? null);
    this.#text += `${masking}${this.#resources.paints.layer(layer)}/G${form.id} Do\n`;
  }

  #drawGroup(item: GroupItem): void {
    const { items, transform, clip, role, layer } = item;
    this.#mark(undefined);
    this.#text += `q ${transform ? matrixOperator(transform) : ''}${clip ? `${pathOperators(clip)}W n ` : ''}`;
    const outer = this.#toPage;
    this.#toPage = multiply(outer, transform);
    const known = this.links.length;
    if (layer) this.#drawLayer(item, layer);
    else if (role?.type === 'piece' && this.#structure) {
      this.#structure.inSection(() => this.draw(items));
      // The tags of a piece are closed by now.
      for (const link of this.links.slice(known)) link.tag = undefined;
    } else this.draw(items);
    this.#toPage = outer;
    this.#mark(undefined);
    this.#text += 'Q\n';
  }
}
