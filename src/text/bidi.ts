import type { Bidi } from 'bidi-js';
import { library } from '#lazy-import';

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u202b\u202e\u2067]/;

let bidi: Bidi | undefined;

export interface Directions {
  rightToLeft: boolean;
  /** The embedding level of each code unit; absent when all run left to right. */
  levels: Uint8Array | undefined;
}

/**
 * A paragraph takes its direction from its first letter, except that in a right-to-left kit
 * any right-to-left letter decides: a sentence there may well start with a Latin name.
 */
export function directionsOf(text: string, kitIsRightToLeft: boolean): Directions {
  if (!RIGHT_TO_LEFT.test(text) && (!kitIsRightToLeft || /\p{L}/u.test(text))) {
    return { rightToLeft: false, levels: undefined };
  }
  bidi ??= library('bidi-js')();
  // A line break inside a paragraph does not start a new one.
  const { levels, paragraphs } = bidi.getEmbeddingLevels(
    text.replaceAll('\n', '\u2028'),
    kitIsRightToLeft ? 'rtl' : 'auto',
  );
  return { rightToLeft: paragraphs[0]?.level === 1, levels };
}

/** A line's parts from left to right: rule L2 of the Unicode bidirectional algorithm. */
export function visualOrder<Part extends { level: number }>(parts: readonly Part[]): readonly Part[] {
  const highest = parts.reduce((most, { level }) => Math.max(most, level), 0);
  if (highest === 0) return parts;
  const ordered = [...parts];
  for (let level = highest; level > 0; level--) {
    for (let start = 0; start < ordered.length; start++) {
      let end = start;
      while (end < ordered.length && ordered[end]!.level >= level) end++;
      ordered.splice(start, end - start, ...ordered.slice(start, end).reverse());
      start = end;
    }
  }
  return ordered;
}
