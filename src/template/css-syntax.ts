// The punctuation of CSS values.
import { parseLength } from '../core/sizes.ts';

/** A length, or a share of the box. Either may be below zero. */
export type Measure = number | { readonly share: number };

/** The parts between commas or spaces, leaving alone what is in brackets. */
export function partsOf(text: string, divider: ',' | ' '): string[] {
  const parts = [''];
  let depth = 0;
  for (const character of text) {
    depth += Number(character === '(') - Number(character === ')');
    if (depth === 0 && (divider === ' ' ? /\s/.test(character) : character === divider)) parts.push('');
    else parts[parts.length - 1] += character;
  }
  return divider === ' ' ? parts.filter(Boolean) : parts.map((part) => part.trim());
}

/** `name(inside)`. */
export function callIn(text: string): [name: string, inside: string] | undefined {
  const [, name, inside] = /^([a-z-]+)\((.*)\)$/s.exec(text.trim()) ?? [];
  return name === undefined ? undefined : [name, inside!.trim()];
}

export function each<Value>(texts: readonly string[], read: (text: string) => Value | undefined): Value[] | undefined {
  const values = texts.map((text) => read(text));
  return values.includes(undefined) ? undefined : (values as Value[]);
}

function amountOf(text: string, unit: string): number | undefined {
  return text.endsWith(unit) && /^-?(?:\d{1,9}(?:\.\d+)?|\.\d+)$/.test(text.slice(0, text.length - unit.length))
    ? parseFloat(text)
    : undefined;
}

export function measureOf(text: string): Measure | undefined {
  const percent = amountOf(text.trim(), '%');
  return percent === undefined ? parseLength(text) : { share: percent / 100 };
}

export const lengthIn = (measure: Measure, whole: number): number =>
  typeof measure === 'number' ? measure : measure.share * whole;

/** `0.5` or `50%`. */
export function fractionOf(text: string): number | undefined {
  const fraction = amountOf(text.trim(), '') ?? (amountOf(text.trim(), '%') ?? NaN) / 100;
  return fraction >= 0 && fraction <= 1 ? fraction : undefined;
}

export function degreesOf(text: string): number | undefined {
  const turns = amountOf(text, 'turn');
  return turns === undefined ? (amountOf(text, 'deg') ?? amountOf(text, '')) : 360 * turns;
}

export type Spot = readonly [x: Measure, y: Measure];

const SIDES = new Map(Object.entries({ left: 0, top: 0, center: 0.5, right: 1, bottom: 1 }));

/** As in `object-position`: `top`, `left bottom` or `30% 2mm`. */
export function spotOf(words: readonly string[]): Spot | undefined {
  const [first = '', second = 'center', ...more] = words;
  const ordered = /top|bottom/.test(first) || /left|right/.test(second) ? [second, first] : [first, second];
  if (more.length > 0 || /top|bottom/.test(ordered[0]!) || /left|right/.test(ordered[1]!)) return undefined;
  return each(ordered, (word) => (SIDES.has(word) ? { share: SIDES.get(word)! } : measureOf(word))) as Spot | undefined;
}
