import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { check } from '../../src/index.ts';
import { buildAndRead, ROOT } from '../support/game.ts';

const game = 'thistledown';

test('it is clean for every count, on both papers', async () => {
  expect((await check({ game })).diagnostics).toEqual([]);
});

test('the rulebook says what the kit holds and what the rules say', async () => {
  const { pages } = await buildAndRead(game, { format: 'press' });
  const faces = (words) => pages.slice(8).filter(({ text }) => words.test(text) && text.length < 170).length;
  const book = pages
    .slice(0, 8)
    .map(({ text }) => text)
    .join(' ');
  const winds = faces(/Fly up to/);
  const luck = faces(/Wild Geese|Morning Fog|Full Burner/);
  const { goal } = parse(readFileSync(join(ROOT, 'content', game, 'rules.yaml'), 'utf8')).values;
  for (const words of [
    `${winds + luck} Sky cards ${winds} Winds and ${luck} Luck cards`,
    `${faces(/Deliver:/)} Letters`,
    `${faces(/^ballast$/i)} ballast`,
    Object.entries(goal).flat().join(' '),
    'It has not been playtested.',
  ])
    expect(book).toContain(words);
});
