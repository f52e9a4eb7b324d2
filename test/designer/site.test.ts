import { existsSync, globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { site } from '../../src/index.ts';
import { editFile, ROOT, scratch, writeFiles } from '../support/game.ts';
import { starter } from './starter.ts';

test('a site holds its game and no other file, and replaces only its own page', async () => {
  const { folder, content } = starter();
  writeFiles(folder, {
    'friday.yaml': 'a: PRIVATE\n',
    'content/beach/notes.txt': 'PRIVATE',
    'content/beach/.old.yaml': 'PRIVATE',
  });
  const out = scratch();
  expect((await site({ games: [folder], out })).games).toEqual(['beach']);
  const text = globSync(join(out, 'data/*.{txt,bin}'))
    .map((path) => readFileSync(path, 'latin1'))
    .join();
  expect(['Lost Anchor', 'PRIVATE', folder, 'The Shorn'].map((words) => text.includes(words))).toEqual([
    true,
    false,
    false,
    false,
  ]);

  const first = readFileSync(join(out, 'index.html'), 'utf8');
  editFile(content('deck.yaml'), 'Lost Anchor', 'Kedge');
  await site({ games: [folder], out });
  expect(readFileSync(join(out, 'index.html'), 'utf8')).not.toBe(first);
  writeFiles(out, { 'index.html': 'My own page' });
  await expect(site({ games: [folder], out })).rejects.toThrow('is not as kitpress wrote it');
});

test('a game with an error, or two of one name, make no site', async () => {
  const { folder, content } = starter();
  const out = join(scratch(), 'site');
  await expect(site({ games: [folder, starter().folder], out })).rejects.toThrow(
    'two of these games are named "beach"',
  );
  editFile(content('deck.yaml'), 'sea-star', 'sea-starr');
  await expect(site({ games: [folder], out })).rejects.toThrow('there is no icon "sea-starr"');
  expect(existsSync(out)).toBe(false);
});

test.each(globSync(`${ROOT}/src/web/page/words/*.json`))(
  "%s has each of the page's words, with its placeholders",
  (path) => {
    const code = globSync(`${ROOT}/src/web/page/**/*.{ts,tsx}`)
      .map((file) => readFileSync(file, 'utf8'))
      .join('\n');
    const english = Array.from(
      code.matchAll(/\bt\(\s*'(.+?)'|\bcount\(\s*[^']+'.+?',\s*'(.+?)'/g),
      ([, text, many]) => text ?? many,
    );
    const catalogue = JSON.parse(readFileSync(path, 'utf8'));
    expect(new Set(Object.keys(catalogue))).toEqual(new Set(english));
    const placeholders = (text) => new Set(text.match(/\{\w+\}/g));
    for (const [key, value] of Object.entries(catalogue))
      for (const form of typeof value === 'string' ? [value] : Object.values(value))
        expect(placeholders(form)).toEqual(placeholders(key));
  },
);
