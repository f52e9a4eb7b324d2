// A field as a widget: its place on the page, its kind, its value and its appearance.
import type { FieldItem, Item } from '../../../core/display/items.ts';
import { rectPath, type Matrix, type Rect } from '../../../core/geometry.ts';
import { boundsOn, scaleOf } from '../../../core/matrix.ts';
import { colorOperators, Content } from '../content.ts';
import { pdfText, point, type Dictionary, type Reference } from '../pdfkit.ts';
import type { Resources } from '../resources.ts';
import type { FaceChooser } from './faces.ts';
import { FONT_NAME, type FormFonts } from './fonts.ts';

export interface Placing {
  /** From the field to its page, on which y runs down. */
  readonly transform: Matrix;
  readonly pageHeight: number;
  readonly resources: Resources;
  readonly fonts: FormFonts;
  readonly chooseFace: FaceChooser;
}

type Entry<Type extends string> = Extract<FieldItem['entry'], { type: Type }>;

const PRINTED = 4;
const MULTILINE = 1 << 12;
const NO_SPELL_CHECK = 1 << 22;
const QUADDING = { left: 0, center: 1, right: 2 };
/** A widget clips its text, so it leaves room for what leans out of a line, in points, and above and below, in ems. */
const OVERHANG = 2;
const ASCENDER = 1.1;
const DESCENDER = 0.45;

/** Counter-clockwise, as a PDF counts it. */
function degreesOf([a, b]: Matrix): number {
  return (Math.round(Math.atan2(-b, a) / (Math.PI / 2)) * 90 + 360) % 360;
}

function annotation(label: string, box: Rect, { transform, pageHeight }: Placing): Dictionary {
  const { x, y, width, height } = boundsOn(transform, rectPath(box));
  return {
    Type: 'Annot',
    Subtype: 'Widget',
    F: PRINTED,
    TU: pdfText(label),
    Rect: [x, pageHeight - y - height, x + width, pageHeight - y].map(point),
    MK: { R: degreesOf(transform) },
    BS: { W: 0 },
  };
}

function formOf({ width, height }: Rect, Resources: Dictionary | Reference): Dictionary {
  return { Type: 'XObject', Subtype: 'Form', BBox: [0, 0, point(width), point(height)], Resources };
}

/** Viewers write typed text into this stream and its resources, so no two widgets may share them. */
function appearance(
  items: readonly Item[],
  box: Rect,
  { transform, resources }: Placing,
  fonts?: Dictionary,
): Reference {
  const content = new Content(resources);
  content.draw([{ kind: 'group', items, transform: [1, 0, 0, -1, -box.x, box.y + box.height] }]);
  const Value = items.length > 0 && resources.stream(content.finish(), formOf(box, resources.dictionary));
  const turn = (degreesOf(transform) * Math.PI) / 180;
  const [cos, sin] = [Math.round(Math.cos(turn)), Math.round(Math.sin(turn))];
  const operators = Value ? '/Value Do ' : '';
  return resources.stream(fonts ? `/Tx BMC ${operators}EMC` : operators, {
    ...formOf(box, { ...fonts, ...(Value && { XObject: { Value } }) }),
    Matrix: [cos, sin, -sin, cos, 0, 0],
  });
}

function tickWidget(field: FieldItem, { checked, mark }: Entry<'tick'>, placing: Placing): Dictionary {
  const state = checked ? 'Yes' : 'Off';
  const N = { Yes: appearance([mark], field, placing), Off: appearance([], field, placing) };
  return { ...annotation(field.label, field, placing), FT: 'Btn', V: state, AS: state, AP: { N } };
}

function textWidget(field: FieldItem, entry: Entry<'text'>, placing: Placing): Dictionary {
  const { value, lines, baseline, color, align } = entry;
  const { face, scale } = placing.chooseFace(entry.face, value);
  // A value that shrank to fit must still fit once it is edited.
  const drawnSizes = field.items.flatMap((item) => (item.kind === 'text' ? [item.size] : []));
  const size = Math.min(entry.size * scale, Math.max(0, ...drawnSizes) || Infinity);
  const pitch = field.height / lines;
  // The box slides down, rather than grows, so that it keeps clear of the next field.
  const drop = Math.max(0, DESCENDER * size - (pitch - baseline));
  const slide = Math.min(drop, Math.max(0, baseline - ASCENDER * size));
  const box = {
    x: field.x - OVERHANG,
    y: field.y + slide,
    width: field.width + 2 * OVERHANG,
    height: field.height + drop - slide,
  };
  const above = baseline - slide;
  const below = (lines > 1 ? pitch : box.height) - above;
  const fonts = placing.fonts.forField(face, { above: above / size, below: below / size }, box.width * box.height);
  return {
    ...annotation(field.label, box, placing),
    FT: 'Tx',
    Ff: NO_SPELL_CHECK | (lines > 1 ? MULTILINE : 0),
    Q: QUADDING[align],
    DA: pdfText(`/${FONT_NAME} ${point(size * scaleOf(placing.transform))} Tf ${colorOperators(color)[0]}`.trim()),
    DR: fonts,
    V: pdfText(value),
    AP: { N: appearance(field.items, box, placing, fonts) },
  };
}

export function widgetOf(field: FieldItem, placing: Placing): Dictionary {
  const { entry } = field;
  return entry.type === 'text' ? textWidget(field, entry, placing) : tickWidget(field, entry, placing);
}
