// A glossary's symbol on a ground of its own: a disc, which grows into a pill for a longer label.
import { channelsOf } from '../core/display/colors.ts';
import type { Color, Drawing, Item } from '../core/display/items.ts';
import { placed, rectPath } from '../core/geometry.ts';
import { shapeText, type TextSpan } from '../text/atoms.ts';
import { breakLines } from '../text/lines.ts';
import { setLine } from '../text/set-line.ts';

/** All in the drawing's own units, in which the pill is 10 high. */
const PILL = { height: 10, icon: 7.2, capital: 5.6, side: 2.8, gap: 1, around: 0.55, rim: 0.3 };

export interface PillRequest {
  readonly background: Color;
  readonly color: Color;
  readonly icon: Drawing | undefined;
  readonly label: Pick<TextSpan, 'text' | 'shaper'> | undefined;
}

export function drawPill({ background, color, icon, label }: PillRequest): Drawing {
  const { height, around } = PILL;
  const size = label ? PILL.capital / label.shaper.font.capHeight : 0;
  const shaped = label && shapeText([{ ...label, style: { size, minSize: size, color } }], false, false);
  const [line] = shaped ? breakLines(shaped.atoms, () => Infinity, 0, false) : [];
  const scale = icon ? PILL.icon / Math.max(icon.width, icon.height) : 0;
  const inner = (line?.width ?? 0) + (icon ? icon.width * scale : 0) + (line && icon ? PILL.gap : 0);
  const width = inner < 0.85 * height ? height : inner + 2 * PILL.side;
  const left = around + (width - inner) / 2;
  // Low ink drops a pale ground, and its rim then keeps the shape.
  const stroke = inkOn(background) === '#000000' ? { color, width: PILL.rim } : undefined;
  const items: Item[] = [
    { kind: 'path', path: rectPath({ x: around, y: 0, width, height }, height), fill: background, stroke },
  ];
  if (line) {
    const baseline = (height + PILL.capital) / 2;
    setLine(line, { left, baseline, shrink: 0, rightToLeft: shaped!.rightToLeft, tag: undefined }, items);
  }
  if (icon) {
    const transform = placed(left + inner - icon.width * scale, (height - icon.height * scale) / 2, scale);
    items.push({ kind: 'use', drawing: icon, transform, color });
  }
  return { width: width + 2 * around, height, items };
}

/** Black or white, whichever shows better on a ground. */
export function inkOn(background: Color): Color {
  const [red, green, blue] = channelsOf(background);
  return 0.299 * red + 0.587 * green + 0.114 * blue > 0.53 ? '#000000' : '#ffffff';
}
