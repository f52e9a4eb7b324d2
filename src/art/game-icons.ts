// The icons of game-icons.net, read one at a time from the files that the build made.
import type { Drawing } from '../core/display/items.ts';
import { type Assets, readAssetText } from '../core/host.ts';
import { parsePath } from './path-data.ts';

const ICON_SIZE = 512;

const icons = new Map<string, Drawing | undefined>();
let indexText: string | undefined;

const indexIn = (assets: Assets): string => (indexText ??= readAssetText(assets, 'icons/index.txt'));

function load(name: string, assets: Assets): Drawing | undefined {
  const index = indexIn(assets);
  const start = /^[a-z\d-]+$/.test(name) ? index.indexOf(`\n${name} `) : -1;
  if (start < 0) return undefined;
  const [, offset = 0, length = 0, evenOdd] = index
    .slice(start, index.indexOf('\n', start + 1))
    .split(' ')
    .map(Number);
  const path = parsePath(readAssetText(assets, 'icons/paths.txt', { offset, length }));
  return {
    width: ICON_SIZE,
    height: ICON_SIZE,
    items: [{ kind: 'path', path, fill: 'current', evenOdd: evenOdd === 1 }],
  };
}

/** An icon's name as the site writes it, without any `author/`. */
export function iconKey(name: string): string {
  return name
    .slice(name.lastIndexOf('/') + 1)
    .trim()
    .toLowerCase()
    .replaceAll(/[ _]/g, '-');
}

export function gameIcon(name: string, assets: Assets): Drawing | undefined {
  return icons.getOrInsertComputed(iconKey(name), (key) => load(key, assets));
}

export function gameIconNames(assets: Assets): string[] {
  return indexIn(assets).match(/^\S+/gm)!;
}
