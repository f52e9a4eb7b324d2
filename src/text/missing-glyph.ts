import type { Problem } from '../core/diagnostics/report.ts';
import type { HanScript } from './conventions.ts';
import type { LackingFace } from './font-book.ts';

const SCRIPTS = `Armenian Bengali Cherokee Coptic Ethiopic Georgian Gujarati Gurmukhi Kannada Khmer Lao Malayalam
Mongolian Myanmar Ogham Oriya Runic Sinhala Syriac Tamil Telugu Thaana Tibetan Tifinagh`.split(/\s/);

const HAN_FONTS = { Hans: 'Noto Serif SC', Hant: 'Noto Serif TC', Kore: 'Noto Serif KR', Jpan: 'Noto Serif CJK JP' };

function fontFor(character: string, own: HanScript | undefined): string {
  if (own && /\p{Script=Han}|\p{Script=Bopomofo}/u.test(character)) return HAN_FONTS[own];
  if (/\p{Script=Hangul}/u.test(character)) return 'Noto Serif KR';
  if (/\p{Script=Han}|\p{Script=Bopomofo}/u.test(character)) return 'Noto Serif SC or Noto Serif TC';
  if (/\p{Math}/u.test(character)) return 'Noto Sans Math';
  const script = SCRIPTS.find((name) => new RegExp(`\\p{Script=${name}}`, 'u').test(character));
  return script ? `Noto Sans ${script}` : 'a font that has it';
}

/** What to tell a user about a character that no font has. */
export function describeMissing(character: string, folder: string, own?: HanScript): Omit<Problem, 'at'> {
  const code = `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`;
  if (/^\p{Cc}/u.test(character))
    return { message: `the control character ${code} cannot be printed`, hint: 'delete it' };
  return {
    message: `no font${own && own !== 'Jpan' ? ' for this language' : ''} has the character "${character}" (${code})`,
    hint: `put ${fontFor(character, own)}, as a .ttf or .otf file, in ${folder}`,
    cause: `no font: ${fontFor(character, own)}`,
  };
}

export function describeLacking({ family, face }: LackingFace, folder: string): Omit<Problem, 'at'> {
  return {
    message: `the font "${family}" has no ${face.replace('BoldI', 'Bold I').toLowerCase()} face, so this emphasis does not show`,
    hint: `add ${family}-${face}.ttf to ${folder}, or name the file under "fonts:" in theme.yaml`,
  };
}
