import { crc32 } from 'node:zlib';
import type { Glyph, ShapedWord, Typeface } from '../../frame/frame.ts';
import { pdfText, point, utf16Hex, type Document, type Reference } from './pdfkit.ts';
import { subsetFont } from './subset.ts';

const SYMBOLIC = 4;
const CMAP_BLOCK = 100;
const IDENTITY = { Registry: pdfText('Adobe'), Ordering: pdfText('Identity'), Supplement: 0 };

const hex = (code: number): string => code.toString(16).padStart(4, '0');

function cmap(name: string, ordering: string, type: number, operator: string, entries: readonly string[]): string {
  const blocks = Array.from({ length: Math.ceil(entries.length / CMAP_BLOCK) }, (_, index) => {
    const block = entries.slice(index * CMAP_BLOCK, (index + 1) * CMAP_BLOCK);
    return `${block.length} begin${operator}\n${block.join('\n')}\nend${operator}`;
  });
  return `/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (${ordering}) /Supplement 0 >> def
/CMapName /${name} def /CMapType ${type} def
1 begincodespacerange <0000> <ffff> endcodespacerange
${blocks.join('\n')}
endcmap CMapName currentdict /CMap defineresource pop end end`;
}

/** A typeface in one PDF. Each pair of glyph and text gets a code of its own, so that every glyph copies as what it stands for. */
export class PdfFont {
  readonly name: string;
  readonly reference: Reference;
  readonly #face: Typeface;
  readonly #used: { glyph: number; text: string }[] = [{ glyph: 0, text: '' }];
  readonly #codes = new Map<number, Map<string, { code: string; width: number }>>();
  readonly #words = new Map<ShapedWord, string | null>();

  constructor(face: Typeface, name: string, document: Document) {
    this.#face = face;
    this.name = name;
    this.reference = document.ref({ Type: 'Font', Subtype: 'Type0' });
  }

  /** A word as the inside of a TJ array, or nothing if one of its glyphs leaves the baseline. */
  encode(word: ShapedWord): string | undefined {
    let encoded = this.#words.get(word);
    if (encoded === undefined) {
      encoded = word.glyphs.some(({ dy }) => dy !== 0)
        ? null
        : word.glyphs.map((glyph) => this.encodeGlyph(glyph)).join('');
      this.#words.set(word, encoded);
    }
    return encoded ?? undefined;
  }

  /** The result goes between "(" and ")": kerning closes the string and opens the next. */
  encodeGlyph({ id, text, advance, dx }: Glyph): string {
    const { code, width } = this.#codeOf(id, text);
    const shift = (units: number): string => (units === 0 ? '' : `)${point((units * 1000) / this.#face.unitsPerEm)}(`);
    return shift(-dx) + code + shift(width + dx - advance);
  }

  write(document: Document): void {
    const face = this.#face;
    const used = this.#used;
    const glyphs = used.map(({ glyph }) => glyph);
    const perMille = (glyph: number): number => point((face.advanceOf(glyph) * 1000) / face.unitsPerEm);
    const stream = (content: Uint8Array | string, data = {}): Reference => {
      const reference = document.ref(data);
      reference.end(content);
      return reference;
    };
    const letters = Array.from(crc32(glyphs.join()).toString(26).padStart(6, '0').slice(-6), (digit) =>
      String.fromCharCode(65 + parseInt(digit, 26)),
    );
    const name = `${letters.join('')}+${face.name}`;
    const program = subsetFont(face.data, glyphs);
    const trueType = Buffer.from(program.subarray(0, 4)).toString('latin1') !== 'OTTO';
    const [ascent, descent] = [Math.round(face.ascent * 1000), Math.round(face.descent * 1000)];
    const descriptor = document.ref({
      Type: 'FontDescriptor',
      FontName: name,
      Flags: SYMBOLIC,
      FontBBox: [-1000, descent, 2000, ascent],
      ItalicAngle: 0,
      Ascent: ascent,
      Descent: descent,
      CapHeight: Math.round(face.capHeight * 1000),
      StemV: 80,
      ...(trueType
        ? { FontFile2: stream(program, { Length1: program.length }) }
        : { FontFile3: stream(program, { Subtype: 'OpenType' }) }),
    });
    descriptor.end();

    // TrueType maps codes to glyphs after the encoding; PostScript outlines need the encoding itself to do it.
    const byKind = trueType
      ? {
          Subtype: 'CIDFontType2',
          W: [0, glyphs.map(perMille)],
          CIDToGIDMap: stream(Buffer.from(Uint16Array.from(glyphs).buffer).swap16()),
        }
      : { Subtype: 'CIDFontType0', W: [...new Set(glyphs)].flatMap((glyph) => [glyph, [perMille(glyph)]]) };
    const descendant = document.ref({
      Type: 'Font',
      BaseFont: name,
      CIDSystemInfo: IDENTITY,
      FontDescriptor: descriptor,
      ...byKind,
    });
    descendant.end();
    const toGlyphs = (): string =>
      cmap(
        this.name,
        'Identity',
        1,
        'cidchar',
        glyphs.map((glyph, code) => `<${hex(code)}> ${glyph}`),
      );
    const toText = used.flatMap(({ text }, code) => (code > 0 ? [`<${hex(code)}> <${utf16Hex(text)}>`] : []));
    Object.assign(this.reference.data, {
      BaseFont: name,
      Encoding: trueType
        ? 'Identity-H'
        : stream(toGlyphs(), { Type: 'CMap', CMapName: this.name, CIDSystemInfo: IDENTITY }),
      DescendantFonts: [descendant],
      ToUnicode: stream(cmap('Adobe-Identity-UCS', 'UCS', 2, 'bfchar', toText)),
    });
    this.reference.end();
  }

  #codeOf(glyph: number, text: string): { code: string; width: number } {
    return this.#codes
      .getOrInsertComputed(glyph, () => new Map())
      .getOrInsertComputed(text, () => {
        const code = this.#used.push({ glyph, text }) - 1;
        const bytes = String.fromCharCode(code >> 8, code & 0xff)
          .replaceAll(/[\\()]/g, '\\$&')
          .replaceAll('\r', '\\r');
        return { code: bytes, width: this.#face.advanceOf(glyph) };
      });
  }
}
