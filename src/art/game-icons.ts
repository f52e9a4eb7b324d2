// The icons of game-icons.net, read one at a time from the files that the build made.
import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import type { Drawing } from '../core/display/items.ts';
import { assetPath } from '../host/package-root.ts';
import { parsePath } from './path-data.ts';

const ICON_SIZE = 512;

const icons = new Map<string, Drawing | undefined>();
let indexText: string | undefined;

const index = (): string => (indexText ??= readFileSync(assetPath('icons', 'index.txt'), 'latin1'));

function load(name: string): Drawing | undefined {
  const start = /^[a-z\d-]+$/.test(name) ? index().indexOf(`\n${name} `) : -1;
  if (start < 0) return undefined;
  const [, offset, length, evenOdd] = index()
    .slice(start, index().indexOf('\n', start + 1))
    .split(' ')
    .map(Number);
  const data = Buffer.alloc(length!);
  const file = openSync(assetPath('icons', 'paths.txt'), 'r');
  readSync(file, data, 0, data.length, offset!);
  closeSync(file);
  const path = parsePath(data.toString('latin1'));
  return {
    width: ICON_SIZE,
    height: ICON_SIZE,
    items: [{ kind: 'path', path, fill: 'current', evenOdd: evenOdd === 1 }],
  };
}

/** An icon by its name on the site, with or without its `author/`. */
export function gameIcon(name: string): Drawing | undefined {
  return icons.getOrInsertComputed(
    name
      .slice(name.lastIndexOf('/') + 1)
      .trim()
      .toLowerCase()
      .replaceAll(/[ _]/g, '-'),
    load,
  );
}

export function gameIconNames(): string[] {
  return index().match(/^\S+/gm)!;
}
