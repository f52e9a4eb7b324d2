import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { render } from '../../src/index.ts';
import { RELEASED_JOBS, wordsIn } from './jobs.ts';

const printed = JSON.parse(readFileSync(join(import.meta.dirname, '1', 'words.json'), 'utf8'));

test.each(Object.entries(RELEASED_JOBS))('format 1: %s prints whole', async (name, options) => {
  const { files, diagnostics, fellBack } = await render({ command: 'build', paper: 'a4', ...options });
  // Format 1 had no place for the words of an example.
  expect([diagnostics, fellBack]).toEqual([[], options.fill && options.lang ? { en: 19 } : {}]);
  const words = new Set(await wordsIn(files[0].bytes));
  expect(printed[name].split(' ').filter((word) => !words.has(word))).toEqual([]);
});

test.each([
  ['heart-of-the-rose', 'quick-start', 'Shadow'],
  ['lights', 'party', 'Lazare'],
])('format 1: a fill file for %s still fits the bundled game', async (game, name, word) => {
  const fill = join(import.meta.dirname, '1', 'content', game, 'examples', `${name}.yaml`);
  const { files, diagnostics } = await render({
    command: 'build',
    game,
    fill,
    paper: 'a4',
    only: ['sheets'],
    handouts: true,
  });
  expect(diagnostics).toEqual([]);
  expect((await Promise.all(files.map(({ bytes }) => wordsIn(bytes)))).flat()).toContain(word.toLowerCase());
});
