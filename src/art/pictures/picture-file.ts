import { Report } from '../../core/diagnostics/report.ts';
import type { Span } from '../../core/diagnostics/source.ts';
import type { FilePlace, Folder } from '../../data/folder.ts';

/** The way back to a picture's bytes, which are not kept. */
export interface PictureFile {
  /** The path that messages show. */
  readonly name: string;
  read(): Uint8Array;
  /** Where it is first used. */
  at(): Span;
}

export function fileAtPlace({ folder, name }: FilePlace, at: () => Span): PictureFile {
  function read(): Uint8Array {
    const report = new Report();
    return folder.readBytes(name, report) ?? report.stop();
  }
  return { name: folder.shown(name), read, at };
}

/** A name as the disk has it. macOS may store "é" as an "e" and an accent, and other disks tell the two apart. */
export function storedName(folder: Folder, name: string): string {
  if (name.normalize('NFC') === name.normalize('NFD')) return name;
  let within = folder;
  const steps = name.split(/[/\\]/).map((step) => {
    const stored = within.has(step) ? step : within.list().find((each) => each.normalize() === step.normalize());
    within = within.folder(stored ?? step);
    return stored ?? step;
  });
  return steps.join('/');
}
