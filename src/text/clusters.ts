import type { Glyph } from '../core/display/items.ts';

/**
 * Shares a cluster's text among its glyphs, both in the text's order, so that every PDF reader copies it as typed.
 * Readers split words at raised glyphs, so marks get none. And they reverse right-to-left text letter by letter,
 * even inside a ligature or an ActualText, so there each further letter gets a blank glyph of its own.
 */
export function spellCluster(glyphs: readonly Glyph[], text: string, blank: number, rightToLeft: boolean): Glyph[] {
  const letters = Array.from(text);
  const bearers = glyphs.filter(({ advance, dy }) => advance > 0 && dy === 0).slice(0, letters.length);
  const last = bearers.at(-1);
  const blanks = (rest: string[]): Glyph[] =>
    rest.map((letter) => ({ id: blank, text: letter, advance: 0, dx: 0, dy: 0, blank: true }));
  if (!last) return [...glyphs, ...blanks(letters)];
  return glyphs.flatMap((glyph) => {
    const index = bearers.indexOf(glyph);
    if (index < 0) return [glyph];
    if (glyph !== last) return [{ ...glyph, text: letters[index]! }];
    return rightToLeft
      ? [{ ...glyph, text: letters[index]! }, ...blanks(letters.slice(index + 1))]
      : [{ ...glyph, text: letters.slice(index).join('') }];
  });
}
