import { lstatSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { UsageError } from '../core/diagnostics/report.ts';
import type { OutgoingFile } from '../core/host.ts';

/** What stands at a new file's path, or where one of its folders should be. */
function obstacleTo(path: string, wantsFolder = false): string | undefined {
  const above = dirname(path) === path ? undefined : obstacleTo(dirname(path), true);
  if (above !== undefined || !lstatSync(path, { throwIfNoEntry: false })) return above;
  return wantsFolder && statSync(path, { throwIfNoEntry: false })?.isDirectory() ? undefined : path;
}

/** Writes the files, or none of them if any is there already or the disk fills up. */
export function createFiles(folder: string, files: readonly OutgoingFile[]): string[] {
  for (const { name } of files) {
    const obstacle = obstacleTo(resolve(folder, name));
    if (obstacle !== undefined)
      throw new UsageError(
        `${relative('.', obstacle) || '.'} is there already; nothing was written`,
        'name a new folder',
      );
  }
  const made: string[] = [];
  try {
    return files.map(({ name, content }) => {
      const path = join(folder, name);
      made.push(mkdirSync(dirname(path), { recursive: true }) ?? path);
      try {
        writeFileSync(path, content, { flag: 'wx' });
      } catch (error) {
        throw Object.assign(error as Error, { path });
      }
      return path;
    });
  } catch (error) {
    for (const path of made) rmSync(path, { recursive: true, force: true });
    throw error;
  }
}
