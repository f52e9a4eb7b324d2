// The web page's own files, as the build made them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../host/package-root.ts';

const BUILT = join(PACKAGE_ROOT, 'dist', 'web');

/** By their paths from the page. */
export function appFiles(): Map<string, Uint8Array> {
  const names = ['index.html', 'offline.js', ...readdirSync(join(BUILT, 'app')).map((name) => `app/${name}`)];
  return new Map(names.map((name) => [name, readFileSync(join(BUILT, name))]));
}
