// What a language asks of its typesetting.
import type { Font } from './font.ts';

/** In the order of their bits among a font's code pages. */
const HAN_SCRIPTS = ['Jpan', 'Hans', 'Kore', 'Hant'] as const;
export type HanScript = (typeof HAN_SCRIPTS)[number];

export interface Conventions {
  /** Whether its script has italics and small letters, beside which old-style figures belong. */
  readonly cased: boolean;
  readonly hanScript: HanScript | undefined;
  /** Whether quotes and dashes fill a square. */
  readonly wideQuotes: boolean;
  /** Whether a word of one letter stays with the next. */
  readonly tiesShortWords: boolean;
}

const known = new Map<string, Conventions>();

export function conventionsOf(tag: string): Conventions {
  return known.getOrInsertComputed(tag, () => {
    const { language, script } = new Intl.Locale(tag).maximize();
    return {
      cased: ['Latn', 'Grek', 'Cyrl', undefined].includes(script),
      hanScript: HAN_SCRIPTS.find((each) => each === script),
      wideQuotes: script === 'Hans' || script === 'Hant',
      tiesShortWords: ['pl', 'cs', 'sk'].includes(language),
    };
  });
}

const REGIONS_IN_NAMES: readonly [HanScript, RegExp][] = [
  ['Jpan', /(?:JP|CJKjp)\b/],
  ['Hans', /(?:SC|CN|CJKsc)\b/],
  ['Kore', /(?:KR|CJKkr)\b/],
  ['Hant', /(?:TC|TW|HK|CJKtc|CJKhk)\b/],
];
/** In the OS/2 table: the offset of the code pages, and the bit of the first East Asian one. */
const CODE_PAGES = { offset: 78, firstBit: 17 };
const COMMON_HAN_LETTER = 0x4e00;

/** Whose forms a font's Han letters have. Its name says so more exactly than its code pages. */
export function hanScriptsOf(font: Font): HanScript[] {
  if (!font.has(COMMON_HAN_LETTER)) return [];
  const named = REGIONS_IN_NAMES.find(([, region]) => region.test(font.name));
  if (named) return [named[0]];
  const table = font.table('OS/2');
  if (!table || table.length < CODE_PAGES.offset + 4) return [];
  const bits = new DataView(table.buffer, table.byteOffset).getUint32(CODE_PAGES.offset);
  return HAN_SCRIPTS.filter((_, index) => bits & (1 << (CODE_PAGES.firstBit + index)));
}
