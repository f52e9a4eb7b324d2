// Places where Unicode lets a line end, but a language would rather it did not.
// BudouX's own entry loads a DOM, which these two files do without.
import * as japaneseData from '../../node_modules/budoux/module/data/models/ja.js';
import * as budoux from '../../node_modules/budoux/module/parser.js';
import { IDEOGRAPHIC, matchesAt } from './break-points.ts';
import type { Conventions } from './conventions.ts';

type Hold = 'always' | 'if it fits' | undefined;

const AFTER_SHORT_WORD = /(?<=(?:^|[\s(„“"—–])\p{L} )/uy;
const INSIDE_KOREAN = /(?<=[\p{L}\d])(?=\p{Script=Hangul})|(?<=\p{Script=Hangul})(?=[\p{L}\d])/uy;
const HANGUL = /[\uac00-\ud7a3]/;
const KANA = /[\u3040-\u30ff]/;

let japanese: budoux.Parser | undefined;
let chinese: Intl.Segmenter | undefined;

function phraseStarts(text: string): Set<number> {
  if (KANA.test(text)) return new Set((japanese ??= new budoux.Parser(japaneseData.model)).parseBoundaries(text));
  chinese ??= new Intl.Segmenter('zh', { granularity: 'word' });
  return new Set(Array.from(chinese.segment(text), ({ index }) => index));
}

/** Japanese breaks almost anywhere; with `inPhrases`, for centred text, between phrases. */
export function holdsIn(text: string, inPhrases: boolean): (position: number, conventions: Conventions) => Hold {
  const korean = HANGUL.test(text);
  const starts = inPhrases && !korean && IDEOGRAPHIC.test(text) ? phraseStarts(text) : undefined;
  return (position, { tiesShortWords }) => {
    if (tiesShortWords && matchesAt(AFTER_SHORT_WORD, text, position)) return 'always';
    if (korean && matchesAt(INSIDE_KOREAN, text, position)) return 'if it fits';
    return starts && !starts.has(position) && text[position - 1] !== ' ' ? 'if it fits' : undefined;
  };
}

const [OPENING, CLOSING] = ['（「『〈《【〔［｛', '）」』〉》】〕］｝、。，．'];
const BESIDE_ANOTHER = new RegExp(
  `[${CLOSING}](?=[${OPENING}${CLOSING}・：；])|(?<=[${OPENING}・：；])[${OPENING}]`,
  'g',
);

/** Half of a full-width mark is blank. Where two meet, one gives that half up. */
export function closedUpMarks(text: string): Set<number> | undefined {
  return IDEOGRAPHIC.test(text) ? new Set(Array.from(text.matchAll(BESIDE_ANOTHER), ({ index }) => index)) : undefined;
}
