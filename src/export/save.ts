import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';

export interface OutgoingFile {
  /** From the output folder; its parts come from `safeName`. */
  readonly name: string;
  readonly content: Buffer | string;
}

const LONGEST_NAME = 120;

/** Words from a user's file as one harmless part of a path, on any system. */
export function safeName(words: string): string {
  const name = words
    .normalize()
    .replaceAll(/[^\p{L}\p{M}\p{N}_.]+/gu, '-')
    .replaceAll(/\.{2,}|^[.-]+|[.-]+$/g, '');
  return Buffer.from(name).subarray(0, LONGEST_NAME).toString().replaceAll('\ufffd', '') || 'untitled';
}

/** Each file replaces the last one whole or not at all, even on Ctrl-C or a full disk. */
export async function saveFiles(
  folder: string,
  files: Iterable<OutgoingFile> | AsyncIterable<OutgoingFile>,
): Promise<string[]> {
  const paths: string[] = [];
  for await (const { name, content } of files) {
    const path = join(folder, name);
    await mkdir(dirname(path), { recursive: true });
    await writeFileAtomic(path, content, { fsync: false }).catch((error: NodeJS.ErrnoException) =>
      Promise.reject(Object.assign(error, { path })),
    );
    paths.push(path);
  }
  return paths;
}
