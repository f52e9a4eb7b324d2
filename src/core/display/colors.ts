import type { Color, Fill, Gradient, GroupItem, Item } from './items.ts';
import { holding } from './walk.ts';

export const CLEAR: Color = '#00000000';

/** Red, green, blue and alpha, each from 0 to 1. */
export type Channels = readonly [red: number, green: number, blue: number, alpha: number];

export const alphaOf = (color: Color): number => (color.length > 7 ? parseInt(color.slice(7), 16) / 255 : 1);

export function channelsOf(color: Color): Channels {
  const channel = (at: number): number => parseInt(color.slice(at, at + 2), 16) / 255 || 0;
  return color === 'current' ? [0, 0, 0, 1] : [channel(1), channel(3), channel(5), alphaOf(color)];
}

export function colorFrom(channels: readonly number[]): Color {
  const digits = channels.map((channel) =>
    Math.round(255 * channel)
      .toString(16)
      .padStart(2, '0'),
  );
  return `#${digits.join('').replace(/(?<=^.{6})ff$/, '')}`;
}

export function faded(color: Color, by: number): Color {
  if (by === 1) return color;
  const [red, green, blue, alpha] = channelsOf(color);
  return colorFrom([red, green, blue, alpha * by]);
}

/** The weights add up to 1. A clearer colour counts for less in the hue. */
export function mixed(parts: readonly (readonly [color: Color, weight: number])[]): Color {
  const weighed = parts.map(([color, weight]) => [channelsOf(color), weight * alphaOf(color)] as const);
  const alpha = weighed.reduce((sum, [, weight]) => sum + weight, 0);
  const mean = (at: number): number =>
    weighed.reduce((sum, [channels, weight]) => sum + weight * channels[at]!, 0) / alpha || 0;
  return colorFrom([mean(0), mean(1), mean(2), Math.min(1, alpha)]);
}

/** One colour that can stand in for a fill. */
export function meanColor(fill: Fill): Color {
  if (typeof fill === 'string') return fill;
  const { stops } = fill;
  return mixed(
    stops.map(({ offset, color }, at) => [
      color,
      ((stops[at + 1]?.offset ?? offset) - (stops[at - 1]?.offset ?? offset)) / 2,
    ]),
  );
}

export const isOpaque = (fill: Fill): boolean =>
  typeof fill === 'string' ? fill.length <= 7 : fill.stops.every(({ color }) => color.length <= 7);

/** Stops in order, made to start at 0 and end at 1. */
export function paddedStops(stops: Gradient['stops']): Gradient['stops'] {
  const [first, last] = [stops[0]!, stops.at(-1)!];
  return [
    ...(first.offset > 0 ? [{ ...first, offset: 0 }] : []),
    ...stops,
    ...(last.offset < 1 ? [{ ...last, offset: 1 }] : []),
  ];
}

/** A group's items apart from its mask. */
export function unmasked({ items, layer }: GroupItem): [painted: readonly Item[], mask: Item | undefined] {
  return layer?.masked ? [items.slice(0, -1), items.at(-1)] : [items, undefined];
}

/** Whether an item, or anything in it, mixes with what lies under it. */
export const isSeeThrough = holding((item) => {
  if (item.kind === 'path') return !isOpaque(item.fill ?? '') || !isOpaque(item.stroke?.color ?? '');
  if (item.kind === 'text' || item.kind === 'use') return !isOpaque(item.color ?? '');
  return item.kind === 'image' ? !item.picture.opaque : item.kind === 'group' && item.layer !== undefined;
});

/** On white paper, from 0 for black to 1 for white. */
export function lightness(color: Color): number {
  const [red, green, blue, alpha] = channelsOf(color);
  return 1 - alpha * (1 - (299 * red + 587 * green + 114 * blue) / 1000);
}
