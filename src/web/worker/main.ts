// The worker's start. It is small, so that a game's files are on their way while the engine loads.
import { expose } from 'comlink';
import type { Diagnostic } from '../../core/diagnostics/report.ts';
import type { Subject } from '../../preview/protocol.ts';
import type { Catalogue } from '../site/catalogue.ts';
import { Downloads } from './downloads.ts';
import type { Engine } from './engine.ts';
import type { SvgPainter } from './pixels.ts';

export interface Start {
  /** The page's address, and the catalogue's from there. */
  readonly site: string;
  readonly catalogue: string;
  readonly game: string | undefined;
}

const loading = import('./engine.ts');
let engine: Promise<Engine>;

async function load({ site, catalogue: address, game }: Start, paintSvg: SvgPainter): Promise<Engine> {
  const catalogue = (await (await fetch(new URL(address, site))).json()) as Catalogue;
  const downloads = new Downloads(site);
  const { needs } = catalogue.games.find(({ name }) => name === game) ?? catalogue.games[0]!;
  const [{ startEngine }] = await Promise.all([loading, downloads.prefetch(needs)]);
  return startEngine(site, catalogue, downloads, paintSvg);
}

const api = {
  start(start: Start, paintSvg: SvgPainter): void {
    engine = load(start, paintSvg);
  },
  /** An error's own fields do not cross to the page, so a refusal goes as data. */
  async call(name: string, asked: Subject): Promise<{ result: unknown } | { refused: readonly Diagnostic[] }> {
    const call = await engine;
    return call(name, asked).then(
      (result) => ({ result }),
      async (error: unknown) => ({ refused: (await loading).diagnosticsOf(error) }),
    );
  },
};

export type WorkerApi = typeof api;

expose(api);
