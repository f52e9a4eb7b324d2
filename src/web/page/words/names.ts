// Options and their values in plain words. One that is not listed here shows as the options' schema has it.
import { pageLanguage, t } from './words.ts';

export const LABELS: Readonly<Record<string, string>> = {
  players: t('Players'),
  lang: t('Language'),
  paper: t('Paper'),
  sides: t('Sides'),
  ink: t('Ink'),
  fill: t('Start from'),
  size: t('Size'),
  look: t('Look'),
  sheet: t('Sheet of the workbook'),
  encoding: t('Alphabet of the file'),
  markup: t('Bold and italic'),
};

const VALUES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  players: { all: t('Any number') },
  lang: { default: t('Not set'), pseudo: t('Test: longer words'), 'pseudo-rtl': t('Test: right to left') },
  paper: { letter: 'US Letter', legal: 'US Legal', '3x5in': t('Index card, 3 × 5 in') },
  sides: {
    'long-edge': t('Both, flipped on the long edge'),
    'short-edge': t('Both, flipped on the short edge'),
    single: t('One side'),
    fold: t('One side, fold and glue'),
  },
  ink: { color: t('Colour'), low: t('Black, saving ink') },
  fill: { default: t('Blank sheets') },
  markup: { stars: t('Marked with **stars**'), html: t('Marked with HTML'), none: t('Not marked') },
  look: {
    classic: t('Classic'),
    painted: t('Painted'),
    plain: t('Plain'),
    counter: t('Counter'),
    picture: t('Picture only'),
  },
  encoding: {
    'windows-1250': t('Central European'),
    'windows-1251': t('Cyrillic'),
    'windows-1252': t('Western European'),
  },
  column: {
    title: t('Title'),
    type: t('Type'),
    cost: t('Cost'),
    color: t('Colour'),
    translation: t('Translation'),
    icon: t('Picture or icon'),
    body: t('Main text'),
    quote: t('Flavour text'),
    count: t('Copies'),
    back: t('Back'),
    'back-icon': t('Back picture'),
    players: t('Players'),
    value: t('Labelled value'),
    none: t('Left out'),
  },
};

const capitalised = (text: string): string => text.replace(/^./u, (first) => first.toUpperCase());

/** In itself, and then as the reader calls it. */
export function languageName(tag: string): string {
  try {
    const [own, known] = [tag, pageLanguage].map((among) =>
      capitalised(new Intl.DisplayNames(among, { type: 'language' }).of(tag)!),
    );
    return own === known ? own! : `\u2068${own}\u2069 · ${known}`;
  } catch {
    return tag;
  }
}

export function nameOfValue(option: string, value: string): string {
  const named = VALUES[option]?.[value] ?? (value === 'default' ? t('Automatic') : undefined);
  if (option === 'sheet' || option === 'encoding') return named ?? value;
  return named ?? (option === 'lang' ? languageName(value) : capitalised(value.replaceAll('-', ' ')));
}

/** `shadow.trueName` as "True name". */
export function nameInWords(name: string): string {
  const last = /[^.]+(?:\.\d+)?$/.exec(name)![0];
  return capitalised(last.replaceAll(/(?<=\p{Ll})(?=[\p{Lu}\d])|[._-]/gu, ' ').toLowerCase());
}
