import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
// The parts of an XLSX file.
import { basename, dirname, join, resolve } from 'pathe';
import { decode } from 'saxen';
import { library } from '#lazy-import';
import type { Report } from '../../../core/diagnostics/report.ts';
import type { Span } from '../../../core/diagnostics/source.ts';
import { LIMITS, pastLimit } from '../../../core/limits.ts';
import { numberFormats, type ShowNumber } from './numbers.ts';
import { CellText, visit, type Attributes } from './xml.ts';

export interface Worksheet {
  readonly name: string;
  readonly hidden: boolean;
  xml(): string;
}

export interface Workbook {
  readonly sheets: readonly Worksheet[];
  readonly strings: readonly string[];
  readonly showNumber: ShowNumber;
}

function elementsOf(xml: string, wanted: string): Attributes[] {
  const found: Attributes[] = [];
  visit(xml, { open: (name, attributes) => name === wanted && found.push(attributes()) });
  return found;
}

function sharedStrings(xml: string): string[] {
  const strings: string[] = [];
  const text = new CellText();
  visit(xml, {
    open: (name) => text.open(name),
    text: (words) => text.text(words),
    close: (name) => (name === 'si' ? strings.push(text.take()) : text.close(name)),
  });
  return strings;
}

/** Throws where the file is no workbook. */
export function openWorkbook(bytes: Uint8Array, locale: string, report: Report, at: Span): Workbook {
  let unpacked = 0;
  const parts = library('fflate').unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(?:xml|rels)$/i.test(name)) return false;
      if ((unpacked += originalSize) > LIMITS['unpacked XLSX size'].most)
        report.fail(pastLimit('unpacked XLSX size', at));
      return true;
    },
  });
  const read = (name = ''): string => (Object.hasOwn(parts, name) ? legacyHookDecode(parts[name]!) : '');
  const linksOf = (part: string): { id: string | undefined; kind: string; path: string }[] =>
    elementsOf(read(join(dirname(part), '_rels', `${basename(part)}.rels`)), 'Relationship').map(
      ({ Id, Type = '', Target = '' }) => ({
        id: Id,
        kind: basename(Type),
        path: resolve('/', dirname(part), Target).slice(1),
      }),
    );
  const main = linksOf('').find(({ kind }) => kind === 'officeDocument')?.path ?? '';
  const links = linksOf(main);
  const linked = (wanted: string): string => read(links.find(({ kind }) => kind === wanted)?.path);
  const sheets = elementsOf(read(main), 'sheet').map((sheet): Worksheet => {
    const wanted = Object.entries(sheet).find(([key]) => key.endsWith(':id'))?.[1];
    return {
      name: decode(sheet['name'] ?? ''),
      hidden: (sheet['state'] ?? 'visible') !== 'visible',
      xml: () => read(links.find(({ id }) => id === wanted)?.path),
    };
  });
  if (sheets.length === 0) throw new Error('it has no sheets');
  const from1904 = /^(?:1|true)$/.test(elementsOf(read(main), 'workbookPr')[0]?.['date1904'] ?? '');
  return {
    sheets,
    strings: sharedStrings(linked('sharedStrings')),
    showNumber: numberFormats(linked('styles'), from1904, locale),
  };
}
