import { EventEmitter } from 'node:events';
import type { AddressInfo } from 'node:net';
import type { Diagnostic } from '../../core/diagnostics/report.ts';
import { routesOf } from './routes.ts';
import { HOST, serve } from './serve.ts';
import { PreviewSession } from '../../preview/session.ts';
import { subjectOf } from '../../preview/subjects/choose.ts';
import type { CardOptions } from '../../preview/subjects/deck.ts';
import { watchSubject } from './watcher.ts';

/** The options that it shares with `deck` apply to a deck's file. */
export interface DevOptions extends CardOptions {
  /** A bundled game's name, a folder, or a deck's file. Default: as for `build`. */
  game?: string | undefined;
  /** 0 takes any free port. Default: 4747, or any free port if that is in use. */
  port?: number | undefined;
  /** Told when saves may go unnoticed. */
  onWarning?: ((warning: Diagnostic) => void) | undefined;
}

export interface DevServer {
  readonly name: string;
  readonly url: string;
  close: () => Promise<void>;
}

/** Serves a preview on this computer alone, until it is closed. Errors in the content show in the page. */
export async function dev(options: DevOptions = {}): Promise<DevServer> {
  const { game, template, size, sheet, column } = options;
  const subject = subjectOf(game, { template, size, sheet, column });
  const session = new PreviewSession(subject);
  const saves = new EventEmitter().setMaxListeners(0);
  const watcher = await watchSubject(
    subject,
    (path) => {
      session.changed(path);
      saves.emit('change');
    },
    (error) =>
      options.onWarning?.({
        severity: 'warning',
        message: `some saves may go unnoticed: ${(error as Error).message}`,
        hint: 'set CHOKIDAR_USEPOLLING=1, and start again',
      }),
  );
  const routes = routesOf(session, saves, () => watcher.follow(session.pictureNames));
  const server = await serve(routes, options.port).catch(async (error: unknown) => {
    await watcher.close();
    throw error;
  });
  return {
    name: subject.name,
    url: `http://${HOST}:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.closeAllConnections();
      await Promise.all([server[Symbol.asyncDispose](), watcher.close()]);
    },
  };
}
