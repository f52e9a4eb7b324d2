// The built CLI's preview in a process of its own, and a host for a site.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { createInterface } from 'node:readline';

export const KITPRESS = join(import.meta.dirname, '..', '..', 'dist', 'kitpress.js');

export interface Served extends AsyncDisposable {
  readonly url: string;
}

export async function startPreview(args: readonly string[], port = '0'): Promise<Served> {
  const child = spawn(process.execPath, [KITPRESS, 'dev', ...args, '--port', port], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(child, 'exit');
  const stop = async (): Promise<void> => {
    child.kill();
    await ended;
  };
  for await (const line of createInterface(child.stdout)) {
    const url = /http:\S+/.exec(line)?.[0];
    if (url) return { url, [Symbol.asyncDispose]: stop };
  }
  throw new Error('kitpress dev ended before it gave its address');
}

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.wasm': 'application/wasm',
};

/** A plain file server, with the folder under a sub-path. It notes the file behind each request. */
export async function serveFolder(folder: string): Promise<Served & { sent: string[] }> {
  const base = '/games/my%20kit/';
  const sent: string[] = [];
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url!, 'http://localhost');
    const path = join(folder, pathname.slice(base.length) || 'index.html');
    if (request.method !== 'GET' || !pathname.startsWith(base) || !existsSync(path))
      return response.writeHead(404).end();
    sent.push(path);
    return response
      .writeHead(200, { 'content-type': TYPES[extname(path)] ?? 'application/octet-stream' })
      .end(readFileSync(path));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    sent,
    async [Symbol.asyncDispose]() {
      server.close().closeAllConnections();
    },
  };
}
