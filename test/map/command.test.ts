import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { map } from '../../src/index.ts';
import { kitpress, scratch } from '../support/game.ts';
import { readPdf } from '../support/pdf.ts';

const ASKED = { features: ['Grey Teeth:mountain', 'river', 'ruins', 'harbor'], places: ['Glass Tower:tower'], seed: 7 };
const fileOf = async (options) => (await map({ paper: 'a4', out: scratch(), ...options })).files[0];
const bytesOf = async (options) => readFileSync((await fileOf(options)).path);

test('the file holds the land, its mirror and the markers, and on A3 is under 1 MB', async () => {
  const { path, bytes } = await fileOf({ ...ASKED, places: [...ASKED.places, 'Old Well:door'], paper: 'a3' });
  const [land, mirror, markers] = (await readPdf(path)).filter(({ text }) => text);
  expect(Math.round(land.width * land.height)).toBe(297 * 420);
  for (const name of ['Grey Teeth', 'Glass Tower', 'Old Well']) expect(land.text).toContain(name);
  expect(mirror.text).toContain('Old Well');
  expect(mirror.text).not.toContain('Glass Tower');
  expect(markers.text).toContain('Grotto');
  expect(bytes).toBeLessThan(1_000_000);
});

test('a spec gives the bytes of the same options, and another seed does not', async () => {
  const spec = join(scratch({ 'land.yaml': JSON.stringify(ASKED) }), 'land.yaml');
  const plain = await bytesOf(ASKED);
  expect((await bytesOf({ spec })).equals(plain)).toBe(true);
  expect((await bytesOf({ spec, seed: 8 })).equals(plain)).toBe(false);
});

test('a misspelt feature is wrong usage, and nothing is written', () => {
  const { status, stderr, cwd } = kitpress(['map', '--features', 'river,montain']);
  expect([status, readdirSync(cwd)]).toEqual([2, []]);
  expect(stderr).toContain('did you mean "mountain"?');
});
