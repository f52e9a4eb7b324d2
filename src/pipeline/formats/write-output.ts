import { readdirSync } from 'node:fs';
import { basename, dirname, extname } from 'node:path';
import { saveFiles, type OutgoingFile } from '../../host/save.ts';
import type { ExportRequest, Output } from './format.ts';

/** Files of an earlier, longer export are not ours to delete, but would be taken for part of this one. */
function warnOfLeftovers(paths: readonly string[], { report }: ExportRequest): void {
  const folder = dirname(paths[0]!);
  const written = new Set(paths.map((path) => basename(path).normalize()));
  const left = readdirSync(folder).filter(
    (name) => extname(name) === extname(paths.at(-1)!) && !written.has(name.normalize()),
  );
  if (left.length === 0) return;
  report.warning({
    message: `${folder} also holds older files: ${left.slice(0, 3).join(', ')}${left.length > 3 ? ` and ${left.length - 3} more` : ''}`,
    hint: 'delete the folder and build again, if they are left from an earlier build',
    at: undefined,
  });
}

/** Makes the files, a few ahead of the one that is being saved. */
export async function writeOutput(
  { files, atOnce = 1 }: Output,
  order: ExportRequest,
): Promise<{ path: string; bytes: number }[]> {
  const total = files.reduce((sum, { pages }) => sum + pages, 0);
  const sizes: number[] = [];
  let done = 0;

  async function make({ name, pages, write }: Output['files'][number]): Promise<OutgoingFile> {
    let left = pages;
    function step(): void {
      [left, done] = [left - 1, done + 1];
      order.onProgress?.(done, total);
    }
    const content = await write(step);
    while (left > 0) step();
    return { name, content };
  }
  async function* made(): AsyncGenerator<OutgoingFile> {
    const making: Promise<OutgoingFile>[] = [];
    for (let next = 0; next < files.length || making.length > 0;) {
      while (next < files.length && making.length < atOnce) {
        making.push(make(files[next++]!));
        // Its failure is met in its turn.
        making.at(-1)!.catch(() => {});
      }
      const file = await making.shift()!;
      sizes.push(Buffer.byteLength(file.content));
      yield file;
    }
  }
  const paths = await saveFiles(order.out, made());
  if (files[0]!.name.includes('/')) warnOfLeftovers(paths, order);
  return paths.map((path, index) => ({ path, bytes: sizes[index]! }));
}
