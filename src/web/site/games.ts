// Puts a game on a site's shelf, with a list of what its kit reads.
import { join, relative, resolve } from 'pathe';
import { Report } from '../../core/diagnostics/report.ts';
import type { Assets, Host } from '../../core/host.ts';
import { Memo } from '../../core/memo.ts';
import { type Folder, isWithin } from '../../data/folder.ts';
import { LOCALES_FOLDER } from '../../i18n/translation/find.ts';
import { layOutJob } from '../../pipeline/lay-out.ts';
import { type GameFolders, MANIFEST } from '../../project/game/locate.ts';
import { namesUnder } from '../../project/scaffold/game-files.ts';
import { openSubject } from '../../project/subject.ts';
import { assetPathOf, PACKAGE_FOLDER, rangePathOf, type SiteGame } from './catalogue.ts';
import { isText, type Shelf } from './shelf.ts';

/** Whatever else lies in a game's folders, such as a painter's layered file, stays private. */
const PUBLISHED = /\.(?:ya?ml|hbs|json|[ct]sv|xlsx|md|svg|png|jpe?g|webp|avif|[ot]tf)$/i;

export function filesUnder({ path, host }: Folder, out: string): string[] {
  return namesUnder(path, host.files)
    .map((name) => join(path, name))
    .filter((each) => PUBLISHED.test(each) && !isWithin(out, each));
}

/** Text that every build reads goes to one address; each translation and each picture has its own. */
export function shelve(paths: Iterable<string>, folder: Folder, mount: string, shelf: Shelf, report: Report): void {
  const files = Array.from(paths, (path) => {
    const bytes = folder.readBytes(path, report) ?? report.stop();
    return [join(mount, relative(folder.boundary, path)), bytes] as const;
  });
  const isShared = ([path]: (typeof files)[number]): boolean => isText(path) && !path.includes(`/${LOCALES_FOLDER}/`);
  shelf.put(files.filter(isShared));
  for (const file of files) if (!isShared(file)) shelf.put([file]);
}

/** A host that notes what is read through it. */
function recording(host: Host): {
  host: Host;
  paths: Set<string>;
  assets: Set<string>;
  ranges: Map<string, Uint8Array>;
} {
  const [paths, assets, ranges] = [new Set<string>(), new Set<string>(), new Map<string, Uint8Array>()];
  const read: Assets['read'] = (asset, range) => {
    const bytes = host.assets.read(asset, range);
    if (range) ranges.set(rangePathOf(asset, range.offset), bytes);
    else assets.add(assetPathOf(asset));
    return bytes;
  };
  const files = { ...host.files, read: (path: string) => (paths.add(path), host.files.read(path)) };
  return { host: new Memo({ ...host, files, assets: { ...host.assets, read } }).host, paths, assets, ranges };
}

/**
 * Throws where the game has errors, since no visitor could mend them.
 * `offline` holds the addresses that its other player counts, options, examples and map need too.
 */
export async function shelveGame(
  game: GameFolders,
  out: string,
  shelf: Shelf,
  report: Report,
): Promise<SiteGame & { offline: string[] }> {
  const { name, content, templates, bundled } = game;
  const { host, paths, assets, ranges } = recording(content.host);
  const manifest = join(content.path, MANIFEST);
  const isPackage = (path: string): boolean =>
    /^(?:package\.json|\w+\/common\/)/.test(relative(resolve(host.packageFolder), path));
  const used = (): string[] => [...paths].filter((path) => isWithin(content.boundary, path) && !isPackage(path));
  const mount = bundled ? PACKAGE_FOLDER : `/games/${name}`;
  const mounted = (path: string): string => join(mount, relative(content.boundary, path));
  const readSoFar = (): string[] => [
    `${PACKAGE_FOLDER}/package.json`,
    ...used().map(mounted),
    ...assets,
    ...ranges.keys(),
  ];

  await layOutJob(host, { command: 'build', game: manifest, paper: 'a4' }, report);
  report.throwIfFailed();
  const first = readSoFar();
  const { jobs, title } = openSubject(host, { game: manifest }, report);
  for (const request of jobs) await layOutJob(host, request, report);
  report.throwIfFailed();

  shelve(
    new Set([...filesUnder(content, out), ...filesUnder(templates, out), ...used()]),
    content,
    mount,
    shelf,
    report,
  );
  shelf.put([...ranges]);
  const addressesOf = (files: string[]): string[] => [
    ...new Set(files.flatMap((path) => shelf.files[path]?.[0] ?? [])),
  ];
  return { name, title, path: mounted(manifest), needs: addressesOf(first), offline: addressesOf(readSoFar()) };
}
