import { basename, dirname, join, relative, sep } from 'node:path';
import { watch } from 'chokidar';
import { isWithin } from '../../data/folder.ts';
import type { Subject } from '../../preview/subjects/subject.ts';

const READ_BY_KITPRESS = /\.(ya?ml|json|[ct]sv|txt|xlsx|hbs|svg|png|jpe?g|[ot]tf)$/i;
/** Hidden files, editors' lock files, and what builds write. */
const SKIPPED = /^[.~#]|^(out|node_modules)$/;
const USUAL_SUBFOLDERS = ['icons', 'images', 'art', 'fonts', 'partials'];

export interface Watcher {
  /** Also watches the subfolders in which pictures of these names would lie. */
  follow(pictures: Iterable<string>): void;
  close(): Promise<void>;
}

export async function watchSubject(
  { trees, folders }: Pick<Subject, 'trees' | 'folders'>,
  changed: (path: string) => void,
  failed: (error: unknown) => void,
): Promise<Watcher> {
  const subfolders = new Set(USUAL_SUBFOLDERS);
  const below = (name: string): string[] => folders.map((folder) => join(folder, name));
  const inTree = (path: string): boolean =>
    [...trees, ...[...subfolders].flatMap(below)].some(
      (tree) =>
        isWithin(tree, path) &&
        !relative(tree, path)
          .split(sep)
          .some((name) => SKIPPED.test(name)),
    );
  const matters = (path: string): boolean =>
    inTree(path) ||
    folders.includes(path) ||
    trees.some((tree) => isWithin(path, tree)) ||
    (folders.includes(dirname(path)) && READ_BY_KITPRESS.test(path) && !SKIPPED.test(basename(path)));

  const watcher = watch([...new Set([...folders, ...trees])], {
    ignored: (path) => !matters(join(path)),
    ignoreInitial: true,
    ignorePermissionErrors: true,
  });
  watcher.on('all', (_, path) => READ_BY_KITPRESS.test(path) && changed(join(path))).on('error', failed);
  await new Promise<void>((resolve) => watcher.once('ready', resolve));
  return {
    follow(pictures) {
      for (const picture of pictures) {
        const [name = '', inside] = picture.replace(/^\.[\\/]/, '').split(/[\\/]/);
        if (inside === undefined || !name || SKIPPED.test(name) || subfolders.has(name)) continue;
        subfolders.add(name);
        watcher.add(below(name));
      }
    },
    close: () => watcher.close(),
  };
}
