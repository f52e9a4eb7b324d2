// Where a workbook's pictures are: floating over a sheet, or placed in its cells.
import type { Archive } from './archive.ts';
import { visit, prefixed, elementsOf } from './xml.ts';

export interface FloatingPicture {
  /** From 1. */
  readonly row: number;
  /** How far below the top of its row it starts, in points. */
  readonly drop: number;
  readonly column: number;
  readonly path: string;
}

const EMUS_IN_A_POINT = 12_700;

export function floatingPictures(archive: Archive, sheet: string): FloatingPicture[] {
  const pictures: FloatingPicture[] = [];
  for (const { path: drawing } of archive.linksOf(sheet).filter(({ kind }) => kind === 'drawing')) {
    const links = archive.linksOf(drawing);
    const corner: Record<string, number> = {};
    let [inside, inCorner] = ['', false];
    visit(archive.text(drawing), {
      open(name, attributes) {
        inside = name;
        inCorner ||= name === 'from';
        const path = name === 'blip' && links.find(({ id }) => id === prefixed(attributes(), 'embed'))?.path;
        const { row = 0, rowOff = 0, col = 0 } = corner;
        if (path && archive.has(path))
          pictures.push({ row: row + 1, drop: rowOff / EMUS_IN_A_POINT, column: col, path });
      },
      text: (text) => inCorner && (corner[inside] = Number(text)),
      close(name) {
        inside = '';
        inCorner &&= name !== 'from';
      },
    });
  }
  return pictures;
}

/** A cell names its metadata, which names a rich value, which names a link to the picture. */
export function picturesInCells(
  archive: Archive,
  linked: (kind: string) => string | undefined,
): (string | undefined)[] {
  const linksPart = linked('richValueRel');
  if (linksPart === undefined) return [];
  const links = archive.linksOf(linksPart);
  const paths = elementsOf(archive.text(linksPart), 'rel').map(
    (rel) => links.find(({ id }) => id === prefixed(rel, 'id'))?.path,
  );

  const structures: (string | undefined)[][] = [];
  visit(archive.text(linked('rdRichValueStructure')), {
    open: (name, attributes) =>
      name === 's' ? structures.push([]) : name === 'k' && structures.at(-1)?.push(attributes()['n']),
  });
  const values: (string | undefined)[] = [];
  let [keys, place]: [(string | undefined)[], number] = [[], -1];
  visit(archive.text(linked('rdRichValue')), {
    open(name, attributes) {
      if (name === 'rv') [keys, place] = [structures[Number(attributes()['s'])] ?? [], -1];
      if (name === 'rv') values.push(undefined);
      if (name === 'v') place++;
    },
    text: (text) =>
      keys[place] === '_rvRel:LocalImageIdentifier' && (values[values.length - 1] ??= paths[Number(text)]),
  });
  const metadata = archive.text(linked('sheetMetadata'));
  const blocks = elementsOf(metadata, 'rvb');
  const records = elementsOf(metadata.replace(/<(\w+:)?cellMetadata.*cellMetadata>/s, ''), 'rc');
  return records
    .map(({ v }) => values[Number(blocks[Number(v)]?.['i'])])
    .map((path) => (path && archive.has(path) ? path : undefined));
}
