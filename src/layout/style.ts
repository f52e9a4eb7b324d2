import { mixed, CLEAR, faded } from '../core/display/colors.ts';
import type { Color } from '../core/display/items.ts';
import { Language } from '../i18n/language.ts';
import type { GradientPaint, Paint } from '../template/paint-readers.ts';
import { TYPE_ATTRIBUTES, type Props } from '../template/vocabulary.ts';
import { SMALLEST_TYPE } from '../text/atoms.ts';
import { DEFAULT_FAMILY } from '../text/bundled-fonts.ts';
import type { Lettering, Shaper } from '../text/shaper.ts';

export interface TextEffects {
  readonly gradient: GradientPaint | undefined;
  readonly stroke: Props['text-stroke'];
  readonly shadows: Props['text-shadow'];
}

/** What an element inherits from those around it. Equal styles are one object, so what is cached on one is shared. */
export interface TextStyle extends Readonly<Lettering> {
  readonly size: number;
  readonly minSize: number;
  readonly lineHeight: NonNullable<Props['line-height']>;
  /** Set on words that sit on a field's rules, whose spacing never shrinks. */
  readonly ruled?: boolean;
  readonly transform: NonNullable<Props['text-transform']>;
  readonly decoration: NonNullable<Props['text-decoration']>;
  readonly align: NonNullable<Props['text-align']>;
  readonly wrap: NonNullable<Props['text-wrap']>;
  /** Unset, only justified text is hyphenated. */
  readonly hyphens: boolean | undefined;
  readonly rightToLeft: boolean;
  /** Set inside an element that has a `lang`. */
  readonly language?: string | undefined;
  readonly color: Color;
  readonly accent: Color;
  /** Unset for plain text. */
  readonly effects?: TextEffects | undefined;
  readonly href?: string | undefined;
  readonly derived: WeakMap<Props, TextStyle>;
  /** By language. */
  readonly shapers: Map<string, Shaper>;
}

export function rootStyle(rightToLeft: boolean): TextStyle {
  return {
    family: DEFAULT_FAMILY,
    weight: 400,
    italic: false,
    smallCaps: false,
    numerals: 'normal',
    tracking: 0,
    size: 11,
    minSize: SMALLEST_TYPE,
    lineHeight: { ratio: 1.2 },
    transform: 'none',
    decoration: 'none',
    align: 'start',
    wrap: 'wrap',
    hyphens: undefined,
    rightToLeft,
    color: '#000000',
    accent: '#000000',
    derived: new WeakMap(),
    shapers: new Map(),
  };
}

export function tinted(color: Color, tint: number, other: Color = '#ffffff'): Color {
  return tint === 1 || color === 'current'
    ? color
    : mixed([
        [color, tint],
        [other, 1 - tint],
      ]);
}

/** A gradient counts as the mean of its colours. */
export function colorOf(paint: Paint | GradientPaint | undefined, style: TextStyle): Color | undefined {
  if (paint && 'stops' in paint)
    return mixed(paint.stops.map((stop) => [colorOf(stop.paint, style) ?? CLEAR, 1 / paint.stops.length]));
  if (!paint || paint.base === 'none') return undefined;
  const base = paint.base === 'accent' ? style.accent : paint.base === 'current' ? style.color : paint.base;
  return faded(tinted(base, paint.tint, colorOf(paint.other, style)), paint.alpha ?? 1);
}

function effectsOf(
  { effects: before }: TextStyle,
  { color, 'text-stroke': stroke = before?.stroke, 'text-shadow': shadows = before?.shadows }: Props,
): TextEffects | undefined {
  const gradient = color ? ('stops' in color ? color : undefined) : before?.gradient;
  return gradient || stroke?.width || shadows?.length ? { gradient, stroke, shadows } : undefined;
}

function apply(parent: TextStyle, props: Props): TextStyle {
  if (!TYPE_ATTRIBUTES.some((name) => name in props)) return parent;
  const is = <Value>(value: Value | undefined, wanted: Value): boolean | undefined =>
    value === undefined ? undefined : value === wanted;
  const accent = colorOf(props.accent, parent) ?? parent.accent;
  return {
    family: props['font-family'] ?? parent.family,
    weight: props['font-weight'] ?? parent.weight,
    italic: is(props['font-style'], 'italic') ?? parent.italic,
    smallCaps: is(props['font-variant'], 'small-caps') ?? parent.smallCaps,
    numerals: props.numerals ?? parent.numerals,
    tracking: props['letter-spacing'] ?? parent.tracking,
    size: props['font-size'] ?? parent.size,
    minSize: props['min-size'] ?? parent.minSize,
    lineHeight: props['line-height'] ?? parent.lineHeight,
    transform: props['text-transform'] ?? parent.transform,
    decoration: props['text-decoration'] ?? parent.decoration,
    align: props['text-align'] ?? parent.align,
    wrap: props['text-wrap'] ?? parent.wrap,
    hyphens: is(props.hyphens, 'auto') ?? parent.hyphens,
    rightToLeft: is(props.direction, 'rtl') ?? (props.lang ? new Language(props.lang).rightToLeft : parent.rightToLeft),
    language: props.lang ?? parent.language,
    color: colorOf(props.color, { ...parent, accent }) ?? parent.color,
    accent,
    effects: effectsOf(parent, props),
    href: props.href ?? parent.href,
    derived: new WeakMap(),
    shapers: new Map(),
  };
}

export function deriveStyle(parent: TextStyle, props: Props): TextStyle {
  let style = parent.derived.get(props);
  if (!style) parent.derived.set(props, (style = apply(parent, props)));
  return style;
}
