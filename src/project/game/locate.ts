import { basename, dirname, resolve } from 'pathe';
import { UsageError } from '../../core/diagnostics/report.ts';
import { suggest } from '../../core/diagnostics/suggest.ts';
import type { Host } from '../../core/host.ts';
import { Folder, shownPath } from '../../data/folder.ts';

export const MANIFEST = 'game.yaml';

export interface GameFolders {
  /** Its folder's name, which starts the names of its PDFs. */
  readonly name: string;
  readonly content: Folder;
  readonly templates: Folder;
  readonly bundled: boolean;
}

/** The folder of kitpress's own words, or of its own templates. */
export function commonFolder(host: Host, kind: 'content' | 'templates'): Folder {
  return new Folder(host, host.packageFolder).folder(`${kind}/common`);
}

/** The engine knows no game, so the one that it builds when none is named stands in package.json. */
function defaultGame({ files, packageFolder }: Host): string {
  const text = new TextDecoder().decode(files.read(resolve(packageFolder, 'package.json')));
  return (JSON.parse(text) as { kitpress: { defaultGame: string } }).kitpress.defaultGame;
}

/** The games under a folder's content/: one in each subfolder, or a single one in content/ itself. */
export function gamesIn(root: Folder): GameFolders[] {
  const content = root.folder('content');
  const templates = root.folder('templates');
  const bundled = root.path === resolve(root.host.packageFolder);
  if (content.has(MANIFEST)) return [{ name: basename(root.path), content, templates, bundled }];
  return content
    .list()
    .filter((name) => content.folder(name).has(MANIFEST))
    .map((name) => ({ name, content: content.folder(name), templates: templates.folder(name), bundled }));
}

/** Whether a path is named like a deck's file, and not like a game. */
export function isTableName(path: string): boolean {
  return basename(path) !== MANIFEST && /\.(ya?ml|json|[ct]sv|xlsx)$/i.test(path);
}

function gameAt(host: Host, path: string): GameFolders[] {
  const folder = new Folder(host, basename(path) === MANIFEST ? dirname(path) : path);
  if (!folder.has(MANIFEST)) return gamesIn(folder);
  const roots = [dirname(folder.path), dirname(dirname(folder.path))].flatMap((root) =>
    gamesIn(new Folder(host, root)),
  );
  const placed = roots.find(({ content }) => content.path === folder.path);
  return [
    placed ?? { name: basename(folder.path), content: folder, templates: folder.folder('templates'), bundled: false },
  ];
}

/** `wanted` is a folder or a game's name. Left out, it is the game in the current folder, or else the default one. */
export function locateGame(host: Host, wanted: string | undefined): GameFolders {
  const [fallback, working] = [defaultGame(host), host.files.workingFolder()];
  // Someone at work on a game may well stand in one of its folders.
  const above = /^(.*)[\\/](?:content|templates|out)(?:[\\/][^\\/]+){0,2}$/.exec(working)?.[1];
  const here = [gameAt(host, working), above ? gameAt(host, above) : []].find((games) => games.length > 0) ?? [];
  const found = wanted === undefined ? here : gameAt(host, wanted);
  if (found.length === 1) return found[0]!;
  const known = found.length > 0 ? found : [...here, ...gamesIn(new Folder(host, host.packageFolder))];
  const named = known.find(({ name }) => name === (found.length > 0 ? fallback : (wanted ?? fallback)));
  if (named) return named;
  const names = new Set(known.map(({ name }) => name));
  if (found.length > 0) throw new UsageError('this folder holds several games', `name one: ${[...names].join(', ')}`);
  if (basename(wanted ?? '') === MANIFEST)
    throw new UsageError(
      `there is no file ${shownPath(new Folder(host, wanted!).path, host)}`,
      'put it back, or check the name of its folder',
    );
  if (wanted !== undefined && isTableName(wanted))
    throw new UsageError(`${wanted} is not a game`, `for a table of cards, run: kitpress deck ${wanted}`);
  const choices = `name a folder that holds content/NAME/${MANIFEST}, or one of: ${[...names].join(', ')}`;
  throw new UsageError(`there is no game "${wanted}"`, suggest(basename(wanted ?? ''), names, choices));
}
