// What a preview shows: a game, or the file of a deck.
import { basename, parse } from 'pathe';
import { UsageError, Report } from '../core/diagnostics/report.ts';
import type { Host } from '../core/host.ts';
import { PIECE_SIZES } from '../core/sizes.ts';
import { Folder, fileAt } from '../data/folder.ts';
import { languagesIn, languagesNamed } from '../i18n/translation/find.ts';
import { PSEUDO } from '../i18n/translation/pseudo.ts';
import { CARD_OPTIONS } from '../options/card-options.ts';
import type { JobRequest } from '../options/commands.ts';
import type { ValuesOf } from '../options/option.ts';
import { examplesOf } from '../project/fill/fill-file.ts';
import { openGame } from '../project/game/game.ts';
import { locateGame, MANIFEST, isTableName, commonFolder } from '../project/game/locate.ts';
import { readingMenus } from './columns.ts';
import type { Offer } from './protocol.ts';

/** What there is to choose from that depends on the game or the deck. */
export interface Menus {
  readonly values: Readonly<Record<string, { values: readonly string[]; usual?: string }>>;
  readonly options: readonly Offer[];
}

export interface PreviewTarget {
  readonly name: string;
  /** The request that prints it, but for the switches. */
  readonly request: JobRequest;
  /** It may throw a ContentError. */
  menus(): Menus;
}

/** A menu's value for leaving its option out. */
export const UNSET = ['all', 'default'];
/** A deck names no player counts, so its menu offers the usual ones. */
const DECK_PLAYERS = ['all', ...Array.from({ length: 12 }, (_, index) => String(index + 1))];

function languageMenu(tags: readonly string[]): { values: string[]; usual: string } {
  return { values: [...new Set([...tags, ...Object.keys(PSEUDO)])], usual: tags[0]! };
}

function gameTarget(host: Host, wanted: string | undefined): PreviewTarget {
  let game = locateGame(host, wanted);
  const manifestPath = (): string => `${game.content.path}/${MANIFEST}`;
  /** A game whose folders are renamed is followed. A bundled game never takes its place. */
  function follow(): void {
    const found = game.content.has(MANIFEST) ? game : locateGame(host, wanted);
    if (found.bundled === game.bundled) game = found;
  }
  return {
    name: game.name,
    get request() {
      return { command: 'build', game: manifestPath() } as const;
    },
    menus() {
      follow();
      const { folders, playerCounts, manifest } = openGame(locateGame(host, manifestPath()), new Report());
      const counts = playerCounts.map(String);
      const examples = examplesOf(folders).map((name) => basename(name, '.yaml'));
      return {
        values: {
          players: { values: counts, usual: counts.at(-1)! },
          lang: languageMenu([
            manifest.value.language,
            ...languagesIn(game.content),
            ...languagesNamed(new Folder(host, '.'), folders.name),
          ]),
          ...(examples.length > 0 && { fill: { values: ['default', ...examples] } }),
        },
        options: Object.entries(manifest.value.options ?? {}).map(([id, words]) => ({ id, ...words })),
      };
    },
  };
}

export function previewTarget(
  host: Host,
  wanted: string | undefined,
  options: ValuesOf<typeof CARD_OPTIONS>,
): PreviewTarget {
  const kind = wanted === undefined ? 'folder' : host.files.stat(new Folder(host, wanted).path)?.kind;
  if (wanted !== undefined && (kind ? kind === 'file' && basename(wanted) !== MANIFEST : isTableName(wanted))) {
    return {
      name: basename(wanted),
      request: { command: 'deck', ...options, file: wanted },
      menus: () => ({
        options: [],
        values: {
          ...readingMenus(host, wanted),
          size: { values: Object.keys(PIECE_SIZES) },
          players: { values: DECK_PLAYERS, usual: 'all' },
          lang: languageMenu([
            'default',
            'en',
            ...languagesNamed(fileAt(host, wanted).folder, parse(wanted).name),
            ...languagesIn(commonFolder(host, 'content')),
          ]),
        },
      }),
    };
  }
  const [given] = Object.keys(options);
  if (given)
    throw new UsageError(`--${given} is for a deck's file, and not for a game`, 'name the file, or leave it out');
  return gameTarget(host, wanted);
}
