// The built CLI's preview, in a process of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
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
