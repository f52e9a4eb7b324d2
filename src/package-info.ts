import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from './host/package-root.ts';

export interface PackageInfo {
  version: string;
  /** The engine knows no game, so the one that it builds when none is named stands in package.json. */
  kitpress: { defaultGame: string };
}

export function packageInfo(): PackageInfo {
  return JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8')) as PackageInfo;
}
