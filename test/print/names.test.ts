// Different results never share a name, and no file of the user's is replaced.
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { deck, render } from '../../src/index.ts';
import { scratch } from '../support/game.ts';

const nameOf = async (request) => (await render({ paper: 'a4', ...request })).files[0].name;

test('each option that changes a deck changes its name', async () => {
  const folder = scratch({ 'cards.csv': 'title,cost\nA,1\n' });
  const usual = { command: 'deck', file: join(folder, 'cards.csv') };
  const changes = [
    { size: 'tarot' },
    { size: 'mini' },
    { sides: 'single' },
    { sides: 'fold' },
    { bleed: 1 },
    { bleed: 2 },
    { lang: 'de' },
    { lang: 'es' },
    { column: { cost: 'none' } },
    { markup: 'none' },
  ];
  const names = [];
  for (const change of [{}, ...changes]) names.push(await nameOf({ ...usual, ...change }));
  writeFileSync(join(folder, 'cards.yaml'), '- title: B\n');
  names.push(await nameOf(usual), await nameOf({ ...usual, file: join(folder, 'cards.yaml') }));
  expect(names[0]).toBe('cards-a4.pdf');
  expect(new Set(names).size).toBe(names.length);
});

test('maps with different features have different names', async () => {
  const map = (feature) => nameOf({ command: 'map', seed: '1', features: [feature] });
  expect(await map('forest')).not.toBe(await map('lake'));
});

test.each(['pdf', 'png', 'svg', 'tts'])('%s: its own files are replaced, and no others', async (format) => {
  const folder = scratch({ 'cards.csv': 'title\nA\n' });
  const write = () =>
    deck({ file: join(folder, 'cards.csv'), out: folder, paper: 'a4', format, ...(format === 'png' && { dpi: 30 }) });
  await write();
  const { path } = (await write()).files[0];
  // As a viewer does when it saves what was typed into a form.
  if (format === 'pdf') appendFileSync(path, 'xref\nstartxref\n0\n%%EOF\n');
  else writeFileSync(path, 'mine');
  const mine = readFileSync(path);
  await expect(write()).rejects.toThrow(basename(path));
  expect(readFileSync(path)).toEqual(mine);
});
