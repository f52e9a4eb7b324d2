// --format atlas: plain sheets of faces and of backs, with a list of what is where.
import { INCH } from '../../core/geometry.ts';
import { safeName } from '../../data/safe-name.ts';
import { faceSheet, gridFor, inBatches, LARGEST_GRID, LONGEST_SIDE } from '../../export/png/face-sheet.ts';
import { pngWriter } from '../../export/png/write-png.ts';
import { cutOut } from '../../impose/cut-out.ts';
import { groupsWithCopies } from '../equal-pieces.ts';
import type { Printable } from '../printables.ts';
import { countedFaces, faceList, type CountedFace, type FaceRow } from './face-list.ts';
import { padded, type ExportRequest, type Output, type PlannedFile } from './format.ts';

interface Cell {
  readonly file: string;
  /** Counted from 1, row by row. */
  readonly cell: number;
  readonly columns: number;
  readonly rows: number;
}

export function exportAtlas({ host, composed, dpi, inked, stem }: ExportRequest): Output {
  const folder = stem();
  const writePng = pngWriter(host.pixels);
  const counted = countedFaces(groupsWithCopies(composed, 0));
  const sheets: PlannedFile[] = [];
  const cells = new Map<Printable | undefined, Cell>();

  /** Faces keep their resolution, and take as many sheets as that needs. */
  function addSheets(name: string, faces: readonly Printable[]): void {
    const [first] = faces;
    if (!first) return;
    const fitting = (length: number, most: number): number =>
      Math.max(1, Math.min(most, Math.floor((LONGEST_SIDE * INCH) / dpi / length)));
    const most = {
      columns: fitting(first.width, LARGEST_GRID.columns),
      rows: fitting(first.height, LARGEST_GRID.rows),
    };
    const shape = first.shape ?? 'rect';
    for (const some of inBatches(faces, most.columns * most.rows)) {
      const grid = gridFor(some.length, first, most);
      const file = `${padded(sheets.length + 1, 2 * counted.length)}-${name}.png`;
      some.forEach((face, index) => cells.set(face, { file, cell: index + 1, ...grid }));
      function write(): Promise<Uint8Array> {
        const frames = some.map((face) => inked(face.draw()));
        const sheet = faceSheet(shape === 'rect' ? frames : frames.map((frame) => cutOut(frame, shape)), grid, dpi);
        return writePng(sheet.frame, sheet.dpi, shape !== 'rect');
      }
      sheets.push({ name: `${folder}/${file}`, pages: 1, write });
    }
  }

  const alike = ({ face, group }: CountedFace): string => [group.name, face.width, face.height, face.shape].join();
  for (const some of Map.groupBy(counted, alike).values()) {
    const name = safeName(some[0]!.group.name.toLowerCase());
    addSheets(
      `${name}-faces`,
      some.map(({ face }) => face),
    );
    addSheets(`${name}-backs`, [...new Set(some.flatMap(({ face }) => face.back ?? []))]);
  }

  const placeOf = (side: string, found: Cell | undefined): Record<string, number | string> =>
    Object.fromEntries((['cell', 'columns', 'rows'] as const).map((key) => [`${side}_${key}`, found?.[key] ?? '']));
  const rows = counted.map((each): [CountedFace, FaceRow] => {
    const [face, back] = [cells.get(each.face)!, cells.get(each.face.back)];
    return [each, { face: face.file, back: back?.file ?? '', ...placeOf('face', face), ...placeOf('back', back) }];
  });
  return { files: [faceList(folder, rows), ...sheets], credited: false };
}
