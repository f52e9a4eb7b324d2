import crc32 from 'crc-32';
import { parsePath } from '../../art/path-data.ts';
import type { Drawing, Glyph, Item, ShapedWord, Typeface } from '../../core/display/items.ts';
import { placed } from '../../core/geometry.ts';
import type { Assets } from '../../core/host.ts';
import { pdfText, point, utf16Hex, type Dictionary, type Document, type Reference, hex } from './pdfkit.ts';
import { subsetFont } from './subset.ts';

/** A glyph that copies as nothing, drawn as ink. Its offset is in ems. */
interface Mark {
  readonly drawing: Drawing;
  readonly dx: number;
  readonly dy: number;
}

export interface EncodedWord {
  /** What goes between "[(" and ")]" for TJ: kerning closes the string and opens the next. */
  readonly text: string;
  readonly marks: readonly Mark[] | undefined;
}

interface Code {
  readonly code: string;
  readonly glyph: number;
  readonly text: string;
  readonly width: number;
}

const SYMBOLIC = 4;
const CMAP_BLOCK = 100;
export const IDENTITY = { Registry: pdfText('Adobe'), Ordering: pdfText('Identity'), Supplement: 0 };

export function cmap(
  name: string,
  ordering: string,
  type: number,
  operator: string,
  entries: readonly string[],
): string {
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

export function hasTrueTypeOutlines({ data }: Typeface): boolean {
  return String.fromCharCode(...data.subarray(0, 4)) !== 'OTTO';
}

/** A font descriptor but for its name, its flags and its file. */
export function descriptorOf({ capHeight }: Typeface, Ascent: number, Descent: number): Dictionary {
  const [FontBBox, CapHeight] = [[-1000, Descent, 2000, Ascent], Math.round(capHeight * 1000)];
  return { Type: 'FontDescriptor', FontBBox, ItalicAngle: 0, Ascent, Descent, CapHeight, StemV: 80 };
}

/** A typeface in one PDF. Each pair of glyph and text gets a code of its own, so that every glyph copies as what it stands for. */
export class PdfFont {
  readonly name: string;
  readonly reference: Reference;
  readonly #face: Typeface;
  readonly #trueType: boolean;
  readonly #used: Code[] = [{ code: '', glyph: 0, text: '', width: 0 }];
  readonly #codes = new Map<number, Map<string, Code>>();
  /** By each word's serial number. */
  readonly #encoded: (EncodedWord | undefined)[] = [];
  readonly #outlines = new Map<number, Drawing>();

  constructor(face: Typeface, name: string, document: Document) {
    this.#face = face;
    this.name = name;
    this.#trueType = hasTrueTypeOutlines(face);
    this.reference = document.ref({ Type: 'Font', Subtype: 'Type0' });
  }

  encode(word: ShapedWord): EncodedWord {
    // Without holes, the list stays a plain array.
    while (this.#encoded.length <= word.serial) this.#encoded.push(undefined);
    return (this.#encoded[word.serial] ??= this.#encode(word));
  }

  write(document: Document, assets: Assets): void {
    const face = this.#face;
    const used = this.#used;
    const glyphs = used.map(({ glyph }) => glyph);
    const perMille = (units: number): number => point((units * 1000) / face.unitsPerEm);
    const stream = (content: Uint8Array | string, data = {}): Reference => {
      const reference = document.ref(data);
      reference.end(content);
      return reference;
    };
    const letters = Array.from((crc32.str(glyphs.join()) >>> 0).toString(26).padStart(6, '0').slice(-6), (digit) =>
      String.fromCharCode(65 + parseInt(digit, 26)),
    );
    const name = `${letters.join('')}+${face.name}`;
    const trueType = this.#trueType;
    const program = subsetFont(face, glyphs, trueType, assets);
    const descriptor = document.ref({
      ...descriptorOf(face, Math.round(face.ascent * 1000), Math.round(face.descent * 1000)),
      FontName: name,
      Flags: SYMBOLIC,
      ...(trueType
        ? { FontFile2: stream(program, { Length1: program.length }) }
        : { FontFile3: stream(program, { Subtype: 'OpenType' }) }),
    });
    descriptor.end();

    // TrueType maps codes to glyphs after the encoding; PostScript outlines need the encoding itself to do it.
    const byKind = trueType
      ? {
          Subtype: 'CIDFontType2',
          W: [0, used.map(({ width }) => perMille(width))],
          CIDToGIDMap: stream(Uint8Array.from(glyphs.flatMap((glyph) => [glyph >> 8, glyph & 0xff]))),
        }
      : {
          Subtype: 'CIDFontType0',
          W: [...new Set(glyphs)].flatMap((glyph) => [glyph, [perMille(face.advanceOf(glyph))]]),
        };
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

  #encode({ glyphs }: ShapedWord): EncodedWord {
    const { unitsPerEm } = this.#face;
    const shift = (units: number): string => (units === 0 ? '' : `)${point((units * 1000) / unitsPerEm)}(`);
    const parts: string[] = [];
    let marks: Mark[] | undefined;
    // Where the glyph belongs, and where the PDF's own pen stands.
    let x = 0;
    let pen = 0;
    for (const glyph of glyphs) {
      if (glyph.text) {
        const { code, width } = this.#codeOf(glyph);
        parts.push(shift(pen - x - glyph.dx), code);
        pen = x + glyph.dx + width;
      } else
        (marks ??= []).push({
          drawing: this.#outlineOf(glyph.id),
          dx: (x + glyph.dx) / unitsPerEm,
          dy: glyph.dy / unitsPerEm,
        });
      x += glyph.advance;
    }
    parts.push(shift(pen - x));
    return { text: parts.join(''), marks };
  }

  /** A thousand units to the em, y up. */
  #outlineOf(glyph: number): Drawing {
    return this.#outlines.getOrInsertComputed(glyph, () => {
      const ink: Item = { kind: 'path', path: parsePath(this.#face.outlineOf(glyph)), fill: 'current' };
      return {
        width: 1000,
        height: 1000,
        items: [{ kind: 'group', items: [ink], transform: placed(0, 0, 1000 / this.#face.unitsPerEm) }],
      };
    });
  }

  #codeOf({ id, text, blank }: Glyph): Code {
    let byText = this.#codes.get(id);
    if (!byText) this.#codes.set(id, (byText = new Map()));
    let found = byText.get(text);
    if (!found) {
      const index = this.#used.length;
      const code = String.fromCharCode(index >> 8, index & 0xff)
        .replaceAll(/[\\()]/g, '\\$&')
        .replaceAll('\r', '\\r');
      // With PostScript outlines, widths go by glyph and not by code.
      byText.set(
        text,
        (found = { code, glyph: id, text, width: blank && this.#trueType ? 0 : this.#face.advanceOf(id) }),
      );
      this.#used.push(found);
    }
    return found;
  }
}
