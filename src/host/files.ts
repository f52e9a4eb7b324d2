import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { FileInfo, Files } from '../core/host.ts';
import { createFiles } from './create-files.ts';
import { saveFiles } from './save.ts';

function stat(path: string): FileInfo | undefined {
  try {
    const found = statSync(path, { throwIfNoEntry: false });
    if (!found) return undefined;
    const { size, ino, mtimeMs, ctimeMs } = found;
    const kind = found.isFile() ? 'file' : found.isDirectory() ? 'folder' : 'other';
    return { kind, size, version: `${ino} ${size} ${mtimeMs} ${ctimeMs}`, modified: mtimeMs };
  } catch {
    // A name that is too long, or a loop of links, leads nowhere too.
    return undefined;
  }
}

export const diskFiles: Files = {
  workingFolder: () => process.cwd(),
  stat,
  list: (folder) => readdirSync(folder),
  read: (path) => readFileSync(path),
  realPath: (path) => realpathSync.native(path),
  urlOf: (path) => `file:///${resolve(path).replace(/^\//, '')}`,
  save: saveFiles,
  create: createFiles,
};
