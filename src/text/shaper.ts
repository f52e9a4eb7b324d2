import { Feature } from 'harfbuzzjs';
import type { ShapedWord } from '../core/display/items.ts';
import { EMOJI_FAMILY } from './bundled-fonts.ts';
import { type Conventions, conventionsOf } from './conventions.ts';
import { faceOf, type FaceChoice, type Family, type FontBook, type LackingFace, lackingFace } from './font-book.ts';
import type { Font } from './font.ts';
import { hyphenPoints } from './hyphenation.ts';
import { inSmallCapitals } from './small-capitals.ts';

/** All that decides which glyphs a word gets. Size does not, so shrinking never reshapes. */
export interface Lettering extends FaceChoice {
  family: string;
  smallCaps: boolean;
  numerals: 'normal' | 'oldstyle' | 'lining' | 'tabular';
  tracking: number;
}

/** A shaped word, with how its font is sized beside the chosen family. */
export interface Run {
  readonly word: ShapedWord;
  readonly font: Font;
  readonly scale: number;
  /** In ems of the chosen family. */
  readonly width: number;
  readonly leading: number;
  /** The first character that no font has. */
  readonly missing: string | undefined;
  readonly lacks: LackingFace | undefined;
}

/** The font that has a letter with its marks: the chosen one, a fallback or none. Any font will do for an invisible one. */
type Home = 'own' | Family | 'nowhere' | 'anywhere';

const NUMERAL_FEATURES = { normal: [], oldstyle: ['onum'], lining: ['lnum'], tabular: ['lnum', 'tnum'] };
const CLUSTER = /\P{M}[\p{M}\p{Default_Ignorable_Code_Point}]*|\p{M}+/gu;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}|\p{Zs}/gu;

const EMOJI = /\p{Emoji_Presentation}|\ufe0f/u;

/** In Chinese these fill a square. A single quote is left out, since it is also the apostrophe. */
const WIDE_MARKS = /[“”—…·]/;

const IDEOGRAPHIC_STOP = 0x3002;

const isEastAsianMark = (codePoint: number): boolean => codePoint >= 0x3000 && codePoint <= 0x303f;

/** Shapes words in one lettering and language, each word once. */
export class Shaper {
  readonly font: Font;
  readonly language: string;
  readonly conventions: Conventions;
  readonly #book: FontBook;
  readonly #family: Family;
  readonly #lettering: Lettering;
  readonly #features: Feature[];
  readonly #leftToRight = new Map<string, readonly Run[]>();
  readonly #rightToLeft = new Map<string, readonly Run[]>();
  readonly #halved = new Map<string, readonly Run[]>();
  readonly #homes = new Map<string, Home>();
  /** Half of all words are a space, so it skips the map. */
  #space: readonly Run[] | undefined;

  constructor(book: FontBook, lettering: Lettering, language: string) {
    this.#book = book;
    this.#lettering = lettering;
    this.language = language;
    this.conventions = conventionsOf(language);
    this.#family = book.families.get(lettering.family)!;
    this.font = faceOf(this.#family, lettering);
    const on = [...NUMERAL_FEATURES[lettering.numerals], ...(lettering.smallCaps ? ['smcp'] : [])];
    // A language's own letter forms, such as the German f, have no small capitals. Turkish needs its own all the same.
    const sharedCapitals = lettering.smallCaps && !/^(tr|az)\b/.test(language);
    const off = [...(lettering.tracking ? ['liga'] : []), ...(sharedCapitals ? ['locl'] : [])];
    this.#features = [...on.map((tag) => new Feature(tag)), ...off.map((tag) => new Feature(tag, 0))];
  }

  /** One run for each font that the text needs, in the text's order. */
  shape(text: string, rightToLeft: boolean): readonly Run[] {
    if (text === ' ' && !rightToLeft) return (this.#space ??= this.#shapeByFont(text, false));
    const cache = rightToLeft ? this.#rightToLeft : this.#leftToRight;
    let runs = cache.get(text);
    if (!runs) cache.set(text, (runs = this.#shapeByFont(text, rightToLeft)));
    return runs;
  }

  /** A full-width mark without the blank half of its square. */
  halfWidth(mark: string): readonly Run[] {
    return this.#halved.getOrInsertComputed(mark, () => this.#shapeByFont(mark, false, 'halt'));
  }

  hyphenPoints(word: string): number[] {
    return hyphenPoints(word, this.language, this.#book.assets);
  }

  #shapeByFont(text: string, rightToLeft: boolean, feature?: string): Run[] {
    const runs: Run[] = [];
    for (const { text: part, family, missing } of this.#splitByFont(text)) {
      const font = family ? faceOf(family, this.#lettering) : this.font;
      const extra = feature ?? (this.conventions.wideQuotes && WIDE_MARKS.test(part) ? 'fwid' : undefined);
      const features = extra ? [...this.#features, new Feature(extra)] : this.#features;
      const options = { features, language: this.language, rightToLeft, tracking: this.#lettering.tracking };
      const lacks = part.trim() ? lackingFace(family ?? this.#family, this.#lettering, !family) : undefined;
      const heavier = (): Font =>
        faceOf(family ?? this.#family, { ...this.#lettering, weight: this.#lettering.weight + 200 });
      const shapes = this.#lettering.smallCaps
        ? inSmallCapitals(part, font, heavier, options)
        : [{ word: font.shape(part, options), font, size: 1 }];
      for (const { word, font: used, size } of shapes) {
        const scale = size * (family?.scale ?? 1);
        runs.push({
          word,
          font: used,
          scale,
          width: word.width * scale,
          leading: family?.leading ?? 0,
          missing,
          lacks,
        });
      }
    }
    // They are kept for good, and a copy has no spare capacity.
    return runs.slice();
  }

  /** Whether it has to come from an East Asian font: a Latin font's brackets and quotes do not match such letters. */
  #isWide(codePoint: number): boolean {
    return (
      isEastAsianMark(codePoint) || (this.conventions.wideQuotes && WIDE_MARKS.test(String.fromCodePoint(codePoint)))
    );
  }

  #has(codePoint: number): boolean {
    return this.font.has(codePoint) && (!this.#isWide(codePoint) || this.font.has(IDEOGRAPHIC_STOP));
  }

  #splitByFont(text: string): { text: string; family?: Family | undefined; missing?: string | undefined }[] {
    let covered = 0;
    while (covered < text.length && this.#has(text.charCodeAt(covered))) covered++;
    if (covered === text.length) return [{ text }];

    const parts: { text: string; family: Family | undefined; missing: string | undefined }[] = [];
    for (const cluster of text.match(CLUSTER)!) {
      let home = this.#homes.get(cluster);
      if (!home) this.#homes.set(cluster, (home = this.#homeOf(cluster)));
      const last = parts.at(-1);
      const family = typeof home === 'object' ? home : home === 'anywhere' ? last?.family : undefined;
      const missing = home === 'nowhere' ? cluster : undefined;
      if (last && last.family === family && !missing === !last.missing) last.text += cluster;
      else parts.push({ text: cluster, family, missing });
    }
    return parts;
  }

  #homeOf(cluster: string): Home {
    const codePoints = Array.from(cluster.normalize().replaceAll(INVISIBLE, ''), (letter) => letter.codePointAt(0)!);
    if (codePoints.length === 0) return 'anywhere';
    // The parts of a joined emoji or a flag become one only within one font.
    const emoji = EMOJI.test(cluster) && this.#book.families.get(EMOJI_FAMILY)!;
    if (codePoints.every((codePoint) => this.#has(codePoint)) && !cluster.includes('\ufe0f')) return 'own';
    if (emoji && codePoints.every((codePoint) => emoji.covers(codePoint))) return emoji;
    const wanted = codePoints.some((codePoint) => this.#isWide(codePoint))
      ? [...codePoints, IDEOGRAPHIC_STOP]
      : codePoints;
    return this.#book.fallbackFor(wanted, this.conventions.hanScript) ?? 'nowhere';
  }
}

const shapers = new WeakMap<object, Map<string, Shaper>>();

/** Kits that use only the bundled fonts share their shapers, and so their shaped words. */
export function shaperFor(book: FontBook, lettering: Lettering, language: string): Shaper {
  const { family, weight, italic, smallCaps, numerals, tracking } = lettering;
  const key = [family, weight, italic, smallCaps, numerals, tracking, language].join();
  return shapers
    .getOrInsertComputed(book.families, () => new Map())
    .getOrInsertComputed(key, () => new Shaper(book, lettering, language));
}
