import type { ShapedWord } from '../core/display/items.ts';
import type { Font, ShapeOptions } from './font.ts';

/** A font that has small capitals has them for Latin-1, but seldom for every accented letter of Vietnamese. */
const RARER_LETTER = /(?![\0-\xff])\p{Ll}\p{M}*/gu;

interface Shaped {
  readonly word: ShapedWord;
  readonly font: Font;
  /** In ems. */
  readonly size: number;
}

/** Where the font lacks a small capital, a capital is shrunk to the others' height. A heavier one keeps their colour. */
export function inSmallCapitals(text: string, font: Font, heavier: () => Font, options: ShapeOptions): Shaped[] {
  const plain = { ...options, features: [] };
  const glyphOf = (letter: string, how: ShapeOptions): number => font.shape(letter, how).glyphs[0]!.id;
  const hasSmall = (letter: string): boolean => glyphOf(letter, options) !== glyphOf(letter, plain);
  const parts: Shaped[] = [];
  let done = 0;
  for (const { 0: letter, index } of text.matchAll(RARER_LETTER)) {
    const capital = letter.toLocaleUpperCase(options.language);
    if (hasSmall(letter) || !hasSmall('x') || !font.has(capital.codePointAt(0)!)) continue;
    if (index > done) parts.push({ word: font.shape(text.slice(done, index), options), font, size: 1 });
    const bolder = heavier();
    const glyphs = bolder
      .shape(capital, options)
      .glyphs.map((glyph, at) => ({ ...glyph, text: at === 0 ? letter : '' }));
    const size = font.topOf(glyphOf('x', options)) / font.topOf(glyphOf('X', plain));
    parts.push({ word: bolder.wordOf(letter, glyphs), font: bolder, size });
    done = index + letter.length;
  }
  return done < text.length ? [...parts, { word: font.shape(text.slice(done), options), font, size: 1 }] : parts;
}
