import type { AddressInfo } from 'node:net';
import { UsageError, Report } from '../../core/diagnostics/report.ts';
import type { Host } from '../../core/host.ts';
import { checkOptions } from '../../options/check-options.ts';
import type { DevOptions } from '../../options/commands.ts';
import type { DevServer } from '../../options/results.ts';
import { PreviewSession } from '../../preview/session.ts';
import { prepareJob } from '../../project/prepare.ts';
import { routesOf } from './routes.ts';
import { serve, HOST } from './serve.ts';
import { Watcher } from './watcher.ts';

/** Serves a preview on this computer alone, until it is closed. Errors in the content show in the page. */
export async function dev(host: Host, options?: DevOptions): Promise<DevServer> {
  const { game, port, onWarning, ...cardOptions } = checkOptions('dev', options);
  const session = new PreviewSession(host, game, cardOptions);
  // No save can mend a wrong option, so that ends the command.
  await prepareJob(session.memo.host, session.target.request, new Report()).catch((error: unknown) => {
    if (error instanceof UsageError) throw error;
  });
  const watcher = new Watcher(({ message }) =>
    onWarning?.({
      severity: 'warning',
      message: `saves will show up to half a second late: ${message}`,
      hint: 'close other programs that watch many files',
    }),
  );
  const server = await serve(routesOf(host, session, watcher), port).catch((error: unknown) => {
    watcher.close();
    throw error;
  });
  return {
    name: session.target.name,
    url: `http://${HOST}:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.closeAllConnections();
      await server[Symbol.asyncDispose]();
      watcher.close();
    },
  };
}
