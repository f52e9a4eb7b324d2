import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import * as z from 'zod';
import { newGame } from '../../src/index.ts';
import { ContentError, UsageError } from '../../src/index.ts';
import { buildAndRead, problemsOf, ROOT, scratch, smallGame } from '../support/game.ts';
import { starter } from './starter.ts';

/** A YAML file's value, and a validator made from the JSON Schema that its first line points to. */
function asEditorSees(path) {
  const text = readFileSync(path, 'utf8');
  const [, link] = /^# yaml-language-server: \$schema=(\.\..*)\n/.exec(text);
  const schema = z.fromJSONSchema(JSON.parse(readFileSync(join(dirname(path), link), 'utf8')));
  return { value: parse(text), accepts: (value) => schema.safeParse(value).success };
}

test('the starter game is sound, and changes with the player count', async () => {
  const { folder } = starter();
  expect(await problemsOf(folder, { paper: undefined })).toEqual([]);
  const { path, pages } = await buildAndRead(folder, { players: 2 });
  const text = pages.map((page) => page.text).join(' ');
  expect(path).toMatch(/beach-2p-a4-en\.pdf$/);
  expect(text).toContain('Play 6 tides');
  expect(text).toContain('Starfish');
  expect(text).not.toContain('Crab');
  expect(readdirSync(folder).sort()).toEqual(['content', 'out', 'schemas', 'templates']);
});

test('a copy differs from its game only by the lines that name schemas, and those accept it', () => {
  const folder = scratch();
  const { name, files } = newGame({ folder, from: 'heart-of-the-rose' });
  const changed = ['content', 'templates'].flatMap((top) =>
    readdirSync(join(ROOT, top, name), { recursive: true })
      .filter((file) => file.includes('.'))
      .map((file) => join(top, name, file))
      .filter((file) => !readFileSync(join(folder, file)).equals(readFileSync(join(ROOT, file)))),
  );
  expect(changed.map((file) => basename(file)).sort()).toEqual(['game.yaml', 'theme.yaml', 'tokens.yaml']);
  for (const file of changed) {
    expect(files).toContain(join(folder, file));
    const { value, accepts } = asEditorSees(join(folder, file));
    expect(value).toEqual(parse(readFileSync(join(ROOT, file), 'utf8')));
    expect(accepts(value)).toBe(true);
    expect(accepts({ ...value, misspelt: 1 })).toBe(false);
  }
});

test('a copy of a copy names its schema once', () => {
  const folder = scratch();
  newGame({ folder, from: starter().folder });
  expect(readFileSync(join(folder, 'content/beach/game.yaml'), 'utf8').match(/\$schema/g)).toHaveLength(1);
});

test.each(['out/.gitignore', 'templates'])('writes nothing where %s is there already', (file) => {
  const folder = scratch({ [file]: 'mine' });
  expect(() => newGame({ folder })).toThrow(UsageError);
  expect(readFileSync(join(folder, file), 'utf8')).toBe('mine');
  expect(existsSync(join(folder, 'content'))).toBe(false);
});

test('copies nothing through a link that leaves the game', () => {
  const from = smallGame('<card/>');
  symlinkSync(join(scratch({ 'diary.yaml': 'private: true' }), 'diary.yaml'), join(from, 'content', 'words.yaml'));
  const folder = scratch();
  expect(() => newGame({ folder, from })).toThrow(ContentError);
  expect(readdirSync(folder)).toEqual([]);
});
