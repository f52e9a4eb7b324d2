// What the sheets of a workbook share.
import { decode } from 'saxen';
import type { Archive } from './archive.ts';
import { type Run, CellText } from './cell-text.ts';
import { picturesInCells } from './pictures.ts';
import { type CellStyles, cellStyles } from './styles.ts';
import { visit, elementsOf, prefixed, isTrue } from './xml.ts';

export interface Worksheet {
  readonly name: string;
  readonly hidden: boolean;
  readonly path: string;
}

export interface Workbook {
  readonly archive: Archive;
  readonly sheets: readonly Worksheet[];
  readonly strings: readonly (readonly Run[])[];
  readonly styles: CellStyles;
  /** The parts of the pictures that stand in cells, by a cell's `vm` less one. */
  readonly cellPictures: readonly (string | undefined)[];
}

function sharedStrings(xml: string): Run[][] {
  const strings: Run[][] = [];
  const text = new CellText();
  visit(xml, {
    open: (name, attributes) => text.open(name, attributes),
    text: (words) => text.text(words),
    close: (name) => (name === 'si' ? strings.push(text.take().runs) : text.close(name)),
  });
  return strings;
}

const mainPartOf = (archive: Archive): string =>
  archive.linksOf('').find(({ kind }) => kind === 'officeDocument')?.path ?? '';

export function sheetsIn(archive: Archive): Worksheet[] {
  const links = archive.linksOf(mainPartOf(archive));
  return elementsOf(archive.text(mainPartOf(archive)), 'sheet').map((sheet) => ({
    name: decode(sheet['name'] ?? ''),
    hidden: (sheet['state'] ?? 'visible') !== 'visible',
    path: links.find(({ id }) => id === prefixed(sheet, 'id'))?.path ?? '',
  }));
}

/** Throws where the file is no workbook. */
export function openWorkbook(archive: Archive, locale: string): Workbook {
  const main = mainPartOf(archive);
  const links = archive.linksOf(main);
  const linked = (wanted: string): string | undefined =>
    links.find(({ kind }) => kind.toLowerCase() === wanted.toLowerCase())?.path;
  const sheets = sheetsIn(archive);
  if (sheets.length === 0) throw new Error('it has no sheets');
  const from1904 = isTrue(elementsOf(archive.text(main), 'workbookPr')[0]?.['date1904']);
  return {
    archive,
    sheets,
    strings: sharedStrings(archive.text(linked('sharedStrings'))),
    styles: cellStyles(archive.text(linked('styles')), from1904, locale),
    cellPictures: picturesInCells(archive, linked),
  };
}
