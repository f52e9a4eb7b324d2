// A workbook with a row for each string, on a sheet that is named after the language.
import writeXlsxFile from 'write-excel-file/universal';
import { ContentError } from '../../core/diagnostics/report.ts';
import { startOfBinary } from '../../data/folder.ts';
import type { Cells } from '../../data/tables/grid.ts';
import { openArchive } from '../../data/tables/xlsx/archive.ts';
import { sheetGrid } from '../../data/tables/xlsx/sheet.ts';
import { openWorkbook } from '../../data/tables/xlsx/workbook.ts';
import { canonicalTag } from '../language.ts';
import { adviceFor } from '../translation/write-file.ts';
import { bareComments, type Exchange, type Returned } from './exchange.ts';

/** With their widths, in letters. */
const COLUMNS = { key: 30, source: 55, translation: 55, where: 32, status: 10, was: 30, example: 24, notes: 30 };
const STATUS_COLORS: Readonly<Record<string, string>> = { changed: '#fde9b8', broken: '#f8cfcb', unused: '#e4e4e4' };
const ADVICE = [
  'Type each translation in the column "translation". You may sort and filter the rows, and write in "notes".',
  'Where the status is "changed", "was" has the old source. Mend the translation, or if it is still right write "done".',
];

/** With this format a spreadsheet keeps what is typed as text, also "=" and "1/2". */
const text = (value: string): { value: string; type: StringConstructor; format: string; wrap: true } => ({
  // In a workbook, _x0041_ spells a character unless its first stroke is spelt too.
  value: value.replaceAll(/_(?=x[\da-f]{4}_)/gi, '_x005F_'),
  type: String,
  format: '@',
  wrap: true,
});

export const workbook: Exchange = {
  async write({ language, rows }) {
    const header = Object.keys(COLUMNS).map((name) => ({ ...text(name), fontWeight: 'bold' as const }));
    const body = rows.map((row) => {
      const { key, source, translation, where, status, was = '', example = '' } = row;
      return [key, source, translation, where, status, was, example, bareComments(row).join('\n')].map((value) => ({
        ...text(value),
        alignVertical: 'top' as const,
        backgroundColor: STATUS_COLORS[status],
      }));
    });
    const columns = Object.values(COLUMNS).map((width) => ({ width }));
    const advice = [...ADVICE, ...adviceFor(language)].map((line) => [text(line)]);
    const blob = await writeXlsxFile([
      { sheet: language, data: [header, ...body], columns, stickyRowsCount: 1 },
      { sheet: 'How to', data: advice, columns: [{ width: 120 }] },
    ]).toBlob();
    return blob.bytes();
  },

  read({ folder, name }, report) {
    const file = folder.shown(name);
    const at = startOfBinary(file);
    const bytes = folder.readBytes(name, report) ?? report.stop();
    const hint = 'use a workbook that "kitpress translate --out" wrote, and keep its headers';
    let grids;
    try {
      const book = openWorkbook(openArchive(bytes, report, at), 'en');
      grids = book.sheets.map((sheet) => ({ sheet, grid: sheetGrid(book, sheet, file) }));
    } catch (error) {
      if (error instanceof ContentError) throw error;
      return report.fail({ message: `this is not an XLSX workbook: ${(error as Error).message}`, hint, at });
    }
    for (const { sheet, grid } of grids) {
      const lowered = (cells: Cells): (string | undefined)[] => Array.from(cells, (cell) => cell?.toLowerCase());
      const top = grid.rows.findIndex((cells) => ['key', 'translation'].every((each) => lowered(cells).includes(each)));
      if (top < 0) continue;
      const headers = lowered(grid.rows[top]!);
      const rows = grid.rows.slice(top + 1).flatMap((cells, index): Returned[] => {
        const cell = (header: keyof typeof COLUMNS): string => cells[headers.indexOf(header)] ?? '';
        const [key, translation, status] = [cell('key'), cell('translation'), cell('status').toLowerCase()];
        const place = grid.at(top + 1 + index, headers.indexOf('translation'));
        if (!key && translation)
          report.error({ message: 'this translation has no key', hint: 'restore it, or delete the row', at: place });
        const unused = status === 'unused';
        const was = ((unused || status === 'changed') && cell('was')) || undefined;
        const comments = cell('notes').split('\n').filter(Boolean);
        return key ? [{ key, source: cell('source'), translation, was, comments, unused, at: place }] : [];
      });
      return { language: canonicalTag(sheet.name), rows };
    }
    return report.fail({ message: 'no sheet here has the columns "key" and "translation"', hint, at });
  },
};
