import { INCH, MM, type Size } from './geometry.ts';

const UNITS: Record<string, number> = { mm: MM, cm: 10 * MM, in: INCH, pt: 1 };
/** PDF viewers take no page over 200 inches. */
const LONGEST = 200 * INCH;

const mm = (width: number, height: number): Size => ({ width: width * MM, height: height * MM });
const inches = (width: number, height: number): Size => ({ width: width * INCH, height: height * INCH });

export const PAPER_SIZES: Readonly<Record<string, Size>> = {
  a3: mm(297, 420),
  a4: mm(210, 297),
  a5: mm(148, 210),
  a6: mm(105, 148),
  a7: mm(74, 105),
  letter: inches(8.5, 11),
  legal: inches(8.5, 14),
  tabloid: inches(11, 17),
};

export const PIECE_SIZES: Readonly<Record<string, Size>> = {
  poker: inches(2.5, 3.5),
  trading: mm(63, 88),
  bridge: inches(2.25, 3.5),
  tarot: inches(2.75, 4.75),
  mini: inches(1.75, 2.5),
  'mini-american': mm(41, 63),
  'mini-european': mm(44, 67),
  a6: PAPER_SIZES['a6']!,
  a7: PAPER_SIZES['a7']!,
};

/** "3mm", "0,5 cm", "1in" or "9pt" in points. Zero needs no unit. */
export function parseLength(text: string): number | undefined {
  const [, amount, unit] = /^\s*(-?(?:\d+(?:[.,]\d+)?|\.\d+))\s*(mm|cm|in|pt)?\s*$/i.exec(text) ?? [];
  const number = Number(amount?.replace(',', '.'));
  const points = number === 0 ? 0 : number * (UNITS[unit?.toLowerCase() ?? ''] ?? NaN);
  return Math.abs(points) <= LONGEST ? points : undefined;
}

/** One of `named`, "63x88mm", or "30mm" for a square. */
export function parseSize(text: string, named: Readonly<Record<string, Size>>): Size | undefined {
  const name = text.trim().toLowerCase();
  if (Object.hasOwn(named, name)) return named[name];
  const [first, second = first!, ...more] = name.split(/[x×]/);
  const unit = /[a-z]+$/.exec(second)?.[0] ?? '';
  const [width, height] = [parseLength(first!) ?? parseLength(first + unit), parseLength(second)];
  return width && height && Math.min(width, height) >= MM && more.length === 0 ? { width, height } : undefined;
}

const LETTER_REGIONS = new Set('US CA MX BZ CL CO CR DO GT NI PA PH PR SV VE'.split(' '));

/** For a locale such as en-US or en_GB.UTF-8. */
export function paperOfLocale(locale: string): string {
  return LETTER_REGIONS.has(/[_-]([A-Z]{2})\b/.exec(locale)?.[1] ?? '') ? 'letter' : 'a4';
}
