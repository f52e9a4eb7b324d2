import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { build } from '../../src/index.ts';
import { buildAndRead, ROOT, scratch } from '../support/game.ts';

const GAME = 'heart-of-the-rose';
const EXAMPLE = readFileSync(join(ROOT, 'content', GAME, 'examples', 'quick-start.yaml'), 'utf8');
const filled = (only, options) => buildAndRead(GAME, { fill: 'quick-start', only, ...options });

async function errorsAfter(from, to) {
  const fill = join(scratch({ 'world.yaml': EXAMPLE.replace(from, to) }), 'world.yaml');
  return (await build({ game: GAME, fill, paper: 'a4', out: scratch() }).catch((error) => error)).diagnostics;
}

test.each(['a4', 'letter'])('on %s, the filled kit has as many pages as the blank one', async (paper) => {
  expect((await filled([], { paper })).pages).toHaveLength((await buildAndRead(GAME, { paper })).pages.length);
});

test('the archetypes settle the deal', async () => {
  const text = (await filled(['setup'])).pages.map((page) => page.text).join(' ');
  expect(text).toMatch(/The Thorn’s Resource: Jug 2 ?×/);
  expect(text).toMatch(/The Hidden’s Resource: Flame 3 ?×/);
});

test("the kit's map is the world's own", async () => {
  const [{ text }] = (await filled(['map'])).pages;
  for (const name of ['The Quiet Valley', 'Still Water', 'Whisper Wood', 'The Abbey']) expect(text).toContain(name);
});

test('the Need is written between its heading and the crease', async () => {
  const [{ runs }] = (await filled(['sheets/shadow'])).pages;
  const heightOf = (start) => runs.find(({ text }) => text.startsWith(start)).y;
  expect(heightOf('Her daughter')).toBeGreaterThan(heightOf('Need'));
  expect(runs.find(({ text }) => text.endsWith('for that one.')).y).toBeLessThan(heightOf('Fold the'));
});

test('two Powers cannot share an archetype', async () => {
  expect(await errorsAfter('archetype: flame', 'archetype: jug')).toMatchObject([
    { excerpt: '  archetype: jug', message: expect.stringContaining('jug') },
  ]);
});

test('a misspelt feature is shown at its line', async () => {
  expect(await errorsAfter(':swamp', ':swomp')).toMatchObject([
    { excerpt: '    - Mere Marsh:swomp', hint: 'did you mean "swamp"?' },
  ]);
});
