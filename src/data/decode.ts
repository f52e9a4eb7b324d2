import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';

/**
 * UTF-16 is known by its byte-order mark. Guesses among more code pages go wrong on files as short as a deck's.
 * ASCII is listed since without it the library unpacks its models for the plainest files, which takes 40 ms.
 */
const DETECTION = { includeEncodings: ['ascii', 'utf-8', 'cp1252'], maxBytes: 2 ** 30 };

export function decodeText(bytes: Uint8Array): { text: string; western: boolean } {
  const { encoding } = chardet.detect(bytes, DETECTION);
  return { text: legacyHookDecode(bytes, encoding ?? undefined), western: /1252/.test(encoding ?? '') };
}
