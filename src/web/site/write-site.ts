// `kitpress site`: the web page, the engine and some games, as a folder for any static host.
import { join } from 'pathe';
import { bytesOf } from '../../core/bytes.ts';
import { Report, UsageError } from '../../core/diagnostics/report.ts';
import type { Host } from '../../core/host.ts';
import { Folder } from '../../data/folder.ts';
import { languagesIn } from '../../i18n/translation/find.ts';
import { checkOptions } from '../../options/check-options.ts';
import type { SiteOptions } from '../../options/commands.ts';
import type { SiteResult } from '../../options/results.ts';
import { commonFolder, gamesIn, locateGame } from '../../project/game/locate.ts';
import { namesUnder } from '../../project/scaffold/game-files.ts';
import { DEFAULT_FAMILY } from '../../text/bundled-fonts.ts';
import { appFiles } from '../server/app-files.ts';
import { assetPathOf, BLOCK, blockPathOf, type Catalogue, PACKAGE_FOLDER, type SiteGame } from './catalogue.ts';
import { filesUnder, shelve, shelveGame } from './games.ts';
import { Shelf } from './shelf.ts';

const READ_IN_RANGES = 'icons/paths.txt';
/** What a PDF or a first deck needs, whichever game was looked at. */
const ALWAYS_OFFLINE = new RegExp(
  `/assets/(?:.*\\.wasm|.*/(?:index|coverage)\\.\\w+|hyphenation/en-us.*|fonts/${DEFAULT_FAMILY.replaceAll(' ', '')}_.*)$|/common/|/locales/`,
);

/** Returns the licences, which are published under their own names. */
function shelveAssets({ assets, files, packageFolder }: Host, shelf: Shelf): [string, Uint8Array][] {
  return namesUnder(join(packageFolder, 'assets'), files).flatMap((name): [string, Uint8Array][] => {
    const bytes = assets.read(name);
    if (name.endsWith('LICENSE.txt')) return [[`licences/${name}`, bytes]];
    if (name !== READ_IN_RANGES) shelf.put([[assetPathOf(name), bytes]]);
    else
      for (let block = 0; block * BLOCK < bytes.length; block++)
        shelf.put([[blockPathOf(name, block), bytes.subarray(block * BLOCK, (block + 1) * BLOCK)]]);
    return [];
  });
}

export async function site(host: Host, options?: SiteOptions): Promise<SiteResult> {
  const { games: wanted = [], out = 'out/site' } = checkOptions('site', options);
  const own = new Folder(host, host.packageFolder);
  const found = wanted.length > 0 ? wanted.map((game) => locateGame(host, game)) : gamesIn(own);
  const twice = found.find(({ name }, index) => found.findIndex((other) => other.name === name) < index);
  if (twice)
    throw new UsageError(`two of these games are named "${twice.name}"`, 'leave one out, or rename its folders');

  const [shelf, report, outPath] = [new Shelf(host), new Report(), new Folder(host, out).path];
  const licences = shelveAssets(host, shelf);
  const common = (['content', 'templates'] as const).flatMap((kind) => filesUnder(commonFolder(host, kind), outPath));
  shelve([join(own.path, 'package.json'), ...common], own, PACKAGE_FOLDER, shelf, report);
  const [games, ofGames]: [SiteGame[], string[]] = [[], []];
  for (const each of found) {
    const { offline, ...game } = await shelveGame(each, outPath, shelf, report);
    games.push(game);
    ofGames.push(...offline);
  }
  const catalogue: Catalogue = { games, files: { ...shelf.files } };
  const catalogueAddress = shelf.put([['catalogue.json', bytesOf(JSON.stringify(catalogue))]]);

  const app = appFiles();
  const take = (name: string): string => {
    const text = new TextDecoder().decode(app.get(name));
    app.delete(name);
    return text;
  };
  const [page, offline] = [take('index.html'), take('offline.js')];
  const languages = found.flatMap(({ content }) => languagesIn(content));
  const hyphenates = (path: string): boolean => languages.includes(/\/hyphenation\/([a-z]+)/.exec(path)?.[1] ?? '');
  const always = Object.entries(shelf.files).flatMap(([path, [address]]) =>
    ALWAYS_OFFLINE.test(path) || hyphenates(path) ? address : [],
  );
  const kept = {
    atOnce: [...new Set(['./', catalogueAddress, ...app.keys(), ...always, ...ofGames])],
    onUse: [...shelf.contents.keys()],
  };
  const files = [
    ...app,
    ...shelf.contents,
    ...licences,
    ['kitpress-offline.js', bytesOf(`const KEPT = ${JSON.stringify(kept)};\n${offline}`)] as const,
    [
      'index.html',
      bytesOf(page.replace('name="catalogue" content=""', `name="catalogue" content="${catalogueAddress}"`)),
    ] as const,
  ].map(([name, content]) => ({ name, content }));
  await host.files.save(out, files);
  return {
    folder: out,
    games: games.map(({ name }) => name),
    files: files.length,
    bytes: files.reduce((sum, { content }) => sum + content.length, 0),
    diagnostics: report.diagnostics,
  };
}
