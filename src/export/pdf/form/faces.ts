// Which typeface a field is typed in. A form field has only one, with no fallback.
import type { Typeface } from '../../../core/display/items.ts';
import { languageName } from '../../../i18n/language.ts';
import { faceOf, type FontBook } from '../../../text/font-book.ts';

export interface Typing {
  readonly face: Typeface;
  /** Its size beside the field's own face. */
  readonly scale: number;
}

export type FaceChooser = (own: Typeface, value: string) => Typing;

/** A stand-in serves for bold and italic fields too: each Japanese face would add 4 MB. */
const REGULAR = { weight: 400, italic: false };

const lettersOf = (text: string): number[] =>
  Array.from(text.normalize().matchAll(/\p{L}/gu), ([letter]) => letter.codePointAt(0)!);

/** The field's own face if it can write the language and the value, and otherwise the first family that can. */
export function faceChooser(fonts: FontBook, tag: string): FaceChooser {
  // A language's name for itself is a sample of its script.
  const { language } = new Intl.Locale(tag);
  const sample = lettersOf(languageName(language, tag));
  return (own, value) => {
    for (const letters of [[...sample, ...lettersOf(value)], sample]) {
      if (letters.every((letter) => own.has(letter))) break;
      const family = fonts.fallbackFor(letters);
      if (family) return { face: faceOf(family, REGULAR), scale: family.scale };
    }
    return { face: own, scale: 1 };
  };
}
