// The parts of an XLSX file, and the links between them.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { basename, dirname, join, resolve } from 'pathe';
import { library } from '#lazy-import';
import { Report } from '../../../core/diagnostics/report.ts';
import type { Span } from '../../../core/diagnostics/source.ts';
import { LIMITS, pastLimit } from '../../../core/limits.ts';
import { elementsOf } from './xml.ts';

export interface Link {
  readonly id: string | undefined;
  readonly kind: string;
  readonly path: string;
}

export interface Archive {
  has(path: string): boolean;
  bytes(path: string): Uint8Array;
  /** Empty, where there is no such part. */
  text(path: string | undefined): string;
  linksOf(path: string): Link[];
}

/** The names of parts match in any letter case. Throws where the file is no archive. */
export function openArchive(file: Uint8Array, report: Report, at: Span): Archive {
  const { unzipSync } = library('fflate');
  const names = new Map<string, string>();
  let unpacked = 0;
  const parts = unzipSync(file, {
    filter({ name, originalSize }) {
      names.set(name.toLowerCase(), name);
      const isXml = /\.(?:xml|rels)$/i.test(name);
      if (isXml && (unpacked += originalSize) > LIMITS['unpacked XLSX size'].most)
        report.fail(pastLimit('unpacked XLSX size', at));
      if (originalSize > LIMITS['picture or font size'].most && !isXml)
        report.fail(pastLimit('picture or font size', at, name));
      return isXml;
    },
  });
  const has = (path: string): boolean => names.has(path.toLowerCase());
  function bytes(path: string): Uint8Array {
    const wanted = names.get(path.toLowerCase())!;
    return parts[wanted] ?? unzipSync(file, { filter: ({ name }) => name === wanted })[wanted]!;
  }
  const text = (path = ''): string => (has(path) ? legacyHookDecode(bytes(path)) : '');
  const linksOf = (part: string): Link[] =>
    elementsOf(text(join(dirname(part), '_rels', `${basename(part)}.rels`)), 'Relationship').map(
      ({ Id, Type = '', Target = '' }) => ({
        id: Id,
        kind: basename(Type),
        path: resolve('/', dirname(part), Target).slice(1),
      }),
    );
  return { has, bytes, text, linksOf };
}
