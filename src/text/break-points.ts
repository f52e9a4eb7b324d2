import { LineBreaker } from 'linebreak';
import { SOFT_HYPHEN } from './hyphenation.ts';

/** Scripts that put no space between words, so that only a dictionary finds them. */
const UNSPACED = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]+/g;
const TIMES = '×';
const OBJECT = '\ufffc';

let segmenter: Intl.Segmenter | undefined;

/** The offsets at which a line may end, in order, with the end of the text last. */
export function breakPoints(text: string): number[] {
  const points: number[] = [];
  // An inline icon breaks like a letter: it stays with the comma after it and the bracket before it.
  const breaker = new LineBreaker(text.includes(OBJECT) ? text.replaceAll(OBJECT, 'x') : text);
  for (let found = breaker.nextBreak(); found; found = breaker.nextBreak()) {
    const { position } = found;
    // An amount such as "3 × 5" is read as one word.
    const held = text[position - 1] === SOFT_HYPHEN || text[position] === TIMES || text[position - 2] === TIMES;
    if (!held || found.required || position === text.length) points.push(position);
  }
  const found = points.length;
  for (const { 0: run, index: start } of text.matchAll(UNSPACED)) {
    segmenter ??= new Intl.Segmenter('th', { granularity: 'word' });
    for (const { index } of segmenter.segment(run)) if (index > 0) points.push(start + index);
  }
  return points.length > found ? [...new Set(points)].sort((a, b) => a - b) : points;
}
