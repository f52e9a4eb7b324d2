// What only `kitpress dev` can do: change a text in its file, and open a file in the user's editor.
import {
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  accessSync,
  chmodSync,
  constants,
} from 'node:fs';
import launchEditor from 'launch-editor';
import { dirname, resolve } from 'pathe';
import { UsageError } from '../../core/diagnostics/report.ts';
import { isWithin } from '../../data/folder.ts';
import type { FolderCalls } from '../../preview/calls.ts';
import { editableAt } from '../../preview/edit-text.ts';
import type { Place } from '../../preview/protocol.ts';
import type { PreviewSession } from '../../preview/session.ts';

/** An editor that cannot start says so within this time, in ms. */
const LAUNCH_TIME = 300;

/** The file takes its place whole, keeps its mode, and stays behind any link to it. */
export function replaceFile(path: string, text: string): void {
  const found = statSync(path, { throwIfNoEntry: false });
  if (found) accessSync(path, constants.W_OK);
  else mkdirSync(dirname(path), { recursive: true });
  const real = found ? realpathSync(path) : path;
  const temporary = resolve(dirname(real), `.kitpress-${crypto.randomUUID()}`);
  try {
    writeFileSync(temporary, text, { flag: 'wx' });
    if (found) chmodSync(temporary, found.mode);
    renameSync(temporary, real);
  } finally {
    rmSync(temporary, { force: true });
  }
}

export function folderCallsOf(session: PreviewSession): FolderCalls {
  const { host } = session.memo;
  const { files, packageFolder } = host;

  /** Only a file that the pages were made from. */
  function pathOf({ file }: Place): string {
    const path = resolve(files.workingFolder(), file);
    if (session.hasRead(path)) return path;
    throw new UsageError(`the pages are not made from ${file}`, 'click the text again');
  }

  function editablePath(place: Place): string {
    const path = pathOf(place);
    if (isWithin(packageFolder, path) && !isWithin(packageFolder, files.workingFolder()))
      throw new UsageError('this text comes with kitpress', 'make a copy of your own with "kitpress new --from"');
    return path;
  }

  return {
    async text({ place }) {
      const bytes = readFileSync(editablePath(place));
      return { text: editableAt(bytes, place).text, version: host.digest(bytes) };
    },

    // Nothing is awaited between the look at the file and the write.
    async saveText({ place, text, version }) {
      const path = editablePath(place);
      const bytes = readFileSync(path);
      if (host.digest(bytes) !== version)
        throw new UsageError(
          `${place.file} has changed since, and was not saved over`,
          'copy your words, and click the text again',
        );
      replaceFile(path, editableAt(bytes, place).replaced(text));
      return null;
    },

    openEditor: ({ place }) =>
      new Promise((done, fail) => {
        launchEditor(`${pathOf(place)}:${place.line}:${place.column}`, () =>
          fail(
            new UsageError(
              'no editor could be started',
              'set LAUNCH_EDITOR to its command, and start kitpress dev again',
            ),
          ),
        );
        setTimeout(done, LAUNCH_TIME, null);
      }),
  };
}
