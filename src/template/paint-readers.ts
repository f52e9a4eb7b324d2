// Colours, gradients, pictures and shadows, as CSS writes them.
import { readColor } from '../art/css-color.ts';
import { parseLength } from '../core/sizes.ts';
import {
  callIn,
  degreesOf,
  each,
  fractionOf,
  type Measure,
  measureOf,
  partsOf,
  type Spot,
  spotOf,
} from './css-syntax.ts';
import type { Palette, Reader } from './readers.ts';

/** `base` is a colour, `accent`, `current` or `none`; a tint below 1 mixes it with `other`, or else with white. */
export interface Paint {
  readonly base: string;
  readonly tint: number;
  readonly other?: Paint;
  readonly alpha?: number;
}

export interface GradientPaint {
  readonly stops: readonly { readonly paint: Paint; readonly at: Measure | undefined }[];
  readonly course: LinearCourse | RadialCourse;
}

/** Degrees clockwise from the top, or the side or corner that it runs to. */
export type LinearCourse = { readonly toward: number | Spot };
export interface RadialCourse {
  readonly center: Spot;
  readonly circle: boolean;
  readonly reach: (typeof REACHES)[number] | readonly Measure[];
}

export type Backdrop = Paint | GradientPaint | { readonly url: string };

export interface DropShadow {
  readonly x: number;
  readonly y: number;
  readonly blur: number;
  readonly spread: number;
  readonly inset: boolean;
  readonly paint: Paint;
}

const BUILT_IN_COLORS: Palette = {
  black: '#000000',
  white: '#ffffff',
  transparent: '#00000000',
  accent: 'accent',
  current: 'current',
  currentColor: 'current',
  none: 'none',
};
const REACHES = ['farthest-corner', 'farthest-side', 'closest-corner', 'closest-side'] as const;

/** Any colour of CSS. The digits of one need their `#`, or a word such as "bad" would pass. */
export function literalColor(text: string): string | undefined {
  if (/^#[\da-f]{3}$/i.test(text)) return text.toLowerCase().replaceAll(/\w/g, '$&$&');
  return /^[\da-f]*$/i.test(text) ? undefined : readColor(text);
}

/** `color-mix(in srgb, accent 60%, black)`. */
function mixOf(inside: string, palette: Palette): Paint | undefined {
  const [space, ...parts] = partsOf(inside, ',');
  const [first, second, ...more] = each(parts, (part) => paint.read(part, palette)) ?? [];
  if (space !== 'in srgb' || !first || !second || first.other || more.length > 0) return undefined;
  const share = parts[0]!.endsWith('%') ? first.tint : parts[1]!.endsWith('%') ? 1 - second.tint : 0.5;
  return { base: first.base, tint: share, other: second.other ? second : { ...second, tint: 1 } };
}

export const paint: Reader<Paint> = {
  expects: 'a colour of the theme, #rrggbb, rgb() or hsl(), with an optional tint such as "accent 15%"',
  choices: (palette) => [...Object.keys(palette), ...Object.keys(BUILT_IN_COLORS)],
  read(text, palette) {
    const [, color = text, opacity] = /^(.*)\/([^/()]*)$/s.exec(text) ?? [];
    const [name = '', percent = '100%', ...more] = partsOf(color, ' ');
    const [tint, alpha] = [percent.endsWith('%') ? fractionOf(percent) : undefined, fractionOf(opacity ?? '1')];
    if (tint === undefined || alpha === undefined || more.length > 0) return undefined;
    const [called, inside] = callIn(name) ?? [];
    const mix = called === 'color-mix' && tint === 1 ? mixOf(inside!, palette) : undefined;
    const base =
      mix?.base ??
      [palette, BUILT_IN_COLORS].find((colors) => Object.hasOwn(colors, name))?.[name] ??
      literalColor(name);
    return base === undefined ? undefined : { base, tint, ...mix, ...(alpha < 1 && { alpha }) };
  },
};

function linearCourse(words: readonly string[]): LinearCourse | undefined {
  const toward = words[0] === 'to' ? spotOf(words.slice(1)) : words.length === 1 ? degreesOf(words[0]!) : undefined;
  return toward === undefined ? undefined : { toward };
}

function radialCourse(words: readonly string[]): RadialCourse | undefined {
  const at = words.includes('at') ? words.indexOf('at') : words.length;
  const center = spotOf(at < words.length ? words.slice(at + 1) : ['center']);
  const sizes = words.slice(0, at).filter((word) => word !== 'circle' && word !== 'ellipse');
  const reach = REACHES.find((name) => name === (sizes.join() || REACHES[0])) ?? each(sizes, measureOf);
  const circle = words.includes('circle') || (typeof reach === 'object' && reach.length === 1);
  return center && reach && sizes.length <= 2 ? { center, circle, reach } : undefined;
}

/** A colour, and up to two places. */
function stopsOf(text: string, palette: Palette): GradientPaint['stops'] | undefined {
  const words = partsOf(text, ' ');
  const end = words[1] === '/' ? 3 : 1;
  const [ink, places] = [paint.read(words.slice(0, end).join(' '), palette), each(words.slice(end), measureOf)];
  if (!ink || !places || places.length > 2) return undefined;
  return (places.length > 0 ? places : [undefined]).map((at) => ({ paint: ink, at }));
}

function gradientOf(text: string, palette: Palette): GradientPaint | undefined {
  const [name, inside = ''] = callIn(text) ?? [];
  if (name !== 'linear-gradient' && name !== 'radial-gradient') return undefined;
  const parts = partsOf(inside, ',');
  const courseOf = name === 'linear-gradient' ? linearCourse : radialCourse;
  const given = courseOf(partsOf(parts[0]!, ' '));
  const course = given ?? courseOf(name === 'linear-gradient' ? ['180'] : [])!;
  const stops = each(parts.slice(given ? 1 : 0), (part) => stopsOf(part, palette))?.flat();
  return stops && stops.length > 1 ? { stops, course } : undefined;
}

const GRADIENT = 'a gradient such as "linear-gradient(to right, accent, white 80%)"';

export const fill: Reader<Paint | GradientPaint> = {
  ...paint,
  expects: `${paint.expects}, or ${GRADIENT}`,
  read: (text, palette) => gradientOf(text, palette) ?? paint.read(text, palette),
};

function urlOf(text: string): { url: string } | undefined {
  const url = /^url\(\s*(["']?)(.*)\1\s*\)$/s.exec(text.trim())?.[2];
  return url === undefined ? undefined : { url: url.trim() };
}

/** The first lies on top. */
export const backdrops: Reader<readonly Backdrop[]> = {
  ...paint,
  expects: `${fill.expects}, or url(FILE)`,
  read: (text, palette) => each(partsOf(text, ','), (part) => urlOf(part) ?? fill.read(part, palette)),
};

export const images: Reader<readonly Backdrop[]> = {
  expects: `url(FILE), or ${GRADIENT}`,
  read: (text, palette) =>
    /^[^(]*$|\.\w{3,4}$/.test(text) && text !== 'none' ? [{ url: text }] : backdrops.read(text, palette),
};

function shadowOf(text: string, palette: Palette): DropShadow | undefined {
  const words = partsOf(text, ' ');
  const [x, y, blur = 0, spread = 0, ...more] = words.flatMap((word) => parseLength(word) ?? []);
  const ink = paint.read(
    words.filter((word) => word !== 'inset' && parseLength(word) === undefined).join(' ') || 'current',
    palette,
  );
  if (x === undefined || y === undefined || blur < 0 || more.length > 0 || !ink) return undefined;
  return { x, y, blur, spread, inset: words.includes('inset'), paint: ink };
}

export const shadows: Reader<readonly DropShadow[]> = {
  expects: 'two offsets, then perhaps a blur, and a colour, such as "0 0.5mm 1mm rgb(0 0 0 / 50%)"',
  read: (text, palette) => (text === 'none' ? [] : each(partsOf(text, ','), (part) => shadowOf(part, palette))),
};

export const fraction: Reader<number> = { expects: 'a number from 0 to 1, or a share such as 50%', read: fractionOf };
