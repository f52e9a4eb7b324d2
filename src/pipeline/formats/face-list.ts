// The CSV that lists each face with its back and its copies.
import { library } from '#lazy-import';
import type { Printable, PrintableGroup } from '../printables.ts';
import type { PlannedFile } from './format.ts';

export interface CountedFace {
  readonly face: Printable;
  readonly group: PrintableGroup;
  copies: number;
}

/** `face` and `back` name files. Further keys are further columns. */
export type FaceRow = { readonly face: string; readonly back: string } & Record<string, string | number>;

/** Without it, Excel misreads accents. */
const BYTE_ORDER_MARK = '\ufeff';

export function countedFaces(groups: readonly PrintableGroup[]): CountedFace[] {
  const counted = new Map<Printable, CountedFace>();
  for (const group of groups)
    for (const face of group.printables) counted.getOrInsert(face, { face, group, copies: 0 }).copies++;
  return [...counted.values()];
}

export function faceList(folder: string, rows: readonly (readonly [CountedFace, FaceRow])[]): PlannedFile {
  const table = rows.map(([{ face, group, copies }, row]) => ({
    item: group.name,
    name: face.title ?? '',
    copies,
    ...row,
  }));
  const write = (): string => `${BYTE_ORDER_MARK}${library('papaparse').unparse(table, { escapeFormulae: true })}\r\n`;
  return { name: `${folder}/${folder}.csv`, pages: 1, write };
}
