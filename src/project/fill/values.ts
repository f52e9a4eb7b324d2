// How a fill file's keys and values are read, and which values a field allows.
import { suggest } from '../../core/diagnostics/suggest.ts';
import type { Data } from '../../data/located.ts';
import type { Props } from '../../template/vocabulary.ts';

/** Keys match in any letter case, and with or without spaces and hyphens: "True name" is `trueName`. */
export const looseKey = (key: string): string =>
  key
    .normalize()
    .toLowerCase()
    .replaceAll(/[\s_-]/g, '');

const keysByLooseKey = new WeakMap<object, Map<string, string>>();

/** The first key of a map that matches a name. Each map is indexed once, since every field of a kit looks one up. */
export function keyIn(map: object, name: string): string | undefined {
  const index = (): Map<string, string> =>
    new Map(
      Object.keys(map)
        .toReversed()
        .map((key) => [looseKey(key), key]),
    );
  return keysByLooseKey.getOrInsertComputed(map, index).get(looseKey(name));
}

export const textOf = (value: Data): string => (typeof value === 'object' ? '' : String(value).normalize());

export const isBlank = (value: Data): boolean =>
  Array.isArray(value) ? value.every(isBlank) : value === null || (typeof value === 'string' && value.trim() === '');

export const listOf = (value: Data): Data[] =>
  (Array.isArray(value) ? value : [value]).filter((item) => !isBlank(item));

/** As people type them and spreadsheets export them: 3, "3", +3, 03, 3.0, or with a typeset minus. */
export function wholeNumberOf(value: Data): number | undefined {
  const text = textOf(value).trim().replace(/^[−–]/, '-');
  return /^[+-]?\d+(\.0{1,2})?$/.test(text) ? Number(text) || 0 : undefined;
}

export function flagOf(value: Data): boolean | undefined {
  const text = textOf(value).trim();
  return /^(true|yes|y|x|✓)$/i.test(text) ? true : /^(false|no|n)$/i.test(text) ? false : undefined;
}

/** Whether a written value names an option. Numbers are compared as numbers, since a loose key drops a minus. */
export function isOption(value: Data, option: string): boolean {
  const number = wholeNumberOf(option);
  return number === undefined ? looseKey(textOf(value)) === looseKey(option) : wholeNumberOf(value) === number;
}

export const takesNumbers = ({ min, max }: Props): boolean => (min ?? max) !== undefined;

/** What to write instead, if the field does not allow the value. */
export function problemWith(value: Data, field: Props): string | undefined {
  const { options, min, max } = field;
  const number = wholeNumberOf(value) ?? NaN;
  if (takesNumbers(field) && !(number >= (min ?? -Infinity) && number <= (max ?? Infinity))) {
    return `write a whole number${min === undefined ? '' : ` from ${min}`}${max === undefined ? '' : ` up to ${max}`}`;
  }
  const items = listOf(value);
  if (items.some((item) => typeof item === 'object')) return 'write text; if it holds ": ", put it in "double quotes"';
  const allowed = options?.split('|').map((option) => option.trim());
  const stray = allowed && items.find((item) => !allowed.some((option) => isOption(item, option)));
  return allowed && stray !== undefined ? suggest(textOf(stray), allowed) : undefined;
}
