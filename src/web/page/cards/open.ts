// Hands dropped or picked files to the worker, and turns to what they hold.
import { batch, signal } from '@preact/signals';
import type { Diagnostic } from '../../../core/diagnostics/report.ts';
import type { Dropped } from '../../worker/opened.ts';
import { ask, reasonsOf } from '../state/backend.ts';
import { choices, chooseAnew, chooseJob } from '../state/choices.ts';
import { filesChanged } from '../state/pages.ts';
import { readShelves } from '../state/shelves.ts';
import { t } from '../words/words.ts';

type Named = readonly [name: string, file: File];

export const openProblems = signal<readonly Diagnostic[]>([]);

async function filesIn(entry: FileSystemEntry): Promise<Named[]> {
  if (/^(?:\.|node_modules$)/.test(entry.name)) return [];
  if (entry.isFile)
    return [[entry.fullPath.slice(1), await new Promise((...ends) => (entry as FileSystemFileEntry).file(...ends))]];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Named[] = [];
  // A folder is read in batches, until one is empty.
  for (;;) {
    const inner = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (inner.length === 0) return found;
    found.push(...(await Promise.all(inner.map(filesIn))).flat());
  }
}

async function open(named: Promise<Named[]> | Named[]): Promise<void> {
  try {
    const files = await Promise.all(
      (await named).map(async ([name, file]): Promise<Dropped> => [name, await file.bytes()]),
    );
    const added = await ask('addFiles', { choices: choices.value, files });
    const { games, tables } = (await readShelves()).opened;
    const [game, table] = [games, tables].map((names) => names.find((name) => added.includes(name)));
    const message = t('There is no spreadsheet or game among these files.');
    const hint = t('Add an .xlsx or .csv file with a row for each card.');
    batch(() => {
      openProblems.value = game || tables.length > 0 ? [] : [{ severity: 'warning', message, hint }];
      if (game) chooseAnew({ job: undefined, game });
      else if (table && table !== choices.value['table']) chooseAnew({ job: 'cards', table, view: 'pieces' });
      else chooseJob('cards');
      filesChanged.value++;
    });
  } catch (error) {
    const unread = {
      severity: 'error',
      message: t('A file could not be read.'),
      hint: (error as Error).message,
    } as const;
    openProblems.value = error instanceof DOMException ? [unread] : reasonsOf(error);
    chooseJob('cards');
  }
}

export function openPicked(files: readonly File[]): void {
  void open(files.map((file) => [file.webkitRelativePath || file.name, file]));
}

export function openDropped({ items }: DataTransfer): void {
  const found = [...items]
    .filter(({ kind }) => kind === 'file')
    .map(async (item): Promise<Named[]> => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()!];
      return entry?.isDirectory ? filesIn(entry) : [[file.name, file]];
    });
  void open(Promise.all(found).then((all) => all.flat()));
}

export async function closeFiles(): Promise<void> {
  await ask('closeFiles', {});
  await readShelves();
  chooseAnew({});
}
