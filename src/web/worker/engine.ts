// The engine in a worker: a session for each game or deck that the page asks about.
import { join } from 'pathe';
import { UsageError } from '../../core/diagnostics/report.ts';
import { callsOf } from '../../preview/calls.ts';
import type { Choices, Subject } from '../../preview/protocol.ts';
import { PreviewSession } from '../../preview/session.ts';
import type { Catalogue } from '../site/catalogue.ts';
import type { Downloads } from './downloads.ts';
import { BrowserFiles } from './files.ts';
import { browserHost } from './host.ts';
import { addOpened, type Dropped, listOpened, type Opened, OPENED_FOLDER } from './opened.ts';
import { browserPixels, type SvgPainter } from './pixels.ts';
import { translationCallsOf } from './translation-files.ts';

export { diagnosticsOf } from '../../preview/failure.ts';

/** What a site has to choose from. */
export interface Shelves {
  readonly games: readonly { readonly name: string; readonly title: string }[];
  readonly opened: Opened;
}

/** What a worker behind the page adds. */
export interface SiteCalls {
  shelves(asked: object): Promise<Shelves>;
  /** Returns the names that the files were given. */
  addFiles(asked: Subject & { files: readonly Dropped[] }): Promise<string[]>;
  closeFiles(asked: object): Promise<null>;
}

export type Engine = (name: string, asked: Subject) => Promise<unknown>;

export async function startEngine(
  site: string,
  catalogue: Catalogue,
  downloads: Downloads,
  paintSvg: SvgPainter,
): Promise<Engine> {
  const store = new BrowserFiles(site, catalogue, downloads);
  // A browser that keeps nothing can still print.
  await store.restore().catch(() => {});
  const host = browserHost(store.files, browserPixels(paintSvg));
  let current: { key: string; calls: object } | undefined;

  async function callsFor({ job, game, table, template }: Choices): Promise<object> {
    const { games, tables, templates } = listOpened(store);
    const among = (names: readonly string[], name = ''): string | undefined =>
      names.includes(name) ? join(OPENED_FOLDER, name) : undefined;
    const published = catalogue.games.find(({ name }) => name === game) ?? catalogue.games[0]!;
    const path = job === 'cards' ? among(tables, table ?? tables[0]) : (among(games, game) ?? published.path);
    if (!path) throw new UsageError('no spreadsheet is open', 'drop one on this page');
    if (path === published.path) await downloads.prefetch(published.needs);
    const own = job === 'cards' ? among(templates, template ?? templates[0]) : undefined;
    const key = `${path} ${own}`;
    if (current?.key !== key) {
      const session = new PreviewSession(host, path, own ? { template: own } : {});
      current = { key, calls: { ...callsOf(session), ...translationCallsOf(session, store, host) } };
    }
    return current.calls;
  }

  const siteCalls: SiteCalls = {
    shelves: async () => ({ games: catalogue.games, opened: listOpened(store) }),
    addFiles: ({ files, choices }) => addOpened(store, files, choices['table'] ?? listOpened(store).tables[0]),
    closeFiles: () => store.remove(OPENED_FOLDER).then(() => null),
  };
  return async (name, asked) => {
    const calls = Object.hasOwn(siteCalls, name) ? siteCalls : await callsFor(asked.choices);
    return (calls as unknown as Record<string, (asked: Subject) => Promise<unknown>>)[name]!(asked);
  };
}
