import { closeSync, lstatSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { mkdir, realpath } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { UsageError, ContentError } from '../core/diagnostics/report.ts';
import type { SavedFile } from '../core/host.ts';
import { isWithin } from '../data/folder.ts';
import { isOwnFile } from './own-files.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs `tidy` when a signal is about to end the process. Returns the way to stop watching. */
function beforeStopping(tidy: () => void): () => void {
  function stop(signal: NodeJS.Signals): void {
    // A program that handles the signal itself may mean to carry on.
    if (process.listenerCount(signal) > 1) return;
    tidy();
    unwatch();
    process.kill(process.pid, signal);
  }
  function unwatch(): void {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
    process.off('exit', tidy);
  }
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  process.on('exit', tidy);
  return unwatch;
}

/** Fails now where the file could not be replaced later. A link in its place is replaced, and never followed. */
async function clearWay(folder: string, path: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  if (!isWithin(await realpath(folder), await realpath(dirname(path))))
    throw new UsageError(`${dirname(path)} leads out of the output folder`, 'remove it, or choose another with --out');
  const found = lstatSync(path, { throwIfNoEntry: false });
  // Opening it for writing is what shows a lock, a read-only file or a folder.
  if (found?.isFile() || found?.isDirectory()) closeSync(openSync(path, 'r+'));
  if (found?.isFile() && !isOwnFile(path)) {
    const hint = 'move or rename it, or choose another folder with --out';
    throw new ContentError([
      { severity: 'error', message: `${path} is there already, and is not as kitpress wrote it`, hint },
    ]);
  }
}

/** Every file is written beside its place before any takes it, so Ctrl-C or a full disk leaves the previous ones whole. */
export async function saveFiles(
  folder: string,
  files: Iterable<SavedFile> | AsyncIterable<SavedFile>,
): Promise<string[]> {
  const staged: { path: string; temporary: string }[] = [];
  const discard = (): void => staged.forEach(({ temporary }) => rmSync(temporary, { force: true }));
  const unwatch = beforeStopping(discard);
  try {
    for await (const { name, content } of files) {
      const path = join(folder, name);
      const temporary = join(dirname(path), `.kitpress-${process.pid}-${Math.random().toString(36).slice(2)}`);
      let flag = 'wx';
      for await (const part of typeof content === 'string' || content instanceof Uint8Array ? [content] : content) {
        if (flag === 'wx') {
          await clearWay(folder, path);
          staged.push({ path, temporary });
        }
        try {
          // At once, so that no signal finds a write half done.
          writeFileSync(temporary, part, { flag });
        } catch (error) {
          throw Object.assign(error as Error, { path });
        }
        flag = 'a';
      }
    }
    for (const { path, temporary } of staged) renameSync(temporary, path);
    return staged.map(({ path }) => path);
  } catch (error) {
    discard();
    throw error;
  } finally {
    unwatch();
  }
}
