import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { build, map } from '../../src/index.ts';
import { kitpress, scratch, smallGame, buildAndRead } from '../support/game.ts';
import { readPdf } from '../support/pdf.ts';

const ASKED = {
  features: ['Grey Teeth:mountain', 'Silverrun:river', 'ruins', 'harbor'],
  places: ['Glass Tower:tower'],
  seed: 7,
};
const fileOf = async (options) => (await map({ paper: 'a4', out: scratch(), ...options })).files[0];
const bytesOf = async (options) => readFileSync((await fileOf({ only: ['land'], ...options })).path);
const landOf = async (options) => (await readPdf((await fileOf({ only: ['land'], ...options })).path))[0];

test('the file holds the land, its mirror and the markers, and on A3 is under 1 MB', async () => {
  const { path, bytes } = await fileOf({ ...ASKED, places: [...ASKED.places, 'Old Well:door'], paper: 'a3' });
  const [land, mirror, markers] = (await readPdf(path)).filter(({ text }) => text);
  expect(Math.round(land.width * land.height)).toBe(297 * 420);
  for (const name of ['Grey Teeth', 'Silverrun', 'Glass Tower', 'Old Well']) expect(land.text).toContain(name);
  expect(mirror.text).toContain('Old Well');
  expect(mirror.text).not.toContain('Glass Tower');
  expect(markers.text).toContain('Grotto');
  expect(bytes).toBeLessThan(1_000_000);
});

test('a misspelt feature is wrong usage, and nothing is written', () => {
  const { status, stderr, cwd } = kitpress(['map', '--features', 'river,montain']);
  expect([status, readdirSync(cwd)]).toEqual([2, []]);
  expect(stderr).toContain('did you mean "mountain"?');
});

/** Where each use of a drawing lies in a finished SVG, in the land's own units. */
const stampsIn = (path) =>
  readFileSync(path, 'utf8')
    .match(/<use [^>]*transform="[^"]*"/g)
    .map((use) => use.split('transform=')[1]);

test('finished files show one land on any paper, in any language, in the kit, and with a place more', async () => {
  const stampsOf = async (options) =>
    stampsIn((await fileOf({ ...ASKED, only: ['land'], format: 'svg', ...options })).path);
  const fill = join(scratch({ 'fill.yaml': JSON.stringify({ map: ASKED }) }), 'fill.yaml');
  const kit = await build({ fill, only: ['map'], format: 'svg', paper: 'a4', out: scratch() });
  const first = await stampsOf({ paper: 'letter' });
  const sharedWith = (stamps) => new Set(first).intersection(new Set(stamps)).size / new Set(first).size;
  // Each sheet shows a little more or less around the edges, and its names hide other trees.
  expect(sharedWith(stampsIn(kit.files[0].path))).toBeGreaterThan(0.7);
  expect(
    sharedWith(
      await stampsOf({
        paper: 'a3',
        lang: 'de',
        grid: 'hex',
        title: 'Das Tal',
        places: [...ASKED.places, 'Mill:mill'],
      }),
    ),
  ).toBeGreaterThan(0.7);
  expect(sharedWith(await stampsOf({ paper: 'letter', seed: 8 }))).toBeLessThan(0.1);
});

describe('a place at a feature', () => {
  test('is asked for by kind or by name, with @ or with "at" in a spec, which options replace', async () => {
    const byKind = await bytesOf({ ...ASKED, places: ['Glass Tower:tower@mountain'] });
    const places = [{ name: 'Glass Tower', kind: 'tower', at: 'grey teeth' }];
    const spec = join(scratch({ 'land.yaml': JSON.stringify({ ...ASKED, places }) }), 'land.yaml');
    expect((await bytesOf({ spec })).equals(byKind)).toBe(true);
    expect((await bytesOf({ spec, places: ASKED.places })).equals(byKind)).toBe(false);
  });

  test('is not read into a name that holds an @', async () => {
    const { text } = await landOf({ ...ASKED, places: ['Inn@river:house', 'Camp@Dawn', 'well@ruins'] });
    for (const name of ['Inn@river', 'Camp@Dawn', 'Well']) expect(text).toContain(name);
    expect(text).not.toContain('@ruins');
  });

  test.each([
    ['tower@montain', ['mountain'], 'no feature "montain"', 'did you mean "mountain"?'],
    ['Hut:house@lake', ['Tarry:river'], 'no feature "lake"', 'add it to the features, or use one of: Tarry, river'],
    ['Hut:house@river', ['Tarry:river', 'Wend:river'], 'any of 2 features', 'name the one you mean: Tarry, Wend'],
    ['Hut:house@river', ['river', 'river'], 'any of 2 features', 'give each a name'],
    ['Hut:house@', ['river'], 'no feature ""', 'use one of: river'],
  ])('%s among %j is refused', async (place, features, message, hint) => {
    await expect(fileOf({ features, places: [place] })).rejects.toMatchObject({
      message: expect.stringContaining(message),
      hint: expect.stringContaining(hint),
    });
  });
});

test('a hundred places on A4 are refused within two seconds of CPU', async () => {
  const places = Array.from({ length: 100 }, (_, at) => `Village number ${at}:village`);
  const before = process.cpuUsage();
  await expect(fileOf({ places })).rejects.toThrow(/no room/);
  expect(process.cpuUsage(before).user).toBeLessThan(2e6);
});

test('a place on a shore that the land lacks stands inland, with a warning', async () => {
  const place = '<place icon="anchor" ground="shore" name="Quay"/>';
  const game = smallGame(`<pages><map grow="1"><feature symbol="trees" ground="plain"/>${place}</map></pages>`);
  const { pages, diagnostics } = await buildAndRead(game);
  expect(pages[0].text).toContain('Quay');
  expect(diagnostics).toMatchObject([{ hint: 'add a sea to the features' }]);
});
