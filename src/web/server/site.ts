// The page's own files. The bundle holds them ready built, so that users need no bundler.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'rolldown';

const PAGE = join(import.meta.dirname, '..', 'page');

const { output } = await build({ input: join(PAGE, 'main.ts'), platform: 'browser', write: false });
const read = (name: string): string => readFileSync(join(PAGE, name), 'utf8');

/** By the path at which each is served. */
export const SITE_FILES: Record<string, { type: string; text: string }> = {
  '/': { type: 'text/html', text: read('index.html') },
  '/page.css': { type: 'text/css', text: read('page.css') },
  '/page.js': { type: 'text/javascript', text: output[0].code },
};
