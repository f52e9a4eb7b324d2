import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The installed package's folder. This code runs from src/host, or from dist once it is bundled. */
export const PACKAGE_ROOT = import.meta.dirname.replace(/[\\/](?:dist|src[\\/]host)$/, '');

/** A font, icon or index that `npm run build` copied from its package. */
export function assetPath(...parts: string[]): string {
  return join(PACKAGE_ROOT, 'assets', ...parts);
}

export function packageVersion(): string {
  return (JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8')) as { version: string }).version;
}
