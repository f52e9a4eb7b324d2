import type {
  AnchorItem,
  Color,
  FieldItem,
  GroupItem,
  ImageItem,
  Item,
  PathItem,
  Tag,
  TextItem,
  UseItem,
} from '../../core/display/items.ts';
// Display-list items as a PDF content stream.
import { paint, type Painter } from '../../core/display/walk.ts';
import type { Matrix, Path } from '../../core/geometry.ts';
import type { PdfFont } from './font.ts';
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

export class Content {
  readonly anchors: AnchorItem[] = [];
  readonly #resources: Resources;
  /** Absent in a drawing, which is tagged where it is used. */
  readonly #structure: Structure | undefined;
  readonly #paths = new Map<Path, string>();
  readonly #widgets: ReadonlyMap<FieldItem, Reference> | undefined;
  readonly #painter: Painter<void> = {
    text: (item) => this.#drawText(item),
    path: (item) => this.#drawPath(item),
    use: (item) => this.#drawUse(item),
    image: (item) => this.#drawImage(item),
    group: (item) => this.#drawGroup(item),
    field: (item) => this.#drawField(item),
    anchor: (item) => void this.anchors.push(item),
    region: () => {},
  };
  #text = '';
  /** The open marked content: a tag, `null` for decoration, `undefined` for none. */
  #marked: Tag | null | undefined;
  #run: { font?: PdfFont; size?: number; color: Color } | undefined;

  /** `widgets` are the fields that a form has taken over, which are only tagged here. */
  constructor(resources: Resources, structure?: Structure, widgets?: ReadonlyMap<FieldItem, Reference>) {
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

  #drawText({ x, y, size, color, words, tag }: TextItem): void {
    this.#mark(tag ?? null);
    if (color === 'current' && this.#run?.color !== color) this.#endText();
    if (!this.#run) this.#text += 'q BT ';
    const run = (this.#run ??= { color: 'current' });
    const { face } = words[0]!;
    const font = this.#resources.font(face);
    let text = run.color === color ? '' : colorOperators(color)[0];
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

  #drawPath({ path, fill, evenOdd, stroke }: PathItem): void {
    if (path.length === 0 || !(fill ?? stroke)) return;
    this.#endText();
    this.#mark(null);
    let style = fill ? colorOperators(fill)[0] : '';
    if (stroke) {
      style += `${colorOperators(stroke.color)[1]}${factor(stroke.width)} w `;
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
    this.#text += `q ${colorOperators(color).join('')}${matrixOperator(transform)}/${this.#resources.form(drawing)} Do Q\n`;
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

  #drawGroup({ items, transform, clip, role }: GroupItem): void {
    this.#mark(undefined);
    this.#text += `q ${transform ? matrixOperator(transform) : ''}${clip ? `${pathOperators(clip)}W n ` : ''}`;
    if (role?.type === 'piece' && this.#structure) this.#structure.inSection(() => this.draw(items));
    else this.draw(items);
    this.#mark(undefined);
    this.#text += 'Q\n';
  }
}
