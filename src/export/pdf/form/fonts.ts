// The fonts that viewers set typed text in: whole files, unlike the subsets that the pages use.
import * as harfbuzz from 'harfbuzzjs';
import type { Typeface } from '../../../core/display/items.ts';
import { cmap, descriptorOf, hasTrueTypeOutlines, IDENTITY } from '../font.ts';
import { utf16Hex, type Dictionary, type Reference, hex } from '../pdfkit.ts';
import type { Resources } from '../resources.ts';
import { subsetFont } from '../subset.ts';

/** A line's room above and below its baseline, in ems. */
export interface LineRoom {
  readonly above: number;
  readonly below: number;
}

/** What all the fonts of one face share. */
interface Embedded {
  readonly program: Dictionary;
  readonly descendant: Dictionary;
  readonly toUnicode: Reference;
}

interface Used extends Embedded {
  /** By their ascent and descent. */
  readonly fonts: Map<string, Reference>;
  /** Of all the fields that are typed in it. */
  area: number;
}

/**
 * What every field calls its font. Under any other name, Chromium uses the font for Western letters alone, and
 * looks on the machine for the rest: Czech comes out in two typefaces, and Japanese may not come out at all.
 */
export const FONT_NAME = 'Symbol';
const NONSYMBOLIC = 32;

/** Viewers read this backwards, to find the glyph for a key. Of characters that share a glyph, the usual one wins. */
function charactersOf({ data }: Typeface): { characters: Map<number, string>; count: number } {
  const face = new harfbuzz.Face(new harfbuzz.Blob(data));
  const font = new harfbuzz.Font(face);
  const characters = new Map<number, string>();
  let count = 0;
  for (const codePoint of Array.from(face.collectUnicodes())) {
    const [glyph, character] = [font.nominalGlyph(codePoint), String.fromCodePoint(codePoint)];
    if (!glyph || /\p{Cc}/u.test(character)) continue;
    const rival = characters.get(glyph);
    if (rival === undefined || (rival.normalize('NFKC') !== rival && character.normalize('NFKC') === character))
      characters.set(glyph, character);
    count = Math.max(count, glyph + 1);
  }
  return { characters, count };
}

export class FormFonts {
  readonly #resources: Resources;
  readonly #faces = new Map<Typeface, Used>();

  constructor(resources: Resources) {
    this.#resources = resources;
  }

  /** A form cannot state its line spacing, but Chromium takes it from the font: so each ruling has a font. */
  forField(face: Typeface, { above, below }: LineRoom, area: number): Dictionary {
    const used = this.#faces.getOrInsertComputed(face, () => ({ ...this.#embed(face), fonts: new Map(), area: 0 }));
    used.area += area;
    const [ascent, descent] = [Math.floor(above * 1000), -Math.floor(below * 1000)];
    const font = used.fonts.getOrInsertComputed(`${ascent} ${descent}`, () => this.#font(face, used, ascent, descent));
    return { Font: { [FONT_NAME]: font } };
  }

  /** For viewers that ignore a field's own resources: the face that most of the writing is in. */
  forForm(): Dictionary {
    const [face] = [...this.#faces].toSorted(([, one], [, other]) => other.area - one.area)[0] ?? [];
    return face ? this.forField(face, { above: face.ascent, below: -face.descent }, 0) : {};
  }

  #write(data: object): Reference {
    const reference = this.#resources.document.ref(data as Dictionary);
    reference.end();
    return reference;
  }

  #embed(face: Typeface): Embedded {
    const resources = this.#resources;
    const { unitsPerEm } = face;
    const trueType = hasTrueTypeOutlines(face);
    // A variable font has to be fixed at its weight, and a CID-keyed one numbered by its glyphs.
    const data =
      trueType && face.weight === undefined ? face.data : subsetFont(face, 'all', trueType, resources.host.assets);
    const { characters, count } = charactersOf(face);
    const widths = Array.from({ length: count }, (_, glyph) => Math.round((face.advanceOf(glyph) * 1000) / unitsPerEm));
    const W = this.#write([0, widths]);
    const entries = [...characters].map(([glyph, character]) => `<${hex(glyph)}> <${utf16Hex(character)}>`);
    const toUnicode = resources.stream(cmap('Adobe-Identity-UCS', 'UCS', 2, 'bfchar', entries.sort()));
    return !trueType
      ? {
          program: { FontFile3: resources.stream(data, { Subtype: 'OpenType' }) },
          descendant: { Subtype: 'CIDFontType0', W },
          toUnicode,
        }
      : {
          program: { FontFile2: resources.stream(data, { Length1: data.length }) },
          descendant: { Subtype: 'CIDFontType2', W, CIDToGIDMap: 'Identity' },
          toUnicode,
        };
  }

  #font(face: Typeface, { program, descendant, toUnicode }: Embedded, ascent: number, descent: number): Reference {
    const FontDescriptor = this.#write({
      ...descriptorOf(face, ascent, descent),
      FontName: face.name,
      Flags: NONSYMBOLIC,
      ...program,
    });
    const common = { Type: 'Font', BaseFont: face.name };
    return this.#write({
      ...common,
      Subtype: 'Type0',
      Encoding: 'Identity-H',
      DescendantFonts: [this.#write({ ...common, CIDSystemInfo: IDENTITY, FontDescriptor, ...descendant })],
      ToUnicode: toUnicode,
    });
  }
}
