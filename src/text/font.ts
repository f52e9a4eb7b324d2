import * as harfbuzz from 'harfbuzzjs';
import type { Glyph, ShapedWord, Typeface } from '../core/display/items.ts';
import { spellCluster } from './clusters.ts';
import { SOFT_HYPHEN } from './hyphenation.ts';

export interface ShapeOptions {
  features: readonly harfbuzz.Feature[];
  language: string;
  rightToLeft: boolean;
  /** Space added after each letter, in ems. */
  tracking: number;
}

/** Letters that join or stack, which tracking would pull apart. */
export const UNTRACKED = /[\p{Script=Arabic}\p{Script=Devanagari}\p{Script=Thai}]/u;
const POSTSCRIPT_NAME = 6;
const SPACE = 32;
/** In bytes, at the start of a font file. */
const TABLE_LIST = { start: 12, entry: 16 };

const buffer = new harfbuzz.Buffer();

/** One font file, shaped by HarfBuzz. */
export class Font implements Typeface {
  readonly name: string;
  readonly data: Uint8Array;
  readonly unitsPerEm: number;
  readonly ascent: number;
  readonly descent: number;
  readonly capHeight: number;
  readonly #font: harfbuzz.Font;
  readonly #known = new Map<number, boolean>();
  readonly #outlines = new Map<number, string>();
  /** By id and advance. Words share them, since a large deck keeps a great many words. */
  readonly #glyphs = new Map<number, Glyph>();
  readonly #softened = new Map<ShapedWord, ShapedWord>();
  #words = 0;

  /** Set on a variable font, once a weight is chosen. */
  readonly weight: number | undefined;
  readonly #instances = new Map<number, Font>();

  constructor(data: Uint8Array, weight?: number, face = new harfbuzz.Face(new harfbuzz.Blob(data))) {
    this.#font = new harfbuzz.Font(face);
    if (weight !== undefined) this.#font.setVariations([new harfbuzz.Variation('wght', weight)]);
    this.weight = weight;
    this.data = data;
    this.name = face.getName(POSTSCRIPT_NAME, 'en').replaceAll(/[^\w-]/g, '') || 'Font';
    if (weight !== undefined)
      this.name = `${this.name.split('-')[0]}${this.name.includes('Italic') ? '-Italic' : ''}-${weight}`;
    this.unitsPerEm = face.upem;
    const { ascender, descender } = this.#font.hExtents();
    this.ascent = ascender / face.upem;
    this.descent = descender / face.upem;
    this.capHeight = this.#font.getMetricPositionWithFallback(harfbuzz.MetricsTag.CAP_HEIGHT) / face.upem;
  }

  /** False for a file that is no TrueType or OpenType font with outlines. */
  get usable(): boolean {
    return ['glyf', 'CFF '].some((table) => this.#font.face.referenceTable(table));
  }

  /** False for a file that ends before its tables do. */
  get whole(): boolean {
    const { buffer: bytes, byteOffset, length } = this.data;
    const view = new DataView(bytes, byteOffset, length);
    const count = length >= TABLE_LIST.start ? view.getUint16(4) : Infinity;
    if (TABLE_LIST.start + count * TABLE_LIST.entry > length) return false;
    const entries = Array.from({ length: count }, (_, index) => TABLE_LIST.start + index * TABLE_LIST.entry);
    return entries.every((entry) => view.getUint32(entry + 8) + view.getUint32(entry + 12) <= length);
  }

  /** The weights of a variable font. */
  get weights(): { min: number; max: number } | undefined {
    return this.#font.face.getAxisInfos()['wght'];
  }

  atWeight(weight: number): Font {
    return this.#instances.getOrInsertComputed(weight, () => new Font(this.data, weight, this.#font.face));
  }

  has(codePoint: number): boolean {
    let has = this.#known.get(codePoint);
    if (has === undefined) this.#known.set(codePoint, (has = Boolean(this.#font.nominalGlyph(codePoint))));
    return has;
  }

  table(tag: string): Uint8Array | undefined {
    return this.#font.face.referenceTable(tag);
  }

  /** How far a glyph reaches above the baseline, in the font's units. */
  topOf(glyph: number): number {
    return this.#font.glyphExtents(glyph)?.yBearing ?? 0;
  }

  advanceOf(glyph: number): number {
    return this.#font.glyphHAdvance(glyph);
  }

  outlineOf(glyph: number): string {
    return this.#outlines.getOrInsertComputed(glyph, () => this.#font.glyphToPath(glyph));
  }

  shape(text: string, { features, language, rightToLeft, tracking }: ShapeOptions): ShapedWord {
    buffer.clearContents();
    buffer.addText(text);
    buffer.setDirection(rightToLeft ? harfbuzz.Direction.RTL : harfbuzz.Direction.LTR);
    buffer.setLanguage(language);
    buffer.guessSegmentProperties();
    harfbuzz.shape(this.#font, buffer, features as harfbuzz.Feature[]);
    const infos = buffer.getGlyphInfos();
    const positions = buffer.getGlyphPositions();
    const extra = tracking && !UNTRACKED.test(text) ? Math.round(tracking * this.unitsPerEm) : 0;

    // Walk in the text's order, one cluster at a time.
    const glyphs: Glyph[] = [];
    const step = rightToLeft ? -1 : 1;
    let clusterStart = 0;
    for (let index = rightToLeft ? infos.length - 1 : 0; index >= 0 && index < infos.length; index += step) {
      const { codepoint: id, cluster } = infos[index]!;
      const { xAdvance, xOffset: dx, yOffset: dy } = positions[index]!;
      const advance = xAdvance && xAdvance + extra;
      const next = index + step < 0 ? undefined : infos[index + step]?.cluster;
      const spelled = next === cluster ? '' : text.slice(cluster, next);
      const simple =
        clusterStart === glyphs.length && advance > 0 && dy === 0 && (spelled.length === 1 || !rightToLeft);
      glyphs.push(this.#glyph(id, simple ? spelled : '', advance, dx, dy));
      if (next === cluster) continue;
      if (!simple)
        glyphs.push(
          ...spellCluster(glyphs.splice(clusterStart), spelled, this.#font.nominalGlyph(SPACE) ?? 0, rightToLeft),
        );
      clusterStart = glyphs.length;
    }
    if (rightToLeft) glyphs.reverse();
    // The word is kept for good, and a copy has no spare capacity.
    return this.wordOf(text, glyphs.slice());
  }

  wordOf(text: string, glyphs: readonly Glyph[]): ShapedWord {
    let width = 0;
    for (const { advance } of glyphs) width += advance;
    return { face: this, text, glyphs, width: width / this.unitsPerEm, serial: this.#words++ };
  }

  /** A word that looks the same, but copies as a soft hyphen. */
  asSoftHyphen(word: ShapedWord): ShapedWord {
    return this.#softened.getOrInsertComputed(word, () =>
      this.wordOf(
        SOFT_HYPHEN,
        word.glyphs.map((glyph) => ({ ...glyph, text: SOFT_HYPHEN })),
      ),
    );
  }

  #glyph(id: number, text: string, advance: number, dx: number, dy: number): Glyph {
    const key = (advance << 16) | id;
    let glyph = this.#glyphs.get(key);
    if (glyph?.text !== text || glyph.advance !== advance || glyph.dx !== dx || glyph.dy !== dy)
      this.#glyphs.set(key, (glyph = { id, text, advance, dx, dy }));
    return glyph;
  }
}
