import { LineBreaker } from 'linebreak';
import type { Conventions } from './conventions.ts';
import { SOFT_HYPHEN } from './hyphenation.ts';

/** Scripts that put no space between words, so that only a dictionary finds them. */
const UNSPACED = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]+/g;
const OBJECT = '\ufffc';
/** An amount is read as one word: "3 × 5", or a number with its Japanese counter. */
const INSIDE_AMOUNT = /(?<=× )|(?=×)|(?<=\d)(?=[\u3040-\u9fff])|(?=[～〜])/y;
/** A number stays with the icon that it counts. */
const AFTER_NUMBER = /(?<=(?:\d|\bX) )/y;
/** A short word in katakana and a short name in angle brackets stay whole, and a last line keeps three letters. */
const INSIDE_JAPANESE =
  /(?<=(?<![ァ-ー])[ァ-ー]{1,4})(?=[ァ-ー]{1,4}(?![ァ-ー]))|(?<=〈[^〉]{1,3})(?=[^〈]{1,3}〉)|(?<=[\u3041-\u9fff])(?=[\u3041-\u9fff]{1,2}。$)/y;
const HAS_AMOUNT = /[×\u3000-\uff5e]/;

/** Western words with no more than a stop or a comma after each. Such text breaks after its spaces, and nowhere else. */
const PLAIN_WORDS = /^(?:[A-Za-z\dÀ-ÖØ-öø-ſ]+(?:['’][a-z]+)?[.,:;]?(?: |$))+$/;

export const IDEOGRAPHIC = /[\u3040-\u9fff]/;

let segmenter: Intl.Segmenter | undefined;

function wordStarts(text: string, offset: number): number[] {
  segmenter ??= new Intl.Segmenter('th', { granularity: 'word' });
  return Array.from(segmenter.segment(text), ({ index }) => offset + index).slice(1);
}

export function matchesAt(pattern: RegExp, text: string, position: number): boolean {
  pattern.lastIndex = position;
  return pattern.test(text);
}

/** The offsets at which a line may end, in order, with the end of the text last. */
export function breakPoints(text: string, { wideQuotes }: Conventions): number[] {
  const points: number[] = [];
  if (PLAIN_WORDS.test(text)) {
    for (let end = 0; end < text.length;) points.push((end = text.indexOf(' ', end) + 1 || text.length));
    return points;
  }
  const amounts = HAS_AMOUNT.test(text);
  // An inline icon breaks like a letter: it stays with the comma after it and the bracket before it.
  const lettered = text.includes(OBJECT) ? text.replaceAll(OBJECT, 'x') : text;
  // Chinese quotes break as brackets do.
  const breaker = new LineBreaker(wideQuotes ? lettered.replaceAll('“', '（').replaceAll('”', '）') : lettered);
  for (let found = breaker.nextBreak(); found; found = breaker.nextBreak()) {
    const { position } = found;
    const held =
      text[position - 1] === SOFT_HYPHEN ||
      (text[position] === OBJECT && matchesAt(AFTER_NUMBER, text, position)) ||
      (amounts && (matchesAt(INSIDE_AMOUNT, text, position) || matchesAt(INSIDE_JAPANESE, text, position)));
    if (!held || found.required || position === text.length) points.push(position);
  }
  const found = points.length;
  for (const { 0: run, index } of text.matchAll(UNSPACED)) points.push(...wordStarts(run, index));
  return points.length > found ? [...new Set(points)].sort((a, b) => a - b) : points;
}
