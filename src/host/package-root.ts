import { join } from 'node:path';

/** The installed package's folder. This file lies one level below it, in src/ and once bundled in dist/. */
export const PACKAGE_ROOT = join(import.meta.dirname, '..', '..');

/** A font, icon or index that `npm run build` copied from its package. */
export function assetPath(...parts: string[]): string {
  return join(PACKAGE_ROOT, 'assets', ...parts);
}
