// --format tts: the kit as a table for Tabletop Simulator.
import { resolve } from 'pathe';
import { pngWriter } from '../../export/png/write-png.ts';
import { savedObject } from '../../export/tabletop/saved-object.ts';
import { TableFiles } from '../../export/tabletop/table-files.ts';
import type { ExportRequest, Output, PlannedFile } from './format.ts';
import { pdfFile } from './pdf.ts';
import { tableThings } from './table-things.ts';

export function exportTabletop(request: ExportRequest): Output {
  const { host, composed, out, dpi, inked, stem } = request;
  const folder = stem();
  const linked = new TableFiles(dpi, (file) =>
    host.files.urlOf(resolve(host.files.workingFolder(), out, folder, file)),
  );
  const saved = savedObject(composed.captions.title, tableThings(composed), linked);
  const writePng = pngWriter(host.pixels);
  const files: PlannedFile[] = [
    { name: `${folder}/${folder}.json`, pages: 1, write: () => `${JSON.stringify(saved, undefined, 2)}\n` },
    ...linked.books.map((book) =>
      pdfFile(
        request,
        `${folder}/${book.stem}`,
        book.pages.map((sheet) => ({ sheet })),
        'single',
      ),
    ),
    ...linked.pictures.map((picture) => ({
      name: `${folder}/${picture.name}`,
      pages: 1,
      write: () => writePng(inked(picture.frame), picture.dpi, picture.transparent),
    })),
  ];
  // One sheet at a time, since each takes up to 64 MiB and its pictures keep the cores busy.
  return { files, credited: false };
}
