import { basename, dirname } from 'pathe';
import type { FileInfo, Files } from '../core/host.ts';
import { type FilePlace, Folder } from './folder.ts';

/** Files that lie inside another file, as pictures do in a workbook, as a folder of that file's name. */
export function folderWithin({ folder, name }: FilePlace, contents: ReadonlyMap<string, () => Uint8Array>): Folder {
  const { host } = folder;
  const { path } = folder.folder(name);
  function stat(inner: string): FileInfo | undefined {
    // Looking at the outer file is what lets the cache see a change in it.
    const outer = host.files.stat(path);
    if (!outer || inner === path) return outer && { ...outer, kind: 'folder' };
    return dirname(inner) === path && contents.has(basename(inner)) ? outer : undefined;
  }
  const files: Files = {
    ...host.files,
    stat,
    list: () => [...contents.keys()],
    read: (inner) => contents.get(basename(inner))!(),
    realPath: (inner) => inner,
  };
  return new Folder({ ...host, files }, path);
}
