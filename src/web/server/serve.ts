import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { extname } from 'node:path';
import { UsageError } from '../../core/diagnostics/report.ts';
import { diagnosticsOf } from '../../preview/failure.ts';
import { appFiles } from './app-files.ts';
import { isForeign, readAsked } from './requests.ts';
import { asJson, type Reply, type Route } from './routes.ts';

export const HOST = '127.0.0.1';
const USUAL_PORT = 4747;

const HEADERS = {
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-store',
};

const TYPES: Record<string, string> = { '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript' };
const CHANGING = /^\/(?:save|open)/;

const refusal = (status: number, body: string): Reply => ({ status, type: 'text/plain', body });

async function listen(server: Server, port: number | undefined): Promise<void> {
  try {
    await once(server.listen(port ?? USUAL_PORT, HOST), 'listening');
  } catch (error) {
    if (port === undefined) return listen(server, 0);
    const busy = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    throw new UsageError(
      `port ${port} ${busy ? 'is in use' : 'cannot be used'}`,
      'give another --port, from 1024 to 65535, or leave it out',
    );
  }
}

/** Without a port, it takes the usual one, or else any that is free. */
export async function serve(routes: Record<string, Route>, port: number | undefined): Promise<Server> {
  const files = appFiles();
  async function reply(request: IncomingMessage, signal: AbortSignal): Promise<Reply> {
    if (isForeign(request)) return refusal(403, 'The preview answers only its own page, on this computer.');
    const path = request.url!.split('?')[0]!;
    const name = path.slice(1) || 'index.html';
    const type = TYPES[extname(name)];
    if (request.method === 'GET' && type && files.has(name))
      return { type: `${type}; charset=utf-8`, body: files.get(name)! };
    if (request.method !== 'POST' || !Object.hasOwn(routes, path)) return refusal(404, 'There is nothing here.');
    // A browser names the origin of every POST, so one that has none is not from the page.
    if (CHANGING.test(path) && !request.headers.origin) return refusal(403, 'Only the page itself can change files.');
    const question = await readAsked(request);
    return question ? routes[path]!(question, signal) : refusal(400, 'This is no request of the preview.');
  }

  const server = createServer((request, response) => {
    const closed = new AbortController();
    response.once('close', () => closed.abort());
    void reply(request, closed.signal)
      .catch((error: unknown): Reply => ({ ...asJson(diagnosticsOf(error)), status: 422 }))
      .then(({ status = 200, type, body, headers }) => {
        response.writeHead(status, { ...HEADERS, 'content-type': type, ...headers }).end(body);
      });
  });
  await listen(server, port);
  return server;
}
