import { join } from 'node:path';
import { newGame } from '../../src/index.ts';
import { scratch } from '../support/game.ts';

/** A fresh starter game called "beach", with the paths of its files. */
export function starter() {
  const folder = join(scratch(), 'beach');
  newGame({ folder });
  return {
    folder,
    content: (name) => join(folder, 'content', 'beach', name),
    template: (name) => join(folder, 'templates', 'beach', name),
  };
}
