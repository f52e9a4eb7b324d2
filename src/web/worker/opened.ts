// The files that a visitor drops on the page: a deck with its pictures and fonts, or a game.
import { basename, dirname, join, normalize } from 'pathe';
import { library } from '#lazy-import';
import { UsageError } from '../../core/diagnostics/report.ts';
import { LIMITS } from '../../core/limits.ts';
import { FONTS_FOLDER } from '../../project/game/fonts.ts';
import { isTableName, MANIFEST } from '../../project/game/locate.ts';
import { type BrowserFiles, HOME } from './files.ts';

export type Dropped = [name: string, bytes: Uint8Array];

/** Each by its name from the folder that holds them all. */
export interface Opened {
  readonly games: readonly string[];
  readonly tables: readonly string[];
  readonly templates: readonly string[];
  readonly count: number;
}

export const OPENED_FOLDER = `${HOME}/files`;
const HIDDEN = /(?:^|\/)(?:[.~]|__MACOSX|node_modules\/)/;
const MIB = 2 ** 20;

const isGame = (name: string): boolean => basename(name) === MANIFEST;
const isTable = (name: string): boolean => isTableName(name) && !/(?:^|\/)theme\.yaml$/.test(name);

function unzipped([name, bytes]: Dropped): Dropped[] {
  if (!/\.zip$/i.test(name)) return [[name, bytes]];
  const { most } = LIMITS['unpacked zip size'];
  let size = 0;
  let files: Record<string, Uint8Array>;
  try {
    files = library('fflate').unzipSync(bytes, { filter: ({ originalSize }) => (size += originalSize) <= most });
  } catch {
    throw new UsageError(`${name} is damaged, or is no zip file`, 'unpack it, and open its folder');
  }
  if (size > most) throw new UsageError(`${name} unpacks to over ${most / MIB} MiB`, 'unpack it, and open its folder');
  // A game is named after its folder, which a zip may leave out.
  const top = Object.keys(files).some((inner) => /^(?:content\/)?game\.yaml$/.test(inner))
    ? basename(name, '.zip')
    : '';
  return Object.entries(files).flatMap(([inner, content]): Dropped[] =>
    inner.endsWith('/') ? [] : [[join(top, inner), content]],
  );
}

export function listOpened(store: BrowserFiles): Opened {
  const names = store.pathsUnder(OPENED_FOLDER).map((path) => path.slice(OPENED_FOLDER.length + 1));
  const games = names.filter(isGame).sort();
  const loose =
    games.length > 0
      ? []
      : names.sort(
          (a, b) => Number(/\.(ya?ml|json)$/i.test(a)) - Number(/\.(ya?ml|json)$/i.test(b)) || a.localeCompare(b),
        );
  const templates = loose.filter((name) => name.endsWith('.hbs') && !/(?:^|\/)(?:partials\/|symbols\.hbs)/.test(name));
  return { games, tables: loose.filter(isTable), templates, count: names.length };
}

/** A game takes the place of all that was open. Anything else joins an open deck, as a newer table or its pictures do. */
export async function addOpened(
  store: BrowserFiles,
  dropped: readonly Dropped[],
  table: string | undefined,
): Promise<string[]> {
  const files = dropped
    .flatMap(unzipped)
    .map(([name, bytes]): Dropped => [normalize(`/${name}`).slice(1), bytes])
    .filter(([name]) => !HIDDEN.test(name));
  const names = files.map(([name]) => name);
  const [hasGame, firstTable] = [names.some(isGame), names.find(isTable)];
  if (hasGame || (firstTable && listOpened(store).games.length > 0)) await store.remove(OPENED_FOLDER);
  const beside = firstTable ? '' : dirname(table ?? '');
  const placeOf = (name: string): string =>
    hasGame ? name : join(beside, /^[^/]+\.[ot]tf$/i.test(name) ? FONTS_FOLDER : '', name);
  await store.write(files.map(([name, bytes]) => [join(OPENED_FOLDER, placeOf(name)), bytes]));
  return names.map(placeOf);
}
