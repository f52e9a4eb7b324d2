import { getBOMEncoding, normalizeEncoding } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';

/** What spreadsheets and editors save: jschardet's name for each, and the web's. */
const ENCODINGS: Record<string, string> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  cp874: 'windows-874',
  cp932: 'shift_jis',
  ...Object.fromEntries([0, 1, 2, 3, 4, 5, 6, 7].map((last) => [`cp125${last}`, `windows-125${last}`])),
  gb18030: 'gb18030',
  cp949: 'euc-kr',
  big5hkscs: 'big5',
  'mac-roman': 'macintosh',
};
export const CODE_PAGES = [...new Set(Object.values(ENCODINGS))].filter((name) => name !== 'utf-8');
const DETECTION = { includeEncodings: Object.keys(ENCODINGS), compatNames: false, maxBytes: 2 ** 30 };

/** Whether `name` is an encoding that can be read. */
export function isEncoding(name: string): boolean {
  return normalizeEncoding(ENCODINGS[name.toLowerCase()] ?? name) !== null;
}

/** `guessed` is the encoding, where the file is not Unicode and none was given. */
export function decodeText(bytes: Uint8Array, given?: string): { text: string; guessed: string | undefined } {
  const name = getBOMEncoding(bytes) ?? given ?? chardet.detect(bytes, DETECTION).encoding ?? 'utf-8';
  const decoder = new TextDecoder(ENCODINGS[name.toLowerCase()] ?? name);
  return {
    text: decoder.decode(bytes),
    guessed: given || decoder.encoding.startsWith('utf') ? undefined : decoder.encoding,
  };
}
