// How the text of an attribute becomes a value.
import type { Size } from '../core/geometry.ts';
import { parseLength, parseSize, PAPER_SIZES, PIECE_SIZES } from '../core/sizes.ts';
import { canonicalTag } from '../i18n/language.ts';
import { each } from './css-syntax.ts';
import { type Paint, paint } from './paint-readers.ts';

export type Palette = Readonly<Record<string, string>>;

export interface Reader<Value> {
  /** Completes "must be …". */
  readonly expects: string;
  readonly choices?: (palette: Palette) => readonly string[];
  read(text: string, palette: Palette): Value | undefined;
}

export interface Border {
  readonly width: number;
  readonly line: 'solid' | 'dashed' | 'dotted';
  readonly paint: Paint;
}

export type Extent = number | { readonly share: number };
export type Edges = readonly [top: number, right: number, bottom: number, left: number];
export type Track = Extent | 'auto' | { readonly grow: number };

const wordsOf = (text: string): string[] => text.trim().split(/\s+/);
const numberOf = (text: string, unit = ''): number | undefined =>
  text.endsWith(unit) && /^\d{1,9}(\.\d+)?$/.test(text.slice(0, text.length - unit.length))
    ? parseFloat(text)
    : undefined;

export const anyText: Reader<string> = { expects: 'text', read: (text) => text };

export const length: Reader<number> = {
  expects: 'a length such as 3mm, 0.5in or 9pt',
  read: (text) => (text.includes('-') ? undefined : parseLength(text)),
};

export const signedLength: Reader<number> = { expects: 'a length such as 13mm or -13mm', read: parseLength };

export function lengthFrom(least: string): Reader<number> {
  return {
    expects: `a length of ${least} or more, in pt, mm, cm or in`,
    read: (text) => ((parseLength(text) ?? 0) >= parseLength(least)! ? parseLength(text) : undefined),
  };
}

export const number: Reader<number> = { expects: 'a number', read: (text) => numberOf(text.trim()) };

export function wholeNumber(least: number, most = Infinity): Reader<number> {
  return {
    expects: `a whole number from ${least}${most < Infinity ? ` to ${most}` : ''}`,
    read: (text) =>
      /^\s*\d+\s*$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : undefined,
  };
}

export const integer: Reader<number> = {
  expects: 'a whole number',
  read: (text) => (/^-?\d{1,9}$/.test(text) ? Number(text) : undefined),
};

export const flag: Reader<boolean> = {
  expects: 'true or false',
  read: (text) => (text === 'true' ? true : text === 'false' ? false : undefined),
};

export function oneOf<const Choice extends string>(...choices: Choice[]): Reader<Choice> {
  return {
    expects: `one of ${choices.join(', ')}`,
    choices: () => choices,
    read: (text) => choices.find((choice) => choice === text.trim()),
  };
}

export const extent: Reader<Extent> = {
  expects: 'a length such as 30mm, or a share such as 50%',
  read(text, palette) {
    const percent = numberOf(text.trim(), '%');
    return percent === undefined ? length.read(text, palette) : { share: percent / 100 };
  },
};

export const edges: Reader<Edges> = {
  expects: 'one to four lengths, such as "2mm 3mm"',
  read(text) {
    const [top, right = top, bottom = top, left = right, ...more] = each(wordsOf(text), parseLength) ?? [];
    return top === undefined || more.length > 0 ? undefined : [top, right!, bottom!, left!];
  },
};

export const border: Reader<Border> = {
  expects: 'a width, then perhaps dashed or dotted, then perhaps a colour, such as "0.5pt dashed accent"',
  read(text, palette) {
    const [first = '', ...rest] = wordsOf(text === 'none' ? '0' : text);
    const line = (['solid', 'dashed', 'dotted'] as const).find((name) => name === rest[0]);
    const width = length.read(first, palette);
    const ink = paint.read(rest.slice(line ? 1 : 0).join(' ') || 'current', palette);
    return width === undefined || !ink ? undefined : { width, line: line ?? 'solid', paint: ink };
  },
};

export const lineHeight: Reader<number | { readonly ratio: number }> = {
  expects: 'a length such as 13pt, or a multiple of the size such as 1.2',
  read(text, palette) {
    const ratio = numberOf(text.trim());
    return ratio === undefined ? length.read(text, palette) : { ratio };
  },
};

export const ems: Reader<number> = {
  expects: 'a length in ems, such as 0.05em or -0.02em',
  read: (text) => (text === '0' || numberOf(text.replace(/^-/, ''), 'em') !== undefined ? parseFloat(text) : undefined),
};

export const fontWeight: Reader<number> = {
  expects: 'normal, bold, or a number from 100 to 900',
  read: (text, palette) =>
    text === 'normal' ? 400 : text === 'bold' ? 700 : wholeNumber(100, 900).read(text, palette),
};

export const tracks: Reader<readonly Track[]> = {
  expects: 'a count, or a width for each column, such as "auto 1fr 30mm"',
  read(text, palette) {
    const count = wholeNumber(1, 100).read(text, palette);
    if (count) return Array.from({ length: count }, () => ({ grow: 1 }));
    return each(wordsOf(text), (word): Track | undefined => {
      const grow = numberOf(word, 'fr');
      return word === 'auto' ? word : grow ? { grow } : extent.read(word, palette);
    });
  },
};

const NAMED_SIZES = { ...PIECE_SIZES, ...PAPER_SIZES };

export const pieceSize: Reader<Size | 'index'> = {
  expects: 'a size such as poker, index, 63x88mm or 30mm',
  choices: () => [...Object.keys(NAMED_SIZES), 'index'],
  read: (text) => (text === 'index' ? text : parseSize(text, NAMED_SIZES)),
};

export const viewBox: Reader<Size> = {
  expects: 'a width and a height, such as "100 50"',
  read(text) {
    const [width, height, ...more] = each(wordsOf(text), numberOf) ?? [];
    return width && height && more.length === 0 ? { width, height } : undefined;
  },
};

/** A PDF's links could also start programs and open files, so no other kind is written. */
export const WEB_ADDRESS = /^(?:https?:\/\/|mailto:)\S+$/i;

export const address: Reader<string> = {
  expects: '# and an anchor, or an address that begins with https:// or mailto:',
  read: (text) => (/^#./.test(text) || WEB_ADDRESS.test(text) ? text.toWellFormed() : undefined),
};

export const panelCounts: Reader<{ columns: number; rows: number }> = {
  expects: 'columns and rows of panels, such as 2x1',
  read(text) {
    const [columns, rows] = /^([1-9])[x×]([1-9])$/.exec(text.trim())?.slice(1).map(Number) ?? [];
    return columns && rows ? { columns, rows } : undefined;
  },
};
export const languageTag: Reader<string> = { expects: 'a language tag such as pl or pt-BR', read: canonicalTag };
