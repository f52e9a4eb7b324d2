// The page's own files. In the bundle, this module is replaced by what it returns, so that users need no bundler.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'rolldown';

const PAGE = join(import.meta.dirname, '..', 'page');

/** By the path at which each is served. */
export async function siteFiles(): Promise<Record<string, { type: string; text: string }>> {
  const { output } = await build({ input: join(PAGE, 'main.ts'), platform: 'browser', write: false });
  const read = (name: string): string => readFileSync(join(PAGE, name), 'utf8');
  return {
    '/': { type: 'text/html', text: read('index.html') },
    '/page.css': { type: 'text/css', text: read('page.css') },
    '/page.js': { type: 'text/javascript', text: output[0].code },
  };
}
